import { splitWords, stem } from "@botholomew/base";
import { fingerprint } from "../../core/text.ts";
import { ASKING, FILLER, INSISTENCE, NEGATION, OPENERS, OPENING_VERBS, ROUTINE } from "./words.ts";

/** The first term of a request against something. */
export const AGAINST = "!";

let routineStems: Set<string> | undefined;

export function keyOf(terms: string[]): string {
  return fingerprint(terms.join(" ")).slice(0, 10);
}

/** A request's stems, sorted. A sentence that asks for nothing, or only for a routine step, has none. */
export function termsOf(sentence: string): string[] {
  // A slash command is a routine, and of a path only the end tells.
  const all = splitWords(sentence.replace(/(?<!\S)\/\S+|\S*\/(?=\S)/g, " ").replace(/['’]/g, ""), { symbols: true });
  const against = NEGATION.test(sentence);
  if (!OPENING_VERBS.has(all.find((word) => !OPENERS.has(word)) ?? "") && !ASKING.test(sentence)) return [];
  const telling = all.filter(
    (word) => word.length > 1 && !FILLER.has(word) && !/^\d/.test(word) && word !== "no" && !NEGATION.test(word),
  );
  const stems = [...new Set(telling.map((word) => stem(word)))].sort();
  if (against) return stems.length > 0 ? [AGAINST, ...stems] : [];
  return stems.some(isDistinctive) || (stems.length > 1 && INSISTENCE.test(sentence)) ? stems : [];
}

export function isDistinctive(term: string): boolean {
  routineStems ??= new Set([...ROUTINE].map((word) => stem(word)));
  return term !== AGAINST && !routineStems.has(term);
}
