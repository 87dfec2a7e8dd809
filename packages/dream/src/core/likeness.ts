import { FILLER, NEGATIONS } from "./likeness-words.ts";
import { wording, words } from "./text.ts";

/** A statement, prepared for comparing with many others. */
export interface Gist {
  wording: string;
  /** The stems that carry its meaning. One that is denied starts with `!`. */
  terms: ReadonlySet<string>;
}

export function gistOf(text: string): Gist {
  const clauses = text.replace(/(?<=\p{L})['’](?=\p{L})/gu, "").split(/[,;:.!?](?:\s|$)|\n| but | [-–—] /iu);
  const terms = clauses.flatMap((clause) => {
    const all = words(clause.normalize("NFC"));
    const denial = all.findIndex((word) => NEGATIONS.has(word));
    return all.flatMap((word, index) =>
      FILLER.has(word) || NEGATIONS.has(word) ? [] : [`${denial >= 0 && index > denial ? "!" : ""}${stem(word)}`],
    );
  });
  return { wording: wording(text), terms: new Set(terms) };
}

/**
 * Whether two statements say one thing, going by their words. One may add a little to the other, but where each has a
 * word that the other lacks, that word may be the point: tabs or spaces, 20 or 22.
 */
export function saySame(first: Gist, second: Gist): boolean {
  if (first.wording === second.wording) return true;
  const [fewer, more] = first.terms.size <= second.terms.size ? [first, second] : [second, first];
  if (fewer.terms.size === 0 || fewer.terms.size < 0.65 * more.terms.size) return false;
  return countShared(fewer, more) === fewer.terms.size;
}

/**
 * Whether closeness in meaning may be taken for sameness. A sentence model finds opposites close, and so too a
 * statement and the same with another value in it.
 */
export function mayBeSame(first: Gist, second: Gist): boolean {
  const lacking = (own: Gist, other: Gist): string[] =>
    [...own.terms].filter((term) => ![...other.terms].some((each) => isFormOf(term, each)));
  const [left, right] = [lacking(first, second), lacking(second, first)];
  if (left.some((term) => right.includes(term.startsWith("!") ? term.slice(1) : `!${term}`))) return false;
  if (left.length === 0 || right.length === 0) return true;
  const hasNumber = (terms: string[]): boolean => terms.some((term) => /\d/.test(term));
  return !(hasNumber(left) && hasNumber(right)) && Math.max(left.length, right.length) > first.terms.size - left.length;
}

/** As "doc" is of "documentation". */
function isFormOf(first: string, second: string): boolean {
  const [short, long] = first.length <= second.length ? [first, second] : [second, first];
  return short === long || (/^!?\p{L}{3,}$/u.test(short) && long.startsWith(short));
}

/** The share of the shorter statement's terms that the other has too, from 0 to 1. */
export function sharedTerms(first: Gist, second: Gist): number {
  return countShared(first, second) / (Math.min(first.terms.size, second.terms.size) || 1);
}

function countShared(first: Gist, second: Gist): number {
  let shared = 0;
  for (const term of first.terms) if (second.terms.has(term)) shared++;
  return shared;
}

function stem(word: string): string {
  return word
    .replace(/(?<=\p{L}{2})ies$/u, "y")
    .replace(/(?<=\p{L}{3})(?:ing|ed|(?<!s)s)$/u, "")
    .replace(/(?<=\p{L}{3})e$/u, "")
    .replace(/(?<=\p{L}{2})(\p{L})\1$/u, "$1");
}
