import { wordsOf } from "./tokens.ts";
import { ASSENT, FUNCTION_WORDS } from "./vocabulary.ts";

/** Words that begin alike for this long count as one: test and testing, deploys and deployment. */
const STEM_LENGTH = 4;
/** So many words with no English one among them are in some other language. */
const WORDS_TO_TELL = 6;
const SCRIPTS = ["Han", "Hiragana", "Hangul", "Cyrillic", "Arabic", "Hebrew", "Devanagari", "Thai", "Greek"].map(
  (name): [string, RegExp] => [name, new RegExp(`\\p{sc=${name}}`, "u")],
);

/** The share of a statement's telling words that the other text has too. One with no such word claims nothing: 1. */
export function sharedWords(statement: string, other: string): number {
  const empty = FUNCTION_WORDS[languageOf(statement)];
  const [own, theirs] = [stems(statement, empty), stems(other, empty)];
  return own.size === 0 ? 1 : [...own].filter((stem) => theirs.has(stem)).length / own.size;
}

/** A name that is the same for two texts in one language. What shows no sign of another is taken for English. */
export function languageOf(text: string): string {
  const script = SCRIPTS.find(([, letter]) => letter.test(text));
  if (script) return script[0];
  const words = wordsOf(text);
  const counts = Object.entries(FUNCTION_WORDS).map(([name, list]) => ({
    name,
    count: words.filter((word) => list.has(word)).length,
  }));
  const best = counts.reduce((first, second) => (second.count > first.count ? second : first));
  if (best.count > 0) return best.name;
  return words.length >= WORDS_TO_TELL || /(?!\p{ASCII})\p{L}/u.test(text) ? "other" : "en";
}

export function isAssent(text: string): boolean {
  const [first = "", second = ""] = wordsOf(text);
  return ASSENT.has(first) || /^(?:(?:please|lets) do|do (?:it|that|so)|lets go|i agree)$/.test(`${first} ${second}`);
}

function stems(text: string, empty: ReadonlySet<string> | undefined): Set<string> {
  const telling = wordsOf(text.replace(/(?<=\p{Ll})\p{Lu}\p{Ll}+/gu, "$& $&")).filter((word) => !empty?.has(word));
  return new Set(
    telling.map((word) =>
      word
        .replace(/(?<=\p{L}{3})(?:ing|ed|es|e)$|(?<=\p{L}{2})s$/u, "")
        .replace(/(\p{L})\1$/u, "$1")
        .slice(0, STEM_LENGTH),
    ),
  );
}
