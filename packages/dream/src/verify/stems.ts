import { hasStemmer, removeAccents, splitWords, stem } from "@botholomew/base";
import { memoize } from "../core/memoize.ts";
import { wordsOf } from "./tokens.ts";
import {
  ABBREVIATIONS,
  ASSENT,
  ASSENTING,
  DENIALS,
  FUNCTION_WORDS,
  LIGHT_WORDS,
  NEGATIONS,
  PICK,
} from "./vocabulary.ts";

/** So many words with no English one among them are in some other language. */
const WORDS_TO_TELL = 6;
const SCRIPTS = ["Han", "Hiragana", "Hangul", "Cyrillic", "Arabic", "Hebrew", "Devanagari", "Thai", "Greek"].map(
  (name): [string, RegExp] => [name, new RegExp(`\\p{sc=${name}}`, "u")],
);

/** The share of a statement's telling words that the other text has too. One with no such word claims nothing: 1. */
export function sharedWords(statement: string, other: string): number {
  const language = languageOf(statement);
  const [own, theirs] = [stemsOf(statement, language), stemsOf(other, language)];
  return own.length === 0 ? 1 : shareOf(own, theirs);
}

/** The share of some stems that have kin among others. Of none, it is 0. */
export function shareOf(stems: string[], others: string[]): number {
  return stems.filter((each) => hasKin(each, others)).length / Math.max(1, stems.length);
}

/** A name that is the same for two texts in one language. What shows no sign of another is taken for English. */
export const languageOf: (text: string) => string = memoize(200, (text) => {
  const script = /\P{ASCII}/u.test(text) && SCRIPTS.find(([, letter]) => letter.test(text));
  if (script) return script[0];
  const words = wordsOf(text);
  const counts = Object.values(FUNCTION_WORDS).map((list) => words.filter((word) => list.has(word)).length);
  const most = Math.max(...counts);
  if (most > 0) return Object.keys(FUNCTION_WORDS)[counts.indexOf(most)] ?? "en";
  return words.length >= WORDS_TO_TELL || /(?!\p{ASCII})\p{L}/u.test(text) ? "other" : "en";
});

/** Whether a reply accepts a proposal, or picks one of its options. */
export function isAssent(text: string): boolean {
  const words = wordsOf(text);
  return (
    ASSENT.has(words[0] ?? "") ||
    ASSENTING.test(words.join(" ")) ||
    PICK.test(text) ||
    /^\s*(?:👍|👌|✅|\+1)/u.test(text)
  );
}

/** The different stems of a text's telling words. */
export function stemsOf(text: string, language: string): string[] {
  return stemmerFor(language)(text);
}

/** The rules ask for the same few texts, and for each of their words, many times over. */
const stemmerFor: (language: string) => (text: string) => string[] = memoize(50, (language) =>
  memoize(2000, (text) => {
    const words = splitWords(text.replace(/(?<=\p{L})['’](?=\p{L})/gu, ""), { parts: true });
    const telling = words.filter((word) => !FUNCTION_WORDS[language]?.has(removeAccents(word)));
    const isForeign = language !== "en" && hasStemmer(language);
    return [...new Set(telling.map((word) => stem(word, isForeign ? language : "en")))];
  }),
);

/** The stems of what a text or its words are about, less those that only carry an order or deny it. */
export function subjectOf(text: string | string[], language: string): string[] {
  const words = typeof text === "string" ? wordsOf(text) : text;
  return stemsOf(words.filter((word) => !LIGHT_WORDS.has(word) && !isDenial(word)).join(" "), language);
}

export function isDenial(word: string): boolean {
  return NEGATIONS.has(word) || DENIALS.has(word);
}

export function hasKin(stem: string, others: string[]): boolean {
  return others.some((other) => areKin(stem, other));
}

/**
 * People shorten words (config, configuration), and stems of one family may end differently (describe, description).
 * Words that only begin alike (commit, comment) are not kin.
 */
function areKin(first: string, second: string): boolean {
  const [short, long] = first.length <= second.length ? [first, second] : [second, first];
  if (short.length < 4 && !ABBREVIATIONS.has(short)) return short === long;
  return long.startsWith(short.length > 5 ? short.slice(0, -1) : short);
}
