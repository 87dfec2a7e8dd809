import { FINDABLE, foreignStem, languageOf, splitWords, stem, sum } from "@botholomew/base";
import type { IndexedThreads, LookUp, LookUpOptions } from "@botholomew/threads";
import { subjectOf, termsOf, weightOf } from "../terms.ts";
import { ownWords } from "./exchanges.ts";
import { nameFinder, namesIn } from "./names.ts";

const [MOST_TERMS, NAMING_CHARACTERS] = [40, 700];
/** A word that no thread holds is as likely a slip of the finger as a new subject. */
const UNKNOWN_RARITY = 0.7;
/** The words of a name count for more in choosing threads, since a report may share no other with the talk about it. */
const NAME_WEIGHT = 3;
/** A path or a hyphenated name. Its words go together wherever it stands, so they are not so many signs as they seem. */
const COMPOUND = /[\w@.~]+(?:[-/:][\w@.]+){2,}/g;
const SENTENCE_END = /(?<=[.!?])\s+|\n+/;
const SHORTEST_REPEAT = 25;

/** A prompt or a question, with its words weighed by how rare they are in this project's threads. */
export interface Asked {
  /** The summed weight of its terms. One that only one thread holds weighs 1. */
  total: number;
  weights: number[];
  words: string[];
  hasNames: boolean;
  /** Those of its names for things in the code that a text has too. */
  findNames(text: string): string[];
  /** The threads that hold the most of it. */
  threads: LookUp["threads"];
  /** The terms that a text holds, by their places in `weights`. */
  findIn(text: string): Set<number>;
  /** A text less the sentences that the asker has just said again, word for word. */
  withoutRepeats(text: string): string;
}

export async function lookUpAsked(
  threads: IndexedThreads,
  whole: string,
  options: Omit<LookUpOptions, "terms">,
): Promise<Asked> {
  const text = subjectOf(whole);
  const words = splitWords(text);
  const language = languageOf(words);
  const loose = termsOf(text.replace(COMPOUND, " "));
  const compounds = (text.match(COMPOUND) ?? []).map(termsOf);
  const shareOf = (term: string): number =>
    loose.has(term) ? 1 : 1 / Math.sqrt(compounds.find((each) => each.has(term))?.size ?? 1);
  const terms = [...termsOf(text)].slice(0, MOST_TERMS).map(([term, word]) => ({
    stems: [term, foreignStem(word, language) ?? term],
    weight: weightOf(term) * shareOf(term),
  }));
  // A paste is full of names that the person never chose.
  const names = namesIn(ownWords({ role: "user", content: whole }).slice(0, NAMING_CHARACTERS));
  const named = termsOf(names.join(" "));
  const sought = terms.map((term) => (named.has(term.stems[0] ?? "") ? { ...term, weight: NAME_WEIGHT } : term));
  const found = terms.length > 0 ? await threads.lookUp({ ...options, terms: sought }) : { rarities: [], threads: [] };
  const weights = terms.map(({ weight }, term) => weight * (found.rarities[term] ?? UNKNOWN_RARITY));
  const places = new Map(terms.flatMap(({ stems }, term) => stems.map((each) => [each, term] as const)));
  // Stemming keeps a word's start, unless it has an accent, and comparing that first spares stemming most words.
  const starts = new Set([...places.keys()].map((each) => each.slice(0, 2)));
  const met = new Map<string, number>();
  const termOf = (word: string): number => {
    if (!starts.has(word.slice(0, 2)) && word.charCodeAt(0) < 128 && word.charCodeAt(1) < 128) return -1;
    const term = met.get(word) ?? places.get(stem(word)) ?? places.get(foreignStem(word, language) ?? "") ?? -1;
    met.set(word, term);
    return term;
  };
  return {
    total: sum(weights),
    weights,
    words,
    hasNames: names.length > 0,
    findNames: nameFinder(names, (word) => weights[termOf(word)] ?? 1),
    threads: found.threads,
    withoutRepeats: (said) =>
      said
        .split(SENTENCE_END)
        .filter((sentence) => sentence.length < SHORTEST_REPEAT || !whole.includes(sentence))
        .join("\n"),
    findIn: (said) =>
      new Set(
        splitWords(said, FINDABLE)
          .map(termOf)
          .filter((term) => term >= 0),
      ),
  };
}

export function weigh({ weights }: Asked, terms: Iterable<number>): number {
  return sum(Array.from(terms, (term) => weights[term] ?? 0));
}
