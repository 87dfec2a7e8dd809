import { findPastes } from "@botholomew/threads/internal";
import type { SnapshotMessage } from "../../core/snapshot.ts";
import { clip } from "../../core/text.ts";

/** How many characters are shown. */
export const SHOWN = {
  /** Nobody types more than this, so a longer message holds a paste that its log did not mark. */
  typed: 12_000,
  paste: 400,
  /** Daily notes are the agent's own summary already. */
  note: 4000,
  scheduled: 400,
  /** Of what the agent had said, before a reply that leans on it and before one that does not. */
  proposal: 260,
  context: 90,
} as const;

/** A reply this short says little without what it answers. */
const SHORT_REPLY = 40;
const TIME_OR_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d{4}-\d\d-\d\dT?|\d\d?:\d\d(?::[\d.]+)?/gi;

export function isSpeech({ kind, origin, content, withdrawn }: SnapshotMessage): boolean {
  return kind === "message" && origin !== "tool" && !withdrawn && content.trim() !== "";
}

/** All that a person typed, and the two ends of what they pasted. */
export function personsWords({ content }: SnapshotMessage): string {
  const text = findPastes(content).reduceRight(
    (kept, [start, end]) => kept.slice(0, start) + clip(kept.slice(start, end), SHOWN.paste) + kept.slice(end),
    content,
  );
  return clip(text.trim().replace(/\n\s*\n/g, "\n"), SHOWN.typed);
}

/** How much of the agent's last words a person's message needs beside it. */
export function roomForAnswered({ content }: SnapshotMessage): number {
  return content.length <= SHORT_REPLY ? SHOWN.proposal : SHOWN.context;
}

/** The same for every turn that one schedule starts. */
export function scheduleOf({ content }: SnapshotMessage): string {
  return content.replace(TIME_OR_ID, "");
}
