import { removeAccents } from "@botholomew/base";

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

export function wordsOf(text: string): string[] {
  return tokenize(text).map(({ word }) => word);
}
