import { splitWords, stem, sum } from "@botholomew/base";
import { fingerprint } from "../../core/text.ts";
import {
  ASKING,
  FILLER,
  INSISTENCE,
  NEGATION,
  OPENERS,
  OPENING_VERBS,
  ROUTINE,
  SETS_AGAINST,
  TURNING,
} from "./words.ts";

/** The first term of a request against something. It also begins a term that the request sets against its others. */
const AGAINST = "!";

const ROUTINE_WEIGHT = 0.4;
const ALIKE_IN_WORDS = 0.52;

let routineStems: Set<string> | undefined;

export function keyOf(terms: string[]): string {
  return fingerprint(terms.join(" ")).slice(0, 10);
}

/** A request's stems and numbers, sorted. A sentence that asks for nothing, or only for a routine step, has none. */
export function termsOf(sentence: string): string[] {
  // A slash command is a routine, and of a path only the end tells.
  const plain = sentence
    .replace(/(?<!\S)\/\S+|\S*\/(?=[^\s/]+\/\S)|(?<=\w\w)\.[a-z]{2,4}\b/g, " ")
    .replace(/['’]/g, "");
  const all = splitWords(plain, { symbols: true });
  if (!OPENING_VERBS.has(all.find((word) => !OPENERS.has(word)) ?? "") && !ASKING.test(sentence)) return [];
  const turn = all.findIndex((word) => SETS_AGAINST.has(word));
  const signed = all.flatMap((word, at) => {
    if (FILLER.has(word) || /^\D$/.test(word) || NEGATION.test(word)) return [];
    return (turn >= 0 && at > turn ? AGAINST : "") + stem(word);
  });
  const terms = [...new Set(signed)].sort();
  if (NEGATION.test(sentence)) return terms.length > 0 ? [AGAINST, ...terms] : [];
  return terms.some(isDistinctive) || (terms.length > 1 && INSISTENCE.test(sentence)) ? terms : [];
}

/** Whether a request adds little to one whose terms it has. The order in which they arrive does not matter. */
export function alikeInWords(a: string[], b: string[]): boolean {
  const shared = a.filter((term) => term !== AGAINST && b.includes(term));
  if (shared.length < 2 || (a[0] !== AGAINST && !shared.some(isDistinctive))) return false;
  return weightOf(shared) >= ALIKE_IN_WORDS * Math.sqrt(weightOf(a) * weightOf(b));
}

/**
 * Whether what one has and the other lacks is the point: a denial, a number, or one word in place of another. "Tabs for
 * indentation" and "spaces for indentation" are close in meaning.
 */
export function pullApart(a: string[], b: string[]): boolean {
  const [left, right] = [a.filter((term) => !b.includes(term)), b.filter((term) => !a.includes(term))];
  const isSwap = left.length === 1 && right.length === 1;
  const isCrossed = left.some((term) => right.includes(term.startsWith(AGAINST) ? term.slice(1) : AGAINST + term));
  const areNumbered = [left, right].every((terms) => terms.some((term) => /\d/.test(term)));
  return isSwap || isCrossed || areNumbered || [...left, ...right].some((term) => TURNING.test(term));
}

export function hasAll(terms: string[], others: string[]): boolean {
  return others.every((term) => terms.includes(term));
}

function isDistinctive(term: string): boolean {
  routineStems ??= new Set([...ROUTINE].map((word) => stem(word)));
  return !/^!?(?:\d|$)/.test(term) && !routineStems.has(term.replace(AGAINST, ""));
}

function weightOf(terms: string[]): number {
  return sum(terms.map((term) => (isDistinctive(term) ? 1 : term === AGAINST ? 0 : ROUTINE_WEIGHT)));
}
