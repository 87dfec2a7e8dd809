import { type Language, languageOf, splitWords, stem } from "@botholomew/base";

/** A message's opening shows its language. */
const SAMPLE_CHARACTERS = 400;

export function languageOfMessage(text: string): Language | null {
  return languageOf(splitWords(text.slice(0, SAMPLE_CHARACTERS)));
}

/** `stem`, with a memory of its own so that nothing outlives one search. */
export function createStemmer(): (word: string) => string {
  const stems = new Map<string, string>();
  return (word: string): string => {
    const known = stems.get(word) ?? stem(word);
    stems.set(word, known);
    return known;
  };
}
