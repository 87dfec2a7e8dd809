import { foreignStem, isGrammarWord, type Language, languageOf, splitWords, stem } from "@botholomew/base";
import { EVERYDAY_WORDS, SHAPE_WORDS } from "./word-lists.ts";

/** What a text is about: each stem, with a word that it stands for. */
export type Terms = ReadonlyMap<string, string>;

const EVERYDAY_WEIGHT = 0.4;
const [HEAD, TAIL] = [600, 300];

const EVERYDAY = new Set(Array.from(EVERYDAY_WORDS, (word) => stem(word)));

/** What is asked stands at the start or the end of a long prompt. Between them is pasted matter, which matches anything. */
export function subjectOf(prompt: string): string {
  const ends = prompt.length > HEAD + TAIL ? `${prompt.slice(0, HEAD)}\n${prompt.slice(-TAIL)}` : prompt;
  return ends.replace(/\bhttps?:\/\/\S+|<\/?[\w-]+>/g, " ");
}

export function termsOf(text: string): Terms {
  const words = splitWords(text, { unspaced: "pairs" });
  return new Map(tellingWords(words, languageOf(words)).map((word) => [stem(word), word]));
}

/**
 * The terms of an entry, spelt as `asked` spells them wherever the two have a word in common in the entry's language.
 * The parts of a `camelCase` name count only when they are asked for, so that they do not dilute the rest.
 */
export function termsBeside(asked: Terms, text: string): string[] {
  const words = splitWords(text, { unspaced: "pairs" });
  const language = languageOf(words);
  const spelt = new Map(Array.from(asked, ([term, word]) => [foreignStem(word, language) ?? term, term]));
  const termOf = (word: string): string => spelt.get(foreignStem(word, language) ?? "") ?? stem(word);
  const whole = new Set(words);
  const withParts = tellingWords(splitWords(text, { unspaced: "pairs", parts: true }), language);
  return [...new Set(withParts.filter((word) => whole.has(word) || asked.has(termOf(word))).map(termOf))];
}

/** How much a stem says about a text's subject. */
export function weightOf(term: string): number {
  return EVERYDAY.has(term) ? EVERYDAY_WEIGHT : 1;
}

function tellingWords(words: string[], language: Language | null): string[] {
  return words.filter(
    (word) => word.length > 1 && !isGrammarWord(word, language) && !SHAPE_WORDS.has(word) && !/^\d\d?$/.test(word),
  );
}
