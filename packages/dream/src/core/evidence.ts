import type { Evidence } from "@botholomew/knowledge";
import type { Citation, Proposal } from "./proposal.ts";
import { latest, oneLine } from "./text.ts";

export function messageKey({ thread_id, sequence }: Pick<Citation, "thread_id" | "sequence">): string {
  return `${thread_id}:${sequence}`;
}

/** Whether two citations point at the same words. */
export function sameWords(first: Citation, second: Citation): boolean {
  if (messageKey(first) !== messageKey(second)) return false;
  const [left, right] = [oneLine(first.quote), oneLine(second.quote)];
  return left.includes(right) || right.includes(left);
}

/** What is shown wherever a quote is: its whole sentence. */
export function quotedText({ quote, sentence }: Pick<Evidence, "quote" | "sentence">): string {
  return sentence ?? quote;
}

export function newestFromPerson(evidence: Evidence[]): string {
  return latest(evidence.filter((item) => item.origin === "human").map((item) => item.said_at));
}

export function citationsOf({ facts, suggestions, retire, moves, prompt_edits, themes }: Proposal): Citation[] {
  return [facts, suggestions, retire, moves, prompt_edits, themes].flat().flatMap((item) => item?.evidence ?? []);
}

export function undated({ thread_id, sequence, quote }: Citation): Citation {
  return { thread_id, sequence, quote };
}

export function countThreads(citations: Pick<Citation, "thread_id">[]): number {
  return new Set(citations.map(({ thread_id }) => thread_id)).size;
}

/** Whether two lists of citations have some words in common. */
export function citeSame(first: readonly Citation[], second: readonly Citation[]): boolean {
  return first.some((a) => second.some((b) => sameWords(a, b)));
}

/** The part of `evidence` that is not among what is `known`. */
export function unseen<T extends Citation>(evidence: T[], known: readonly Citation[] = []): T[] {
  return evidence.filter((item) => !citeSame([item], known));
}
