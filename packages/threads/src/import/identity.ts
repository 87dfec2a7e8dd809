import { createHash } from "node:crypto";
import type { Entry } from "./conversation.ts";

const TAIL_LENGTH = "7xxx-8xxx-xxxxxxxxxxxx".length;
/** What `forget` leaves in the place of a text. */
export const ERASED = "[forgotten]";

/** A thread that came from a source. */
export interface StoredThread {
  id: string;
  count: number;
  /** The times between which its messages fall. */
  from: string;
  to: string;
}

/**
 * An imported thread's id is a UUIDv7 whose random part comes from the conversation's key. That part alone finds the
 * thread again, even when the source has lost the first message, from which the time was taken.
 */
export function tailFor(source: string, key: string): string {
  const hex = createHash("sha256").update(`${source}\n${key}`).digest("hex");
  return `7${hex.slice(0, 3)}-8${hex.slice(3, 6)}-${hex.slice(6, 18)}`;
}

export function tailOf(threadId: string): string {
  return threadId.slice(-TAIL_LENGTH);
}

export function threadIdFor(tail: string, startedAt: Date): string {
  const hex = startedAt.getTime().toString(16).padStart(12, "0");
  return `${hex.slice(0, 8)}-${hex.slice(8)}-${tail}`;
}

/** Ignores line endings, which git may change, and `user` against `system`, which a subagent's replay changes. */
export function fingerprint(entry: Entry, withTime: boolean): string {
  const text = [
    withTime ? entry.created_at : "",
    speakerOf(entry),
    entry.kind,
    entry.content,
    entry.tool_input ?? "",
  ].join("\n");
  return createHash("sha256").update(text.replaceAll("\r", "")).digest().toString("base64", 0, 12);
}

/** Knows a message by where it stands, whatever its text. */
export function slotOf(entry: Entry): string {
  return `${entry.created_at} ${speakerOf(entry)} ${entry.kind}`;
}

/** Whether `forget` has been at it. */
export function isErased({ content, tool_input }: Entry): boolean {
  return `${content} ${tool_input}`.includes(ERASED);
}

function speakerOf({ role }: Entry): string {
  return role === "system" ? "user" : role;
}
