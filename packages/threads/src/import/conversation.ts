import type { Marks, Message, Role } from "../thread.ts";
import { timeOf } from "./input/json.ts";
import { stripPublished } from "./own-output.ts";
import { isStockPrompt } from "./stock-prompts.ts";
import type { Tally } from "./tally.ts";
import { TextBudget } from "./text-budget.ts";

export type Entry = Pick<Message, "role" | "kind" | "content" | "tool_name" | "tool_input" | "created_at"> & Marks;

/** What a person said to one question of a dialog. */
export interface Answer {
  question: string;
  text: string;
  picked: boolean;
}

interface Call {
  name: string;
  /** Kept only for a dialog, whose answers are read against it. */
  input: unknown;
}

export const NO_OUTPUT = "(no output)";
const DIALOG = /ask_?user|user_input/i;
/** What our own MCP server answers is memory and old threads, which must not come back as new ones. */
const OWN_TOOL = /^(?:mcp_+)?(?:plugin_)?botholomew_/;

/** A guard's answer repeats its rule and the quote. */
const HELD = /^[\w: <>]{0,60}Botholomew(?: held this call|: this call breaks)/;

/** What a reader makes of a log: text as the source has it, secrets and all. */
export class Conversation {
  /** Names the conversation within its source, wherever its file is moved. */
  key: string;
  /** Told of whatever in the log is left out, or not understood. */
  readonly tally: Tally;
  title = "";
  /** False when the prompts come from a scheduler, a script, another agent or a group chat. */
  attended = true;
  /** The keys of conversations whose history this one may replay. */
  ancestors: string[] = [];
  entries: Entry[] = [];
  /** Whether the tool deletes what is taken back, rather than marking it. */
  deletesRewound = false;
  /** Whether many messages share a time, which then does not tell one from another. */
  hasRoughTimes = false;
  /** The time of the newest record, whether or not it gave a message. */
  latest = "";
  /** The git branch on which the next calls are made, if the log says. */
  branch = "";
  #earliest = "";
  #time: string | null = null;
  readonly #times = new Set<string>();
  readonly #budget = new TextBudget();
  readonly #calls = new Map<string, Call>();

  constructor(key: string, tally: Tally) {
    this.key = key;
    this.tally = tally;
  }

  /** Dates what is added next, from ISO text or milliseconds. Anything else keeps the last time, if there was one. */
  setTime(value: unknown): boolean {
    const time = timeOf(value);
    if (time !== null) {
      this.#time = new Date(time).toISOString();
      this.#times.add(this.#time);
      if (this.#time < this.#earliest || !this.#earliest) this.#earliest = this.#time;
      if (this.#time > this.latest) this.latest = this.#time;
    }
    return this.#time !== null;
  }

  /** Whether the log would give a message of that time, if there still were one. */
  covers(time: string): boolean {
    return this.#times.has(time) || (this.deletesRewound && time >= this.#earliest && time <= this.latest);
  }

  /** Only a person's own words get role `user`. */
  prompt(text: string, typed: boolean = this.attended, marks: Marks = {}): void {
    this.#add(typed && !isStockPrompt(text) ? "user" : "system", "message", text, marks);
  }

  /** `words` are what is left of a prompt without the harness's own text, which may have been all of it. */
  hear(words: string, typed: boolean = this.attended): void {
    if (words) this.prompt(words, typed);
    else this.tally.skip("injected");
  }

  /** A dialog reads as a chat does: the agent's question, and then the person's answer alone. */
  answer(call_id: string, { question, text, picked }: Answer, typed: boolean = this.attended): void {
    if (text === "") return;
    this.say("assistant", question);
    this.prompt(text, typed, { call_id, picked });
  }

  say(role: Role, text: string): void {
    this.#add(role, role === "tool" ? "tool_result" : "message", text);
  }

  think(text: string): void {
    this.#add("assistant", "thinking", text);
  }

  callTool(call_id: string, tool_name: string, input: unknown): void {
    this.#calls.set(call_id, { name: tool_name, input: DIALOG.test(tool_name) ? input : undefined });
    const fit = (value: unknown): unknown =>
      typeof value === "string" ? this.#budget.fit(stripPublished(value)) : value;
    // Each value is cut alone, so that the input stays JSON.
    const tool_input =
      typeof input === "string" ? String(fit(input)) : JSON.stringify(input ?? {}, (_, value) => fit(value));
    this.#add("assistant", "tool_use", `Calling ${tool_name}`, { tool_name, tool_input, call_id, branch: this.branch });
  }

  /** A call that printed nothing still has a result, since that says whether it worked. */
  toolResult(call_id: string, text: string, failed: boolean | undefined, name: string = ""): void {
    const tool_name = name || this.callOf(call_id)?.name || null;
    const isOwn = !failed && OWN_TOOL.test(tool_name ?? "");
    const content = isOwn ? "(from memory)" : stripPublished(text).trim() === "" ? NO_OUTPUT : text;
    if (HELD.test(text)) this.#add("tool", "tool_result", "(held by a guard)", { tool_name, call_id, failed: true });
    else this.#add("tool", "tool_result", content, { tool_name, call_id, failed });
  }

  /** A command that the person ran from the prompt, or what it printed. */
  shell(text: string): void {
    this.#add("tool", "tool_result", text, { tool_name: "shell" });
  }

  callOf(call_id: string): Call | undefined {
    return this.#calls.get(call_id);
  }

  #add(role: Role, kind: Entry["kind"], given: string, more: Partial<Entry> = {}): void {
    const text = stripPublished(given);
    if (this.#time === null || text.trim() === "") return;
    const content = role === "user" || role === "system" ? this.#budget.count(text) : this.#budget.fit(text);
    this.entries.push({ role, kind, content, tool_name: null, tool_input: null, ...more, created_at: this.#time });
  }
}
