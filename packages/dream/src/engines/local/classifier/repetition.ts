import { type Keywords, mayDiffer } from "../../../core/likeness.ts";

/** Something said, as far as counting repeats needs to know it. */
export interface Remark extends Keywords {
  /** The threads in which it was said. */
  threads: readonly string[];
  days: readonly string[];
}

/** The share of their terms that two wordings of one thing have in common. */
const SAME_TERMS = 0.6;
/** Counts stop here. */
export const MOST_THREADS = 12;

/** Finds the other times that a thing was said. */
export class Repetition<T extends Remark> {
  readonly #byTerm = new Map<string, T[]>();

  constructor(remarks: Iterable<T>) {
    for (const remark of remarks) {
      for (const term of remark.terms) {
        if (!this.#byTerm.get(term)?.push(remark)) this.#byTerm.set(term, [remark]);
      }
    }
  }

  /** What seem to be its other wordings. They help to rank a remark, and never count towards keeping it. */
  echoesOf(remark: T): T[] {
    const shared = new Map<T, number>();
    for (const term of remark.terms) {
      for (const other of this.#byTerm.get(term) ?? []) shared.set(other, (shared.get(other) ?? 0) + 1);
    }
    shared.delete(remark);
    const alike = [...shared].filter(
      ([other, count]) => 2 * count >= SAME_TERMS * (remark.terms.size + other.terms.size),
    );
    return alike
      .map(([other]) => other)
      .filter((other) => !mayDiffer(remark, other))
      .slice(-MOST_THREADS);
  }
}

/** The features that repetition gives a remark, from all its wordings. */
export function repetitionOf(wordings: Remark[]): Record<string, number> {
  const logCount = (items: string[]): number => Math.log(Math.min(MOST_THREADS, new Set(items).size));
  // One task fills a day's conversations, and a habit spans many days.
  const [threads, days] = [wordings.flatMap((each) => each.threads), wordings.flatMap((each) => each.days)];
  return { threads: logCount(threads), days: logCount(days) };
}
