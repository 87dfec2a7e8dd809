import type { Candidate } from "../../../domain/engine.ts";
import type { Citation } from "../../../domain/proposal.ts";
import type { SnapshotMessage, SnapshotThread } from "../../../domain/snapshot.ts";
import type { Statement } from "../frames/statement.ts";
import { type Meaning, meaningOf } from "../meaning/meaning.ts";
import { detach } from "../text/literals.ts";
import { readMessage, readNotes } from "./read.ts";
import type { Reading } from "./reading.ts";

export type DatedCitation = Candidate["evidence"][number];

/** One occasion on which a statement was made. */
export interface Mention {
  statement: Statement;
  meaning: Meaning;
  citation: DatedCitation;
  /** Whether it comes from an agent's notes, and not from a person. */
  noted: boolean;
}

/** Light reads people, and agents only in their notes. What an assistant says in a chat is never evidence. */
export function readingsOf(thread: Pick<SnapshotThread, "source">, message: SnapshotMessage): Reading[] | null {
  if (message.origin === "human") return readMessage(message.content, message.created_at);
  const isNote = thread.source === "notes" && message.origin === "agent" && message.kind === "message";
  return isNote ? readNotes(message.content, message.created_at) : null;
}

export function mentionsIn(message: SnapshotMessage, readings: Reading[]): Mention[] {
  const mentions = new Map<string, Mention>();
  for (const { quote, result: statement } of readings) {
    if (typeof statement === "string" || !isQuotable(quote)) continue;
    const meaning = meaningOf(statement.kind, statement.content);
    if (meaning.name.length === 0) continue;
    // A message has one last word on a subject, so that reading it again changes nothing.
    const key = `${statement.act} ${meaning.subject} ${meaning.sorts}`;
    const earlier = mentions.get(key);
    if (earlier?.statement.explicit && !statement.explicit) continue;
    if (
      earlier?.meaning.claim === meaning.claim &&
      earlier.statement.explicit &&
      earlier.statement.cue !== "a change of taste"
    )
      continue;
    const noted = message.origin !== "human";
    // What a note says that the person wants is the agent's belief, and is filed as one.
    if (noted && /^(?:preferences|instructions)$/.test(meaning.folder)) meaning.folder = "facts";
    mentions.set(key, { statement, meaning, citation: cite(message, quote), noted });
  }
  return [...mentions.values()];
}

export function cite(message: SnapshotMessage, quote: string): DatedCitation {
  return {
    thread_id: message.thread_id,
    sequence: message.sequence,
    quote: detach(quote),
    said_at: detach(message.created_at),
  };
}

export function undated({ thread_id, sequence, quote }: Citation): Citation {
  return { thread_id, sequence, quote };
}

export function isSameMessage(a: Citation, b: Citation): boolean {
  return a.thread_id === b.thread_id && a.sequence === b.sequence;
}

export function byTime(a: DatedCitation, b: DatedCitation): number {
  if (a.said_at !== b.said_at) return a.said_at < b.said_at ? -1 : 1;
  return a.thread_id === b.thread_id ? a.sequence - b.sequence : a.thread_id < b.thread_id ? -1 : 1;
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / 86_400_000;
}

export function countThreads(citations: Citation[]): number {
  return new Set(citations.map(({ thread_id }) => thread_id)).size;
}

function isQuotable(quote: string): boolean {
  return (
    quote.length >= (/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u.test(quote) ? 4 : 8)
  );
}
