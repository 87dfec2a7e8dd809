import type { Entry } from "@botholomew/knowledge";
import { type Assertion, assertionOf, differenceOf } from "./assertion.ts";
import { signedTermsOf } from "./likeness.ts";
import { compareText } from "./text.ts";

/** Two entries that may not both hold. Code cannot tell, so both stand until a person or a model settles it. */
export interface Conflict<T> {
  older: T;
  newer: T;
}

/** An entry, or what may become one. */
interface Stated extends Dated, Pick<Entry, "content" | "change_note" | "created_at"> {
  kind: string | null;
}

interface Dated {
  as_of: string;
  evidence: { sequence: number }[];
}

interface Compared<T> {
  entry: T;
  assertion: Assertion;
  terms: ReadonlySet<string>;
  /** Equal for the same words in any order. */
  sorted: string;
}

/** The note on an entry that a person has kept although a newer one seemed to say otherwise. */
export const KEPT_BESIDE = "Kept beside a newer entry";

const KINDS = ["instruction", "preference", "decision", "fact", "goal"];
const LONGEST = 400;
/** How many of the latest entries with a word or a frame in common are compared. */
const MOST_PER_KEY = 20;
/** A word that shows that a statement's subject has ended. A plural looks the same, which errs towards a conflict. */
const VERB = /^(?:I|are|were|have|had|use|will|can|\p{L}+(?:s|ed))$/iu;
/** After these, one more thing adds to the others. */
const ADDS = /\b(?:run|add|include|check|read|update|mention|cc|like|support|allergic to)$/i;
const INSTEAD = /\b(?:instead|rather than)\b/i;

/** For each entry, the latest earlier one that it may contradict. Give it the current entries of one scope. */
export function findConflicts<T extends Stated>(entries: readonly T[]): Conflict<T>[] {
  const byKey = new Map<string, Compared<T>[]>();
  const compared = entries.filter(({ kind, content }) => KINDS.includes(kind ?? "") && content.length <= LONGEST);
  return compared.sort(oldestFirst).flatMap((entry) => {
    const terms = signedTermsOf(entry.content);
    const assertion = assertionOf(entry.content);
    const own = { entry, assertion, terms, sorted: assertion.terms.toSorted().join() };
    const earlier = (keys: string[]): Compared<T>[] => [
      ...new Set(keys.flatMap((key) => byKey.get(key)?.slice(-MOST_PER_KEY) ?? [])),
    ];
    const [frames, opening] = [framesOf(own), `${assertion.terms[0]} …`];
    const rivals = [
      ...earlier([...terms].map(opposite)).filter((other) => areOpposed(own, other)),
      ...(INSTEAD.test(entry.content) ? earlier([opening]) : []).filter((other) => takesPlaceOf(own, other)),
      ...earlier(frames).filter((other) => areVariants(own, other)),
    ];
    for (const key of new Set([opening, ...frames, ...terms])) if (!byKey.get(key)?.push(own)) byKey.set(key, [own]);
    const older = rivals
      .map((rival) => rival.entry)
      .sort(oldestFirst)
      .at(-1);
    const isSettled = older?.change_note === KEPT_BESIDE && older.created_at >= entry.created_at;
    return older && !isSettled ? [{ older, newer: entry }] : [];
  });
}

/** Moves each entry that may overrule another ahead of it, so that no budget lets the older be given alone. */
export function rivalsFirst<T extends Entry>(entries: T[], conflicts: Conflict<T>[]): T[] {
  const withRivals = (entry: T): T[] => [
    ...conflicts.filter(({ older }) => older === entry).flatMap(({ newer }) => withRivals(newer)),
    entry,
  ];
  return [...new Set(entries.flatMap(withRivals))];
}

/** Messages of one moment keep the order in which they were logged. */
export function oldestFirst(a: Dated, b: Dated): number {
  return compareText(a.as_of, b.as_of) || (a.evidence.at(-1)?.sequence ?? 0) - (b.evidence.at(-1)?.sequence ?? 0);
}

/** One denies what the other asks for, and they are mostly about the same things. */
function areOpposed<T>({ terms: first }: Compared<T>, { terms: second }: Compared<T>): boolean {
  const opposed = [...first].filter((term) => second.has(opposite(term))).length;
  const shared = opposed + [...first].filter((term) => second.has(term)).length;
  return 2 * shared >= Math.max(first.size, second.size) && 3 * shared >= 2 * Math.min(first.size, second.size);
}

/** Both begin with one verb. "Use vitest instead of jest" names what it replaces, and "indent with tabs instead" does not. */
function takesPlaceOf<T>(newer: Compared<T>, older: Compared<T>): boolean {
  if (newer.assertion.negated || older.assertion.negated) return false;
  const { words, terms } = newer.assertion;
  if (words.at(-1) === "instead") return terms[1] === older.assertion.terms[1];
  return [...newer.terms].some((term) => term.startsWith("!") && older.terms.has(opposite(term)));
}

/**
 * A statement shares one of these with each of its variants: its words in any order, its first half, or its first word
 * and last half. A variant may be a word longer, so each half comes in two lengths.
 */
function framesOf<T>({ assertion: { terms }, sorted }: Compared<T>): string[] {
  const halves = [terms.length, terms.length + 1].map((length) => Math.max(1, Math.floor((length - 1) / 2)));
  const framed = halves.flatMap((half) => [`${terms.slice(0, half)} …`, `${terms[0]} … ${terms.slice(-half)}`]);
  return [...new Set([`${terms[0]} ${sorted}`, ...framed])];
}

/** They begin alike, and then have other words in one place, or the same words in another order. Two bans never clash. */
function areVariants<T extends Stated>(
  { assertion: a, sorted, entry }: Compared<T>,
  { assertion: b, sorted: other }: Compared<T>,
): boolean {
  if (a.negated || b.negated) return false;
  const { before, first, second, after } = differenceOf(a, b);
  if (first.length === 0 || second.length === 0) return false;
  if (sorted === other) return true;
  // "Table 3 seats four" and "Table 7 seats four" are about two things.
  const isSubject = !before.some((word) => VERB.test(word)) && after.slice(0, -1).some((word) => VERB.test(word));
  if (entry.kind === "fact" && isSubject) return false;
  const longest = Math.max(first.length, second.length);
  return longest <= Math.min(2, before.length + after.length) && !ADDS.test(before.join(" "));
}

function opposite(term: string): string {
  return term.startsWith("!") ? term.slice(1) : `!${term}`;
}
