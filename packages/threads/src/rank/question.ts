import { FRAMING_WORDS, IRREGULAR_FORMS, STOP_WORDS } from "./english.ts";
import { questionWords } from "./words.ts";

const MAX_TERMS = 64;
const FRAMING_WEIGHT = 0.3;
const QUESTION_WORD = /^\s*(?:how|what|when|where|which|who|why)\b/i;

/** One word of a question. */
export interface Term {
  word: string;
  /** Of the word, and of its irregular relatives. */
  stems: string[];
  weight: number;
}

/** The words that say what is asked about, in order. A question of nothing but stop words keeps them. */
export function parseQuestion(question: string, stem: (word: string) => string): Term[] {
  const stopWords = new Set(STOP_WORDS.split(/\s+/));
  const framingWords = new Set(FRAMING_WORDS.split(/\s+/));
  const families = IRREGULAR_FORMS.split(/[|\n]/).map((family) => family.split(" "));
  const words = questionWords(question);
  const telling = words.filter((word) => !stopWords.has(word));
  const terms: Term[] = [];
  for (const word of telling.length > 0 ? telling : words) {
    if (terms.length === MAX_TERMS) break;
    if (terms.some(({ stems }) => stems.includes(stem(word)))) continue;
    // Stemming keeps a word's first letter, and comparing that first spares stemming the whole table.
    const isWord = (form: string): boolean => form[0] === word[0] && stem(form) === stem(word);
    const forms = families.find((family) => family.some(isWord)) ?? [word];
    terms.push({ word, stems: forms.map(stem), weight: framingWords.has(word) ? FRAMING_WEIGHT : 1 });
  }
  return terms;
}

/** An English sentence is about one thing. A list of keywords may name several, any of which will do. */
export function isSentence(question: string): boolean {
  const stopWords = new Set(STOP_WORDS.split(/\s+/));
  return QUESTION_WORD.test(question) || questionWords(question).filter((word) => stopWords.has(word)).length >= 2;
}
