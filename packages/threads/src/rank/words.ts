import { type Language, languageOf, splitWords } from "@botholomew/base";

/** A message's opening shows its language. */
const SAMPLE_CHARACTERS = 400;

export function languageOfMessage(text: string): Language | null {
  return languageOf(splitWords(text.slice(0, SAMPLE_CHARACTERS)));
}
