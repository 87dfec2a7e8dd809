import { dot } from "../../../core/embedder.ts";

/** Something said, as far as counting repeats needs to know it. */
export interface Remark {
  /** Its stems in order, the denied ones marked. */
  terms: ReadonlySet<string>;
  /** The threads in which it was said. */
  threads: readonly string[];
  days: readonly string[];
  /** What the classifier made of its wording. */
  logit: number;
  vector?: Float32Array;
}

type Wording = Pick<Remark, "terms" | "vector">;

/** The share of their terms that two wordings of one thing have in common. */
const SAME_TERMS = 0.6;
const SAME_MEANING = 0.7;
/** How many of the remarks nearest by words are also compared by meaning. */
const NEAREST = 12;
/** About the mean logit of a candidate. */
const USUAL_LOGIT = -2.3;
/** Counts stop here. */
export const MOST_THREADS = 12;

/** Finds the other times that a thing was said. */
export class Repetition<T extends Remark> {
  readonly #byTerm = new Map<string, T[]>();
  readonly #threadsByPhrase = new Map<string, Set<string>>();

  constructor(remarks: Iterable<T>) {
    for (const remark of remarks) {
      for (const term of remark.terms) {
        if (!this.#byTerm.get(term)?.push(remark)) this.#byTerm.set(term, [remark]);
      }
      for (const phrase of phrasesOf(remark)) {
        const threads = this.#threadsByPhrase.get(phrase) ?? new Set<string>();
        for (const thread of remark.threads) threads.add(thread);
        this.#threadsByPhrase.set(phrase, threads);
      }
    }
  }

  /** The remarks that have most terms in common with this one. Only these need vectors. */
  nearest(remark: T): T[] {
    const shared = new Map<T, number>();
    for (const term of remark.terms) {
      for (const other of this.#byTerm.get(term) ?? []) shared.set(other, (shared.get(other) ?? 0) + 1);
    }
    shared.delete(remark);
    return [...shared]
      .map(([other, count]) => ({ other, share: (2 * count) / (remark.terms.size + other.terms.size) }))
      .filter(({ share }) => share >= 0.25)
      .sort((a, b) => b.share - a.share)
      .slice(0, NEAREST)
      .map(({ other }) => other);
  }

  /** The features that repetition gives a remark. `echoes` are its other wordings. */
  featuresOf(remark: T, echoes: T[]): Record<string, number> {
    const logCount = (items: readonly string[]): number => Math.log(Math.min(MOST_THREADS, new Set(items).size));
    const wordings = [remark, ...echoes];
    const threads = logCount(wordings.flatMap((each) => each.threads));
    const phrase = Math.max(1, ...phrasesOf(remark).map((each) => this.#threadsByPhrase.get(each)?.size ?? 1));
    const company = [...remark.terms].map((term) => {
      const others = elsewhere(remark, this.#byTerm.get(term) ?? []);
      return others.reduce((sum, { logit }) => sum + logit - USUAL_LOGIT, 0) / (others.length + 3);
    });
    return {
      // One task fills a day's conversations, and a habit spans many days.
      days: logCount(wordings.flatMap((each) => each.days)),
      phrase: Math.log(Math.min(MOST_THREADS, phrase)),
      company: Math.max(0, ...company),
      repeated: shareRepeated(remark, echoes),
      "said better": Math.max(0, ...elsewhere(remark, echoes).map(({ logit }) => logit - remark.logit)),
      "threads if brief": remark.terms.size <= 2 ? threads : 0,
    };
  }
}

/** How much of a remark was also said in other threads, from 0 to 1. The rest belongs to one occasion. */
export function shareRepeated(remark: Remark, echoes: Remark[]): number {
  if (new Set(remark.threads).size > 1) return 1;
  const others = elsewhere(remark, echoes);
  return (
    [...remark.terms].filter((term) => others.some(({ terms }) => terms.has(term))).length / (remark.terms.size || 1)
  );
}

function elsewhere<T extends Remark>({ threads: [own] }: Remark, others: T[]): T[] {
  return others.filter(({ threads }) => threads.some((thread) => thread !== own));
}

/** Whether two remarks are wordings of one thing. A term that one denies never matches the other's. */
export function isEcho(a: Wording, b: Wording): boolean {
  const shared = [...a.terms].filter((term) => b.terms.has(term)).length;
  if (shared > 0 && 2 * shared >= SAME_TERMS * (a.terms.size + b.terms.size)) return true;
  return shared > 0 && a.vector !== undefined && b.vector !== undefined && dot(a.vector, b.vector) >= SAME_MEANING;
}

/** Each two terms that stand side by side. */
export function phrasesOf({ terms }: Wording): string[] {
  const all = [...terms];
  return all.slice(1).map((term, at) => `${all[at]} ${term}`);
}
