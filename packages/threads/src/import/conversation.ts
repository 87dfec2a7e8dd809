import type { Marks, Message, Role } from "../thread.ts";
import { stripPublished } from "./own-output.ts";

export type Entry = Pick<Message, "role" | "kind" | "content" | "tool_name" | "tool_input" | "created_at"> & Marks;

const NO_OUTPUT = "(no output)";
const LATEST = Date.UTC(9999, 0);

/** What a reader makes of a log: text as the source has it, secrets and all. */
export class Conversation {
  /** Names the conversation within its source, wherever its file is moved. */
  key: string;
  title = "";
  /** False when the prompts come from a scheduler, a script, another agent or a group chat. */
  attended = true;
  /** The keys of conversations whose history this one may replay. */
  ancestors: string[] = [];
  entries: Entry[] = [];
  #time: string | null = null;
  readonly #toolNames = new Map<string, string>();

  constructor(key: string) {
    this.key = key;
  }

  /** Dates what is added next, from ISO text or milliseconds. Anything else keeps the last time, if there was one. */
  setTime(value: unknown): boolean {
    const time = typeof value === "string" && /^\d{4}-/.test(value) ? Date.parse(value) : value;
    if (typeof time === "number" && time >= 0 && time < LATEST) this.#time = new Date(time).toISOString();
    return this.#time !== null;
  }

  /** Only a person's own words get role `user`. */
  prompt(text: string, typed: boolean = this.attended, marks: Marks = {}): void {
    this.#add({ role: typed ? "user" : "system", kind: "message", content: text, ...marks });
  }

  say(role: Role, text: string): void {
    this.#add({ role, kind: role === "tool" ? "tool_result" : "message", content: text });
  }

  think(text: string): void {
    this.#add({ role: "assistant", kind: "thinking", content: text });
  }

  callTool(call_id: string, tool_name: string, input: unknown): void {
    this.#toolNames.set(call_id, tool_name);
    const tool_input = typeof input === "string" ? stripPublished(input) : JSON.stringify(input ?? {}, stripValue);
    this.#add({ role: "assistant", kind: "tool_use", content: `Calling ${tool_name}`, tool_name, tool_input, call_id });
  }

  /** A call that printed nothing still has a result, since that says whether it worked. */
  toolResult(call_id: string, text: string, failed: boolean | undefined, name: string = ""): void {
    const content = stripPublished(text).trim() === "" ? NO_OUTPUT : text;
    const tool_name = name || this.toolName(call_id) || null;
    this.#add({ role: "tool", kind: "tool_result", content, tool_name, call_id, failed });
  }

  /** A command that the person ran from the prompt, or what it printed. */
  shell(text: string): void {
    this.#add({ role: "tool", kind: "tool_result", content: text, tool_name: "shell" });
  }

  toolName(callId: string): string {
    return this.#toolNames.get(callId) ?? "";
  }

  #add(entry: Pick<Entry, "role" | "kind" | "content"> & Partial<Entry>): void {
    const content = stripPublished(entry.content);
    if (this.#time === null || content.trim() === "") return;
    this.entries.push({ tool_name: null, tool_input: null, ...entry, content, created_at: this.#time });
  }
}

function stripValue(_key: string, value: unknown): unknown {
  return typeof value === "string" ? stripPublished(value) : value;
}
