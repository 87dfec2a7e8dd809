import { type Query, stem, stemsToFind, wordSet } from "@botholomew/base";
import { FRAMING_WORDS, IRREGULAR_FORMS } from "./english.ts";

const MAX_TERMS = 64;
const FRAMING_WEIGHT = 0.3;

/** One word of a question. */
export interface Term {
  word: string;
  /** Of the word, of its irregular relatives, and of the word in other languages. */
  stems: string[];
  weight: number;
}

export function listTerms({ words, language }: Query): Term[] {
  const framingWords = wordSet(FRAMING_WORDS);
  const families = IRREGULAR_FORMS.split(/[|\n]/).map((family) => family.split(" "));
  const terms: Term[] = [];
  for (const word of words) {
    if (terms.length === MAX_TERMS) break;
    if (terms.some(({ stems }) => stems.includes(stem(word)))) continue;
    // Stemming keeps a word's first letter, and comparing that first spares stemming the whole table.
    const isWord = (form: string): boolean => form[0] === word[0] && stem(form) === stem(word);
    const forms = families.find((family) => family.some(isWord)) ?? [word];
    const stems = [...forms.map((form) => stem(form)), ...stemsToFind(word, language)];
    terms.push({ word, stems, weight: framingWords.has(word) ? FRAMING_WEIGHT : 1 });
  }
  return terms;
}
