import { isGrammarWord, languageOf, splitWords, stem, UNSPACED, wordSet } from "@botholomew/base";
import type { Prompt } from "./store.ts";

const MIN_WORD_LENGTH = 4;
const COMMON_WORDS = wordSet("always like make never want");

export function sharesKeywords(prompt: Prompt, context: string): boolean {
  const wanted = new Set(keywordsOf(context));
  return keywordsOf(`${prompt.name}\n${prompt.title}\n${prompt.body}`).some((word): boolean => wanted.has(word));
}

function keywordsOf(text: string): string[] {
  const words = splitWords(text, { unspaced: "pairs" });
  const language = languageOf(words);
  // In Japanese, hiragana mostly spell grammar.
  const isLongEnough = (word: string): boolean =>
    word.length >= MIN_WORD_LENGTH ||
    (word.length > 1 && word.search(UNSPACED) === 0 && !/\p{sc=Hiragana}/u.test(word));
  return words
    .filter((word): boolean => isLongEnough(word) && !isGrammarWord(word, language) && !COMMON_WORDS.has(word))
    .map((word): string => stem(word));
}
