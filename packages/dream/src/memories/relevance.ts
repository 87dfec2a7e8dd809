import type { Entry } from "@botholomew/knowledge";
import { type Terms, termsBeside, weightOf } from "./terms.ts";

const MOST_QUERY_WORDS = 24;
/** Of an entry that is a whole document, the opening says what it is about. */
const ENTRY_CHARACTERS = 1200;
/** A word that more of the hits than this hold is the project's small talk, as its own name is. */
export const COMMON_AMONG = 4;

export interface Match<T> {
  entry: T;
  /** The cosine of the two texts' weighted terms, from 0 to 1. */
  score: number;
  shared: string[];
  /** The summed weight of `shared`: about how many telling words they have in common. */
  evidence: number;
  /** The share of what was asked that the entry speaks of. */
  coverage: number;
}

/** The words with which to search for what a text is about. Everyday ones count only where there are few others. */
export function queryOf(terms: Terms): string {
  const telling = [...terms].filter(([term]) => weightOf(term) === 1);
  return (telling.length > 2 ? telling : [...terms])
    .slice(0, MOST_QUERY_WORDS)
    .map(([, word]) => word)
    .join(" ");
}

/** Scores a search's hits against what was asked, best first. A search's own scores only rank, and cannot say "none". */
export function matchEntries<T extends Pick<Entry, "content" | "logical_path">>(
  asked: Terms,
  entries: T[],
): Match<T>[] {
  const hits = entries.map((entry) => {
    const subject = entry.logical_path.replace(/^[^/]*\/|\.md$/g, "");
    return { entry, terms: termsBeside(asked, `${entry.content.slice(0, ENTRY_CHARACTERS)} ${subject}`) };
  });
  const holders = new Map<string, number>();
  for (const term of hits.flatMap(({ terms }) => terms)) holders.set(term, (holders.get(term) ?? 0) + 1);
  const weigh = (term: string): number => weightOf(term) * Math.min(1, COMMON_AMONG / (holders.get(term) ?? 1)) ** 0.25;
  const sum = (terms: string[], power: number): number =>
    terms.reduce((total, term) => total + weigh(term) ** power, 0);
  const size = sum([...asked.keys()], 2);
  return hits
    .map(({ entry, terms }): Match<T> => {
      const shared = terms.filter((term) => asked.has(term));
      return {
        entry,
        shared,
        evidence: sum(shared, 1),
        coverage: sum(shared, 2) / (size || 1),
        score: sum(shared, 2) / (Math.sqrt(size * sum(terms, 2)) || 1),
      };
    })
    .sort((a, b) => b.score - a.score);
}
