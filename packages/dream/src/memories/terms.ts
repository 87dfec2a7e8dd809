import { EVERYDAY_WORDS, SHAPE_WORDS } from "./word-lists.ts";

/** What a text is about: each stem, with a word that it stands for. */
export type Terms = ReadonlyMap<string, string>;

/** Letters of scripts that put no spaces between words. Plain ranges compile much faster than Unicode properties. */
const UNSPACED = "\\u0e00-\\u0eff\\u1780-\\u17ff\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af";
const WORD = new RegExp(`([${UNSPACED}]+)|[a-z0-9\\u00df-\\u00f6\\u00f8-\\u0dff\\u1000-\\u177f\\u1e00-\\u1fff]+`, "g");
const EVERYDAY_WEIGHT = 0.4;

const EVERYDAY = new Set(Array.from(EVERYDAY_WORDS, stem));

export function termsOf(text: string): Terms {
  const terms = new Map<string, string>();
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=[a-z])[\u0300-\u036f]+|(?<=[a-z])['’](?=[a-z])/g, "")
    .normalize("NFC");
  for (const [word, unspaced] of folded.matchAll(WORD)) {
    if (unspaced)
      for (let at = 0; at + 1 < word.length; at++) terms.set(word.slice(at, at + 2), word.slice(at, at + 2));
    else if (word.length > 1 && !SHAPE_WORDS.has(word) && !/^\d\d?$/.test(word)) terms.set(stem(word), word);
  }
  return terms;
}

/** How much a stem says about a text's subject. */
export function weightOf(term: string): number {
  return EVERYDAY.has(term) ? EVERYDAY_WEIGHT : 1;
}

function stem(word: string): string {
  return word
    .replace(/(?<=..)ie[sd]$/, "y")
    .replace(/(?<=..[^su])s$/, "")
    .replace(/(?<=.{4})ment$|(?<=...)(?:ing|ed)$/, "")
    .replace(/(?<=...)(?:e|(?<=[st])ion)$/, "")
    .replace(/([a-z])\1$/, "$1");
}
