import { pattern } from "../words/list.ts";
import { RELATIONS } from "../words/people.ts";
import { PARTS } from "../words/subjects.ts";
import type { Meaning } from "./meaning.ts";

const RELATION = pattern`^${RELATIONS}$`;

export function isSameSubject(a: Meaning, b: Meaning): boolean {
  const isSameSort = a.sorts.length === 0 || b.sorts.length === 0 || a.sorts.some((sort) => b.sorts.includes(sort));
  return (a.subject === b.subject && isSameSort) || isNearDuplicate(a, b);
}

export function saysTheSame(a: Meaning, b: Meaning): boolean {
  return (a.claim === b.claim && isSameSubject(a, b)) || isNearDuplicate(a, b);
}

/**
 * Whether one only adds an adverb to the other, or, in another language, a word in five. A word exchanged for another
 * is never enough: "run the tests first" and "run the linter first" are two rules.
 */
function isNearDuplicate(a: Meaning, b: Meaning): boolean {
  if (a.family === "foreign") return addedTerms(a, b, 0.8) !== null;
  const adverbs = [...a.adverbs, ...b.adverbs];
  return addedTerms(a, b, 0.66)?.every((term) => adverbs.includes(term)) ?? false;
}

/** What the longer has beyond the shorter, if it has all of the shorter and that is a large enough share of it. */
function addedTerms(a: Meaning, b: Meaning, share: number): string[] | null {
  const isBan = a.affirms.length === 0;
  if (a.family !== b.family || a.family === "taste" || a.family === "goal" || isBan !== (b.affirms.length === 0))
    return null;
  const [first, second] = isBan ? [a.denies, b.denies] : [a.affirms, b.affirms];
  const [fewer, more] = first.length <= second.length ? [first, second] : [second, first];
  return fewer.length >= more.length * share && isWithin(fewer, more)
    ? more.filter((term) => !fewer.includes(term))
    : null;
}

/** Whether the newer statement leaves no room for an older one on another subject. */
export function overrules(newer: Meaning, older: Meaning): boolean {
  if (newer.family === "goal" || older.family === "goal") return false;
  // A narrower permission is an exception to a ban, and not the end of it.
  if (older.affirms.length === 0) return isSameSet(older.denies, newer.picks ?? newer.affirms);
  if (!isWithin(newer.denies, older.affirms)) return false;
  // To go off hiking is to go off hiking in the Alps too.
  if (newer.affirms.length === 0 && isSameSet(newer.denies, older.liking?.head ?? [])) return true;
  // To prefer coffee to tea is not to stop liking tea.
  if (older.liking)
    return isSameSet(newer.denies, older.affirms) && (newer.affirms.length === 0 || older.liking.ranked);
  if (newer.affirms.length === 0) return isWithin(older.picks ?? older.affirms.slice(0, 1), newer.denies);
  // "Use Biome instead of ESLint" ends "use ESLint", unless the two speak of different places.
  const [here, there] = [newer.affirms.slice(1), older.affirms.filter((term) => !newer.denies.includes(term))];
  return (
    newer.denies.includes(older.affirms[0] ?? "") &&
    (here.length === 0 || there.length === 0 || here.some((term) => there.includes(term)))
  );
}

/** Whether they speak of different people, parts or places, as "tabs in Go" and "spaces in Python" do. */
export function holdApart(newer: Meaning, older: Meaning): boolean {
  const own = (a: Meaning, b: Meaning): string[] => a.words.filter((word) => !b.words.includes(word));
  const [here, there] = [newer.places, older.places];
  if (
    newer.naming ||
    older.naming ||
    (here.length > 0 && there.length > 0 && !here.some((place) => there.includes(place)))
  )
    return true;
  const added = own(newer, older);
  return added.some((word) => PARTS.has(word)) || [...added, ...own(older, newer)].some((word) => RELATION.test(word));
}

/** "Run the tests first" and "run the linter first": near in meaning, and two things all the same. */
export function isOneWordApart(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const [extra, missing] = [[...a].filter((term) => !b.has(term)).length, [...b].filter((term) => !a.has(term)).length];
  return extra > 0 && missing > 0 && Math.max(extra, missing) <= 2 && a.size - extra >= Math.max(extra, missing);
}

/** Whether there is a part, and all of it is in the whole. */
export function isWithin(part: string[], whole: string[]): boolean {
  return part.length > 0 && part.every((term) => whole.includes(term));
}

function isSameSet(a: string[], b: string[]): boolean {
  return a.length === b.length && isWithin(a, b);
}

export function termsOf({ affirms, denies }: Meaning): string[] {
  return [...new Set([...affirms, ...denies])];
}
