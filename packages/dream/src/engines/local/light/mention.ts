import type { Citation } from "../../../core/proposal.ts";
import type { DatedCitation } from "../../../core/signal.ts";
import { detach } from "../text/literals.ts";
import type { Turn } from "./passages.ts";
import type { Reading, Statement } from "./statement.ts";

/** One occasion on which a statement was made. */
export interface Mention extends Statement {
  citation: DatedCitation;
  /** Whether it comes from an agent's notes, and not from a person. */
  noted: boolean;
}

export function mentionsIn({ message, noted }: Pick<Turn, "message" | "noted">, readings: Reading[]): Mention[] {
  const { thread_id, sequence, created_at } = message;
  return readings.flatMap(({ quote, result }) => {
    if (typeof result === "string" || !isQuotable(quote)) return [];
    return [{ ...result, noted, citation: { thread_id, sequence, quote: detach(quote), said_at: detach(created_at) } }];
  });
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

function isQuotable(quote: string): boolean {
  return quote.length >= (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(quote) ? 4 : 8);
}
