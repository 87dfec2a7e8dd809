import type { SnapshotMessage, SnapshotThread } from "../../domain/snapshot.ts";
import { clip } from "../../domain/text.ts";

/** How many characters of one message are shown, by its origin. */
const SHOWN = { human: 4000, agent: 900, automation: 400, tool: 0 } as const;
const HEADER_WEIGHT = 20;
const TOOL_ROW_WEIGHT = 5;

const TIME_OR_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d{4}-\d\d-\d\dT?|\d\d?:\d\d(?::[\d.]+)?/gi;
const LOOKS_LIKE_A_HEADER = /^(?=\[\d+(?:-\d+)? (?:human|agent|automation|tools)\b|## thread )/gm;
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

/**
 * The threads as a model first sees them: every human message, the agent's conclusions, a line for each run of tool
 * calls, and each scheduled turn only the first time that its prompt appears.
 */
export function renderDigest(threads: readonly SnapshotThread[]): string {
  const scheduled = new Set<string>();
  const sections: string[] = [];
  let dropped = 0;
  for (const thread of threads) {
    const messages = dropRepeatedTurns(thread.messages, scheduled);
    dropped += thread.messages.length - messages.length;
    const lines = renderMessages(thread, messages);
    if (lines.length > 0) sections.push([renderHeading(thread), ...lines].join("\n"));
  }
  if (dropped > 0) sections.push(`(${dropped} messages of repeated scheduled turns are left out.)`);
  return sections.join("\n\n");
}

/** About how many characters a message adds to a digest. It errs high, since it cannot see what will be dropped. */
export function digestWeight(message: SnapshotMessage): number {
  if (!isSpeech(message)) return TOOL_ROW_WEIGHT;
  return HEADER_WEIGHT + Math.min(message.content.length, SHOWN[message.origin]);
}

function dropRepeatedTurns(messages: SnapshotMessage[], seen: Set<string>): SnapshotMessage[] {
  let repeated = false;
  return messages.filter((message: SnapshotMessage): boolean => {
    if (message.origin === "human") repeated = false;
    if (message.origin !== "automation" || message.kind !== "message") return !repeated;
    const prompt = message.content.replace(TIME_OR_ID, "");
    const known = seen.has(prompt);
    seen.add(prompt);
    // A system message repeats from thread to thread, but begins no turn.
    if (message.role === "user") repeated = known;
    return !known;
  });
}

function renderHeading(thread: SnapshotThread): string {
  const first = thread.messages[0]?.sequence ?? 1;
  const notes = [thread.source ?? thread.type, ...(first > 1 ? [`from message ${first}`] : [])];
  return `## thread ${thread.id} (${notes.join(", ")})`;
}

function renderMessages(thread: SnapshotThread, messages: SnapshotMessage[]): string[] {
  const rows = messages.filter((message: SnapshotMessage): boolean => isSpeech(message) || isToolRow(message));
  const lines: string[] = [];
  let toolRun: SnapshotMessage[] = [];
  let day = "";
  for (const [index, message] of rows.entries()) {
    // What the agent says just before calling a tool is commentary on the work, not its outcome.
    if (isToolRow(message) || (message.origin === "agent" && rows[index + 1]?.kind === "tool_use")) {
      toolRun.push(message);
      continue;
    }
    lines.push(...renderToolRun(toolRun));
    toolRun = [];
    if (message.created_at.slice(0, 10) !== day) {
      day = message.created_at.slice(0, 10);
      lines.push(`(${WEEKDAYS[new Date(day).getUTCDay()]} ${day})`);
    }
    lines.push(renderSpeech(thread, message));
  }
  return [...lines, ...renderToolRun(toolRun)];
}

function renderSpeech(thread: SnapshotThread, message: SnapshotMessage): string {
  // Daily notes are the agent's own summary already, so they get as much room as a person.
  const limit = thread.source === "notes" ? SHOWN.human : SHOWN[message.origin];
  const time = message.origin === "human" ? ` ${message.created_at.slice(11, 16)}` : "";
  const text = clip(message.content.trim(), limit).replace(LOOKS_LIKE_A_HEADER, " ");
  return `[${message.sequence} ${message.origin}${time}] ${text}`;
}

function renderToolRun(run: SnapshotMessage[]): string[] {
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last) return [];
  const calls = new Map<string, number>();
  for (const { kind, tool_name } of run) {
    const name = (tool_name ?? "tool").replace(/\s+/g, " ").slice(0, 60);
    if (kind === "tool_use") calls.set(name, (calls.get(name) ?? 0) + 1);
  }
  const names = [...calls].map(([name, times]: [string, number]): string => (times > 1 ? `${name} ×${times}` : name));
  return [`[${first.sequence}-${last.sequence} tools] ${names.join(", ")}`.trimEnd()];
}

function isSpeech(message: SnapshotMessage): boolean {
  return message.kind === "message" && message.origin !== "tool" && message.content.trim() !== "";
}

function isToolRow(message: SnapshotMessage): boolean {
  return message.kind === "tool_use" || message.origin === "tool";
}
