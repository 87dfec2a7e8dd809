import snowball from "./snowball.cjs";
import { removeAccents, wordSet } from "./words.ts";

/** The languages that have a stemmer, by their ISO 639-1 codes. */
export type Language = "en" | keyof typeof snowball.grammar;

/** Those written in Latin letters, besides English. On a tie the earlier, which more people speak, is chosen. */
export const LATIN: readonly Language[] = ["es", "pt", "fr", "de", "it", "tr", "nl", "sv", "da", "fi", "no"];

/** In prose about two words in five are grammar. Code and names hold a few by chance. */
const MIN_GRAMMAR = { words: 2, share: 0.15 };
/** Other languages have a few English grammar words of their own, such as "was" and "in", but seldom this share. */
const PLAIN_ENGLISH = 0.3;
const SAMPLE_WORDS = 60;

const ENGLISH = wordSet(`
  a about above after again against ago all also am an and any anything are aren as at be because been before being below
  between both but by can could couldn d did didn do does doesn doing don done down during each else ever few for from
  further had hadn has hasn have haven having he her here hers herself him himself his how i if in into is isn it its itself
  just ll m many may me might mine more most much must my myself no nor not now of off on once only or other our ours ourselves
  out over own please re s same shall she should shouldn so some something such t than that the their theirs them themselves
  then there these they this those through to too under until up us ve very was wasn we were weren what when where whether
  which while who whom whose why will with would wouldn you your yours yourself yourselves`);

/** Grammar in some language, but a subject wherever programs are talked of. */
const TECHNICAL = wordSet("ai bin ci dom io man min os ram todo ui var vi");

const grammar = new Map<Language, ReadonlySet<string>>([["en", ENGLISH]]);

export function hasStemmer(name: string): name is Language {
  return name === "en" || Object.hasOwn(snowball.grammar, name);
}

/** Whether a word gives a sentence in that language, or in English, its shape rather than its subject. */
export function isGrammarWord(word: string, language: Language | null = "en"): boolean {
  return ENGLISH.has(word) || grammarOf(scriptOf(word) ?? language ?? "en").has(removeAccents(word));
}

/** The language of some words, by their grammar or script. Null if they show none, as keywords and code do not. */
export function languageOf(words: readonly string[]): Language | null {
  const sample = [...new Set(words.slice(0, SAMPLE_WORDS).map(removeAccents))];
  const count = (language: Language): number => {
    const known = grammarOf(language);
    return sample.filter((word) => word.length > 1 && known.has(word)).length;
  };
  const english = count("en");
  // Most text is plainly English, and then no other list is loaded.
  if (english > PLAIN_ENGLISH * sample.length && english >= MIN_GRAMMAR.words) return "en";
  const counts = LATIN.map(count);
  const most = Math.max(...counts);
  if (english > most) return "en";
  if (most > english && most >= Math.max(MIN_GRAMMAR.words, MIN_GRAMMAR.share * sample.length))
    return LATIN[counts.indexOf(most)] ?? null;
  return sample.map(scriptOf).find(Boolean) ?? null;
}

/** The language that a word's own letters give away. */
export function scriptOf(word: string): "ru" | "ar" | null {
  const code = word.charCodeAt(0);
  if (code >= 0x400 && code <= 0x4ff) return "ru";
  return code >= 0x600 && code <= 0x6ff ? "ar" : null;
}

function grammarOf(language: Language): ReadonlySet<string> {
  let words = grammar.get(language);
  if (!words && language !== "en") {
    const { stopwords } = snowball.grammar[language]();
    words = new Set(stopwords.map(removeAccents).filter((word) => !TECHNICAL.has(word)));
    grammar.set(language, words);
  }
  return words ?? ENGLISH;
}
