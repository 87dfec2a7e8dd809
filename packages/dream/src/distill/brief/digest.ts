import { hasFailed } from "@botholomew/threads/internal";
import { isBuiltIn } from "../../core/built-in.ts";
import type { Snapshot, SnapshotMessage, SnapshotThread } from "../../core/snapshot.ts";
import { clip } from "../../core/text.ts";
import { callOf, describeCall } from "./calls.ts";
import { questionFor } from "./question.ts";
import { isSpeech, personsWords, SHOWN, scheduleOf } from "./speech.ts";
import { opening } from "./text.ts";

const LOOKS_LIKE_A_HEADER = /^(?=\[\d+ (?:human|agent|automation|call|error)\b|## thread )/gm;
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
/** A longer message that is sent again word for word is shown by its start. */
const REPEATED_CHARACTERS = 160;

interface Digest {
  room: number;
  /** What people have said so far. */
  said: Set<string>;
}

/**
 * The threads as a model first sees them: a person's words whole, with the end of what they answer or the call that they
 * stopped, and each scheduled turn, with its reply, only the first time that its prompt appears.
 */
export function renderDigest(batch: Pick<Snapshot, "threads">, room: number): string {
  const digest: Digest = { room, said: new Set() };
  const scheduled = new Set<string>();
  const sections: string[] = [];
  let dropped = 0;
  for (const thread of batch.threads) {
    const messages = dropRepeatedTurns(thread.messages, scheduled);
    dropped += thread.messages.length - messages.length;
    const shown = thread.asked ? [thread.asked, ...messages] : messages;
    const lines = renderLines(shown, chooseLines({ ...thread, messages: shown }, digest));
    if (lines.length > 0) sections.push([renderHeading(thread), ...lines].join("\n"));
  }
  if (dropped > 0) sections.push(`(${dropped} messages of repeated scheduled turns are left out.)`);
  return sections.join("\n\n");
}

function dropRepeatedTurns(messages: SnapshotMessage[], seen: Set<string>): SnapshotMessage[] {
  let repeated = false;
  return messages.filter((message: SnapshotMessage): boolean => {
    if (message.origin === "human") repeated = false;
    if (message.origin !== "automation" || !isSpeech(message)) return !repeated;
    const known = seen.has(scheduleOf(message));
    seen.add(scheduleOf(message));
    // A system message repeats from thread to thread, but begins no turn.
    if (message.role === "user") repeated = known;
    return !known;
  });
}

/** The messages to show, each with its label and its text. */
function chooseLines(thread: SnapshotThread, digest: Digest): Map<SnapshotMessage, [label: string, text: string]> {
  const { messages } = thread;
  const isNotes = thread.source === "notes" || isBuiltIn(thread.source);
  const lines = new Map<SnapshotMessage, [string, string]>();
  const showCall = (call: SnapshotMessage | undefined, label: string): void =>
    void (call && lines.set(call, [label, describeCall(call)]));
  /** What the agent last said, and what last happened, since a person spoke. */
  let [spoken, last]: (SnapshotMessage | undefined)[] = [];
  let unattended = !messages.some(({ origin }) => origin === "human");
  const endTurn = (): void =>
    void (unattended && spoken && lines.set(spoken, ["agent", clip(spoken.content.trim(), SHOWN.scheduled)]));

  for (const message of messages) {
    if (message.kind === "tool_use" || message.kind === "tool_result") last = message;
    if (!isSpeech(message)) continue;
    if (message.origin === "agent") {
      [spoken, last] = [message, message];
      if (isNotes) lines.set(message, ["agent", clip(message.content.trim(), Math.min(SHOWN.note, digest.room))]);
    } else if (message.origin === "human") {
      const stopped = last?.kind === "tool_result" && hasFailed(last) ? callOf(last, messages) : undefined;
      const call = message.call_id === undefined ? stopped : callOf(message, messages);
      if (call) showCall(call, message.call_id && !stopped ? "call" : "call, refused or failed");
      if (spoken && message.call_id === undefined)
        lines.set(spoken, ["agent", questionFor(message.content, spoken.content)]);
      lines.set(message, renderPerson(message, digest));
      [spoken, last, unattended] = [undefined, undefined, false];
    } else if (message.role === "user" || thread.type === "worker_tick") {
      endTurn();
      lines.set(message, ["automation", clip(message.content.trim(), SHOWN.scheduled)]);
      [spoken, unattended] = [undefined, true];
    }
  }
  if (!isNotes) endTurn();
  return lines;
}

function renderPerson(message: SnapshotMessage, { said, room }: Digest): [string, string] {
  const label = `human ${message.created_at.slice(11, 16)}${message.picked ? ", picking an option" : ""}`;
  const words = personsWords(message);
  if (words.length > REPEATED_CHARACTERS && said.has(words))
    return [`${label}, again`, opening(words, REPEATED_CHARACTERS / 2)];
  said.add(words);
  return [label, clip(words, room)];
}

function renderHeading(thread: SnapshotThread): string {
  const first = thread.messages[0]?.sequence ?? 1;
  const notes = [
    ...(thread.source === "notes" ? ["daily notes"] : []),
    ...(isBuiltIn(thread.source)
      ? ["an agent's own memory: propose what still holds, rules too, which wait for a person"]
      : []),
    ...(first > 1 ? [`from message ${first}`] : []),
  ];
  return `## thread ${thread.id}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

function renderLines(messages: SnapshotMessage[], chosen: Map<SnapshotMessage, [string, string]>): string[] {
  let day = "";
  return messages.flatMap((message: SnapshotMessage): string[] => {
    const [label, text] = chosen.get(message) ?? [];
    if (text === undefined) return [];
    const line = `[${message.sequence} ${label}] ${text.replace(LOOKS_LIKE_A_HEADER, " ")}`;
    if (message.created_at.slice(0, 10) === day) return [line];
    day = message.created_at.slice(0, 10);
    return [`(${WEEKDAYS[new Date(day).getUTCDay()]} ${day})`, line];
  });
}
