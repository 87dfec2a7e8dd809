import { stem, wordSet } from "@botholomew/base";
import { assertionOf, keyOf } from "./assertion.ts";
import { memoize } from "./memoize.ts";
import { words } from "./text.ts";

/** What follows one of these in its clause is what is not wanted. */
const NEGATIONS = wordSet(`
  not no never dont doesnt didnt cant cannot wont shouldnt mustnt isnt arent
  avoid avoids stop without instead rather nor neither over than
`);

/** Words that two statements of one thing need not share. */
const FILLER = wordSet(`
  a an the this that these those it its i im ive id me my we weve our us you your they their them user users
  is are was were be been being am do does did have has had will would can could should shall must may might
  to of in on at for with by from as into and or but so if when whenever then there here also too
  please just really very always ever any all every each some now again btw ok okay yeah maybe probably think
  use uses using used want wants like likes prefer prefers need needs make sure remember let lets
`);

/** A statement, prepared for comparing with many others. */
export interface Keywords {
  /** Equal for two statements that certainly say the same. */
  key: string;
  /** The stems that carry its meaning, in order. One that is denied starts with `!`. */
  terms: ReadonlySet<string>;
}

export const keywordsOf: (text: string) => Keywords = memoize(4000, (text) => ({
  key: keyOf(assertionOf(text)),
  terms: signedTermsOf(text),
}));

export function signedTermsOf(text: string): Keywords["terms"] {
  const clauses = text.replace(/(?<=\p{L})['’](?=\p{L})/gu, "").split(/[,;:.!?](?:\s|$)|\n| but | [-–—] /iu);
  const terms = new Set<string>();
  for (const clause of clauses) {
    let sign = "";
    for (const word of words(clause)) {
      if (NEGATIONS.has(word)) sign = "!";
      else if (!FILLER.has(word)) terms.add(sign + stem(word));
    }
  }
  return terms;
}

/** Whether two statements certainly say one thing. Nothing less lets one of them stand for the other. */
export function saySame(first: Keywords, second: Keywords): boolean {
  return first.key === second.key;
}

/**
 * Whether two statements probably say one thing: one adds a little to the other, and keeps its order. That is enough to
 * stop asking a person about it, and never enough to change an entry.
 */
export function resemble(first: Keywords, second: Keywords): boolean {
  if (saySame(first, second)) return true;
  const [fewer, more] = first.terms.size <= second.terms.size ? [first, second] : [second, first];
  if (fewer.terms.size === 0 || fewer.terms.size < 0.65 * more.terms.size) return false;
  return [...more.terms].filter((term) => fewer.terms.has(term)).join() === [...fewer.terms].join();
}

/**
 * Whether two statements may pull different ways: one denies what the other asks for, or they have the same words in
 * another order, or each has its own word in one place. A sentence model finds all such pairs close.
 */
export function mayDiffer(first: Keywords, second: Keywords): boolean {
  if (saySame(first, second)) return false;
  const lacking = (own: Keywords, other: Keywords): string[] =>
    [...own.terms].filter((term) => ![...other.terms].some((each) => isFormOf(term, each)));
  const [left, right] = [lacking(first, second), lacking(second, first)];
  if (left.some((term) => right.includes(term.startsWith("!") ? term.slice(1) : `!${term}`))) return true;
  if (left.length + right.length === 0) return !resemble(first, second);
  if (left.length === 0 || right.length === 0) return false;
  const hasNumber = (terms: string[]): boolean => terms.some((term) => /\d/.test(term));
  return (hasNumber(left) && hasNumber(right)) || Math.max(left.length, right.length) <= first.terms.size - left.length;
}

/** As "doc" is of "documentation". */
function isFormOf(first: string, second: string): boolean {
  const [short, long] = first.length <= second.length ? [first, second] : [second, first];
  return short === long || (/^!?\p{L}{3,}$/u.test(short) && long.startsWith(short));
}

/** The share of the shorter statement's terms that the other has too, from 0 to 1. */
export function sharedTerms(first: Keywords, second: Keywords): number {
  const shared = [...first.terms].filter((term) => second.terms.has(term));
  return shared.length / (Math.min(first.terms.size, second.terms.size) || 1);
}
