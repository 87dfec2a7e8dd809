import { languageOf, splitWords } from "@botholomew/base";
import * as other from "../../../core/cues/languages.ts";
import { pattern } from "../../../core/cues/list.ts";
import type { Marker } from "./clauses.ts";
import { isKnown } from "./words.ts";

const GAP = String.raw`[\s,:，：、،]`;
/** "From now on". */
const RULE = pattern`(?<!\p{L})${other.FROM_NOW_ON_SPACED}(?![\p{L}\p{M}])|${other.FROM_NOW_ON_UNSPACED}`;
/** "Remember that", at either end of a sentence. */
const REMEMBER = pattern`
  ^¡?(?:${other.PLEASE}${GAP}+)?(?:
    ${other.REMEMBER_FIRST}(?:(?<=')|(?:${GAP}+${other.PLEASE})?${GAP}+(?:${other.THAT} )?)
    |${other.REMEMBER_UNSPACED}${GAP}*)
  |${GAP}*${other.REMEMBER_LAST}[.!。！।]*$`;
/** Without the words around it, a German, Dutch, Korean or Turkish "that" clause is no sentence. */
const SUBORDINATE = /^dass |^onthoud dat |(?:걸|것을|거|[ğg][ıiuü][mn][ıiuü])$/i;

/** "Remember…" and "from now on…" in languages other than English. The text is "" if nothing follows them. */
export function peelForeign(sentence: string): { text: string; marker: Marker } | null {
  const rest = sentence.replace(REMEMBER, "");
  const isRule = RULE.test(sentence);
  if (rest === sentence && !isRule) return null;
  const isEmpty = rest.replace(RULE, "").replace(/[^\p{L}\p{N}]/gu, "").length < 4;
  const text = isEmpty ? "" : SUBORDINATE.test(rest) || SUBORDINATE.test(sentence) ? sentence : rest;
  return { text: text.replace(/[.!。！]+$/, ""), marker: isRule ? "standing" : "remember" };
}

/** English is full of names and jargon that the dictionary lacks, so unknown words alone prove nothing. */
export function isForeign(sentence: string): boolean {
  if (peelForeign(sentence)) return true;
  const words = splitWords(sentence);
  const unknown = words.filter((word) => !isKnown(word));
  if (unknown.length < 0.4 * words.length) return false;
  if (unknown.some((word) => /[^\P{L}a-z]/u.test(word))) return true;
  const language = languageOf(words);
  // A terse order has no grammar words to go by, as in "Always use pnpm, never npm".
  const [first = "", second = ""] = words;
  return language === null ? !(isKnown(first) && (first.length > 4 || isKnown(second))) : language !== "en";
}
