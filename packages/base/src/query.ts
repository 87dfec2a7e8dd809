import { isGrammarWord, type Language, languageOf } from "./languages.ts";
import { splitWords } from "./words.ts";

const QUESTION_WORD = /^\s*(?:how|what|when|where|which|who|why)\b/i;

export interface Query {
  /** Those that say what is asked about, in order. A query of nothing but grammar words keeps them. */
  words: string[];
  language: Language | null;
  /** A sentence is about one thing. A list of keywords may name several, any of which will do. */
  isSentence: boolean;
}

export function parseQuery(text: string): Query {
  // Pairs of characters say more than single ones.
  const all = splitWords(text, { unspaced: "pairs" });
  const language = languageOf(all);
  const telling = all.filter((word): boolean => !isGrammarWord(word, language));
  const isSentence = all.length - telling.length >= 2 || QUESTION_WORD.test(text);
  return { words: telling.length > 0 ? telling : all, language, isSentence };
}

/** The words by which a text can be found. */
export const FINDABLE = { unspaced: "both", parts: true } as const;
