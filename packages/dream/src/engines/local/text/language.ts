import {
  FOREIGN_FUNCTION_WORDS,
  FROM_NOW_ON_SPACED,
  FROM_NOW_ON_UNSPACED,
  NEGATIONS,
  PLEASE,
  REMEMBER_FIRST,
  REMEMBER_LAST,
  REMEMBER_UNSPACED,
  THAT,
} from "../words/languages.ts";
import { pattern } from "../words/list.ts";
import { isKnown } from "./words.ts";

const GAP = String.raw`[\s,:，：、،]`;
/** Links and paths, whose parts are words of no language. */
const ADDRESSES = /(?<!\S)[!-~]*[/@][!-~]*/g;
const POLITENESS = pattern`${PLEASE}`;

/** "From now on", in a language other than English. */
export const FOREIGN_RULE = pattern`(?<!\p{L})${FROM_NOW_ON_SPACED}(?![\p{L}\p{M}])|${FROM_NOW_ON_UNSPACED}`;

/** "Remember that", at either end of a sentence. */
export const FOREIGN_REMEMBER = pattern`
  ^¡?(?:${PLEASE}${GAP}+)?(?:
    ${REMEMBER_FIRST}(?:(?<=')|(?:${GAP}+${PLEASE})?${GAP}+(?:${THAT} )?)
    |${REMEMBER_UNSPACED}${GAP}*)
  |${GAP}*${REMEMBER_LAST}[.!。！।]*$`;

const segmenter = new Intl.Segmenter("und", { granularity: "word" });

/** Whether the text is in some language other than English. */
export function isForeign(text: string): boolean {
  if (FOREIGN_RULE.test(text)) return true;
  const words =
    text
      .replace(ADDRESSES, "")
      .toLowerCase()
      .match(/[\p{L}\p{M}]+/gu) ?? [];
  const otherScript = text.match(/[^\P{L}\p{Script=Latin}]/gu)?.length ?? 0;
  if (otherScript * 2 > words.filter(isKnown).join("").length) return true;
  // English is full of names and jargon that the dictionary lacks, so unknown words alone prove nothing.
  const unknown = words.filter((word) => !isKnown(word));
  const isMarked = (word: string): boolean => FOREIGN_FUNCTION_WORDS.has(word) || NEGATIONS.has(word);
  const isAccented = /(?<![\p{L}\p{M}])\p{Ll}*[^\P{Ll}a-z]/u.test(text);
  const isMostlyUnknown =
    unknown.length > Math.max(2, words.length * 0.7) && words.some((word) => FOREIGN_FUNCTION_WORDS.has(word));
  const hasSigns = isAccented || isMostlyUnknown || unknown.some(isMarked) || words.filter(isMarked).length > 1;
  return hasSigns && unknown.length >= words.length * 0.4;
}

/** The words of a sentence in any script, without its markers and function words. */
export function foreignWords(text: string): string[] {
  const bare = text.replace(FOREIGN_REMEMBER, "").replace(FOREIGN_RULE, " ").replace(POLITENESS, " ");
  const segments = [...segmenter.segment(bare.toLowerCase().normalize("NFKC"))];
  const words = segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
  return [...new Set(words.filter((word) => !FOREIGN_FUNCTION_WORDS.has(word)))];
}
