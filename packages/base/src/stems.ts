import { stemmer as porter } from "@orama/stemmers/english";
import { isGrammarWord, LATIN, type Language, languageOf, scriptOf } from "./languages.ts";
import snowball from "./snowball.cjs";
import { removeAccents } from "./words.ts";

const MAX_STEMMED_LENGTH = 32;

/**
 * The stem of a lower-case word, with no accents. Cyrillic and Arabic words need no `language`. English follows Porter's
 * algorithm, as SQLite's word index does.
 */
export function stem(word: string, language: Language = "en"): string {
  if (word.length > MAX_STEMMED_LENGTH) return removeAccents(word);
  const own = scriptOf(word) ?? language;
  return own === "en" ? porter(removeAccents(word)) : removeAccents(snowball[own][0]().stemmer(word) || word);
}

/** What an index keeps of a text beside each word's `stem`: its stems in its own language, if that is not English. */
export function foreignStems(words: readonly string[]): string[] {
  const language = languageOf(words);
  if (!language || !LATIN.includes(language)) return [];
  return words.flatMap((word) => (isGrammarWord(word, language) ? [] : marked(word, language)));
}

/** The `foreignStems` that a word of a query may have. A query too short to show its language may be in any. */
export function stemsToFind(word: string, language: Language | null): string[] {
  if (language === "en") return [];
  // A few words cannot tell Spanish from Portuguese, or Danish from Norwegian.
  return LATIN.flatMap((each) => marked(word, each));
}

/** The mark keeps a stem from meeting another language's, and its last digit keeps English stemmers off it. */
function marked(word: string, language: Language): string[] {
  return /^[a-z\u00c0-\u024f]{3,32}$/.test(word) ? [`${stem(word, language)}0${language}0`] : [];
}
