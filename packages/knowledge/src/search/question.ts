import { parseQuery, splitWords, stem, stemsToFind } from "@botholomew/base";
import { VAGUE_WORDS } from "./english.ts";
import { indexWord } from "./words.ts";

const VAGUE_WEIGHT = 0.3;
const MAX_QUERY_WORDS = 256;

/** One word of a question. */
export interface Term {
  /** As the index may have it: first as it is, and then its stems in other languages. */
  forms: string[];
  /** How much it says. */
  weight: number;
}

export interface Question {
  terms: Term[];
  isSentence: boolean;
}

export function parseQuestion(query: string, hasForeignStems: boolean): Question {
  const { words, language, isSentence } = parseQuery(query);
  const vague = new Set(VAGUE_WORDS.split(/\s+/).map((word): string => stem(word)));
  const byStem = new Map(firstDifferent(words).map((word): [string, string] => [stem(word), word]));
  const terms = Array.from(
    byStem,
    ([own, word]): Term => ({
      forms: formsOf(word, hasForeignStems && language !== "en"),
      weight: vague.has(own) ? VAGUE_WEIGHT : 1,
    }),
  );
  return { terms, isSentence };
}

/** Every word of the query, grammar too, in each form that the index may have. */
export function queryWords(query: string, hasForeignStems: boolean): string[] {
  const words = firstDifferent(splitWords(query, { unspaced: "pairs" }));
  return words.flatMap((word): string[] => formsOf(word, hasForeignStems));
}

function formsOf(word: string, mayBeForeign: boolean): string[] {
  return [indexWord(word), ...(mayBeForeign ? stemsToFind(word, null) : [])];
}

function firstDifferent(words: string[]): string[] {
  return [...new Set(words)].slice(0, MAX_QUERY_WORDS);
}
