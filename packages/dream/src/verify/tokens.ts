import { removeAccents } from "@botholomew/base";
import { spellOut } from "../core/cues/grammar.ts";
import { memoize } from "../core/memoize.ts";
import { respell } from "./vocabulary.ts";

export interface Token {
  /** In lower case, with no accents or apostrophes. */
  word: string;
  start: number;
  end: number;
}

/** In scripts written without spaces, each character is a word. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`;
const WORD = new RegExp(`[${UNSPACED}]|${LETTERS}(?:['’]${LETTERS})*(?:\\+\\+|#)?`, "gu");

export function tokenize(text: string): Token[] {
  return Array.from(text.matchAll(WORD), ({ 0: found, index }) => ({
    word: removeAccents(found.normalize("NFKC").toLowerCase().replace(/['’]/g, "")),
    start: index,
    end: index + found.length,
  }));
}

/** Every rule reads the same few texts. */
export const wordsOf: (text: string) => string[] = memoize(200, (text) => tokenize(text).map(({ word }) => word));

/** The same with contractions spelt out, and one spelling for what has two. */
export function speltWords(text: string): string[] {
  return wordsOf(respell(spellOut(text.replaceAll("’", "'"))));
}
