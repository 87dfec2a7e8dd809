// Orama's English is not Snowball's, and has a fault: it parts "connection" from "connect".
import { stemmer as porter } from "stemmer";
import { isGrammarWord, LATIN, type Language, languageOf, scriptOf } from "./languages.ts";
import snowball from "./snowball.cjs";
import { removeAccents } from "./words.ts";

const MAX_STEMMED_LENGTH = 32;
/** Words recur, and stemming them is most of reading a text. A longer word would keep alive the text that it was cut from. */
const [MOST_KNOWN, LONGEST_KNOWN] = [50_000, 12];
const known = new Map<string, string>();

/** The stem of a lower-case word, with no accents. Cyrillic and Arabic words need no `language`. */
export function stem(word: string, language: Language = "en"): string {
  if (word.length > MAX_STEMMED_LENGTH) return removeAccents(word);
  const own = scriptOf(word) ?? language;
  if (own !== "en") return removeAccents(snowball.stemmers()[own]().stemmer(word) || word);
  let english = known.get(word);
  if (english !== undefined) return english;
  english = porter(removeAccents(word));
  // This is Porter's first algorithm. His second keeps this "y", so "deploys" meets "deployment".
  if (word[english.length - 1] === "y") english = english.replace(/(?<=[aeou])i$/, "y");
  if (word.length <= LONGEST_KNOWN && known.size < MOST_KNOWN) known.set(word, english);
  return english;
}

/**
 * What an index keeps of a word beside its `stem`, if it stands in a text in Latin letters that is not English. A mark
 * keeps it from meeting another language's stem, and the mark's last digit keeps English stemmers off it.
 */
export function foreignStem(word: string, language: Language | null): string | undefined {
  if (!language || !LATIN.includes(language) || !/^[a-z\u00c0-\u024f]{3,32}$/.test(word)) return undefined;
  return isGrammarWord(word, language) ? undefined : `${stem(word, language)}0${language}0`;
}

export function foreignStems(words: readonly string[], language: Language | null = languageOf(words)): string[] {
  return words.flatMap((word): string | string[] => foreignStem(word, language) ?? []);
}

/** The foreign stems that a word of a query may have. Few words cannot tell Spanish from Portuguese, so all are tried. */
export function stemsToFind(word: string, language: Language | null): string[] {
  return language === "en" ? [] : LATIN.flatMap((each): string | string[] => foreignStem(word, each) ?? []);
}
