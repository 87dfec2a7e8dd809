import { type Keywords, mayDiffer } from "../../../core/likeness.ts";
import type { DatedCitation } from "../../../core/signal.ts";
import { TermIndex } from "../../../core/term-index.ts";

/** Something said, as far as counting repeats needs to know it. */
export interface Remark extends Keywords {
  citations: Pick<DatedCitation, "thread_id" | "said_at">[];
}

/** The share of their terms that two wordings of one thing have in common. */
const SAME_TERMS = 0.6;
/** Counts stop here. */
export const MOST_THREADS = 12;

/** Returns a function that finds a remark's other wordings. They help to rank it, and never count towards keeping it. */
export function echoesAmong<T extends Remark>(remarks: T[]): (remark: T) => T[] {
  const index = new TermIndex<T>();
  for (const remark of remarks) index.add(remark, remark.terms);
  return (remark) => {
    const echoes: T[] = [];
    for (const [other, count] of index.sharing(remark.terms)) {
      const isAlike = other !== remark && 2 * count >= SAME_TERMS * (remark.terms.size + other.terms.size);
      if (isAlike && !mayDiffer(remark, other)) echoes.push(other);
    }
    return echoes.slice(-MOST_THREADS);
  };
}

/** The features that repetition gives a remark, from all its wordings. */
export function repetitionOf(wordings: Remark[]): Record<string, number> {
  const logCount = (items: string[]): number => Math.log(Math.min(MOST_THREADS, new Set(items).size));
  // One task fills a day's conversations, and a habit spans many days.
  const all = wordings.flatMap(({ citations }) => citations);
  const [threads, days] = [all.map(({ thread_id }) => thread_id), all.map(({ said_at }) => said_at.slice(0, 10))];
  return { threads: logCount(threads), days: logCount(days) };
}
