import { stemmer } from "stemmer";
import { STOP_WORDS, VAGUE_WORDS } from "./english.ts";
import { queryWords } from "./words.ts";

const VAGUE_WEIGHT = 0.3;
const QUESTION_WORD = /^\s*(?:how|what|when|where|which|who|why)\b/i;

export interface Question {
  /** Those that say what is asked about. A query of nothing but stop words keeps them. */
  words: string[];
  /** How much each of their stems says. */
  weights: Map<string, number>;
  /** An English sentence is about one thing. A list of keywords may name several, any of which will do. */
  isSentence: boolean;
}

export function parseQuestion(query: string): Question {
  const stopWords = new Set(STOP_WORDS.split(/\s+/));
  const vagueStems = new Set(VAGUE_WORDS.split(/\s+/).map((word): string => stemmer(word)));
  const all = queryWords(query);
  const telling = all.filter((word): boolean => !stopWords.has(word));
  const words = telling.length > 0 ? telling : all;
  const stems = words.map((word): string => stemmer(word));
  return {
    words,
    weights: new Map(stems.map((stem): [string, number] => [stem, vagueStems.has(stem) ? VAGUE_WEIGHT : 1])),
    isSentence: all.length - telling.length >= 2 || QUESTION_WORD.test(query),
  };
}
