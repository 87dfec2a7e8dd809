import { stringOf } from "@botholomew/base";
import type { Message } from "@botholomew/threads";
import { hasFailed } from "@botholomew/threads/internal";
import { MIN_QUOTE_LENGTH } from "../core/limits.ts";
import type { DatedCitation } from "../core/signal.ts";
import { type Command, parseCommands } from "./command.ts";
import { argumentsOf } from "./tool-calls.ts";

/** What the agent asked of a tool. */
export interface Call {
  tool: string;
  arguments: Record<string, unknown>;
  /** The shell line, or "". */
  line: string;
  commands: Command[];
  /** The file or folder that a tool other than the shell was given, or "". */
  path: string;
}

export interface Attempt extends Call {
  use: Message;
  result: Message;
  failed: boolean;
}

const QUOTED_CHARACTERS = 200;

export function parseCall(tool: string, input: unknown): Call {
  const given = argumentsOf(input);
  const command = given.command ?? given.cmd;
  const typed = Array.isArray(command) ? joinArguments(command) : stringOf(command);
  const line = typed && !/patch|edit|monitor/i.test(tool) ? typed : "";
  const path = stringOf(given.file_path ?? given.path ?? given.filePath).replaceAll("\\", "/");
  return { tool, arguments: given, line, commands: line ? parseCommands(line) : [], path };
}

export function isEdit({ tool }: Pick<Call, "tool">): boolean {
  return /edit|patch|replace|^write/i.test(tool);
}

/** Whether its tool only looks or keeps notes, and so prepares nothing. */
export function isIdle({ tool }: Call): boolean {
  return /read|grep|glob|search|todo|task|list|view|get|message/i.test(tool);
}

/** The calls that got a result, in order. In a thread with no call ids, results come in the order of their calls. */
export function listAttempts(messages: Message[]): Attempt[] {
  const attempts: Attempt[] = [];
  let open: Message[] = [];
  for (const message of messages) {
    const { kind, role, call_id, tool_name } = message;
    if (kind === "tool_use") open.push(message);
    else if (kind === "message" && role === "user") open = open.filter((use) => use.call_id !== undefined);
    if (kind !== "tool_result") continue;
    const at = open.findIndex(
      (use) => use.call_id === call_id && (call_id || !tool_name || use.tool_name === tool_name),
    );
    const [use] = at < 0 ? [] : open.splice(at, 1);
    if (!use) continue;
    const call = parseCall(use.tool_name ?? "", use.tool_input);
    attempts.push(Object.assign(call, { use, result: message, failed: hasFailed(message) }));
  }
  return attempts.sort((a, b) => a.use.sequence - b.use.sequence);
}

/** Quotes `part` if it is a command, and otherwise the call from where `part` begins. */
export function citeCall({ use, commands }: Attempt, part: string, most: number = QUOTED_CHARACTERS): DatedCitation {
  const input = (use.tool_input?.length ?? 0) >= MIN_QUOTE_LENGTH ? (use.tool_input ?? "") : use.content;
  const written = JSON.stringify(part).slice(1, -1);
  if (part.length >= 2 * MIN_QUOTE_LENGTH && commands.some(({ text }) => text === part) && input.includes(written))
    return cite(use, written.slice(0, most));
  const from = input.length > most ? input.indexOf(JSON.stringify(part.slice(0, 60)).slice(1, -1)) : 0;
  const start = Math.max(0, Math.min(from, input.length - most));
  return cite(use, input.slice(start, start + most));
}

/** The quote is copied, since a slice would keep its whole message in memory. */
export function cite({ thread_id, sequence, created_at }: Message, quote: string): DatedCitation {
  const trimmed = quote.replace(/^\p{Cs}|\p{Cs}$/gu, "").trim();
  return { thread_id, sequence, quote: structuredClone(trimmed), said_at: structuredClone(created_at) };
}

/** The end of a path, which is the same on every machine and in every worktree. */
export function tailOf(path: string, segments: number): string {
  const all = path
    .replace(/^(?:\w:)?\/(?:Users|home)\/[^/]+|^~|^\.(?=\/)/, "")
    .split("/")
    .filter(Boolean);
  return all.slice(-segments).join("/");
}

function joinArguments(words: unknown[]): string {
  return /^-\w*c$/.test(stringOf(words[1])) ? stringOf(words[2]) : words.join(" ");
}
