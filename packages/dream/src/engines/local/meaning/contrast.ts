import { peel } from "../text/clauses.ts";
import { ownWords } from "../text/glosses.ts";
import { seal } from "../text/literals.ts";
import { spellOut, tidy } from "../text/sentences.ts";
import { readWords, termOf, type Word } from "../text/words.ts";
import { CHOICES, type Choice } from "../words/choices.ts";
import { joinCompounds } from "./choice.ts";
import { isAdding, weightyWords } from "./topic.ts";
import { isAmount, sortOf } from "./values.ts";

/** `words` carry what a sentence says, and `own` are those of them that the other sentence lacks. */
export interface Side {
  text: string;
  words: Word[];
  own: Word[];
}

/** A later statement beside a stored fact. */
export interface Contrast {
  newer: Side;
  older: Side;
  /** The sorts of value of which each has its own. */
  sorts: string[];
  /** The known tools or conventions of which each picks another. */
  choice: Choice | undefined;
}

export function contrastOf(later: string, stored: string): Contrast {
  const plainly = (text: string): string => joinCompounds(spellOut(peel(tidy(seal(ownWords(text)))).text));
  const [fresh, old] = [plainly(later), plainly(stored)];
  const [a, b] = [weightyWords(fresh), weightyWords(old)];
  const newer = { text: fresh, words: a, own: lacking(a, b) };
  const older = { text: old, words: b, own: lacking(b, a) };
  const both = (test: (word: Word) => boolean): boolean => newer.own.some(test) && older.own.some(test);
  const sorts = ["amount", "day", "name"].filter((sort) => both((word) => isSpecific(word) && sortOf(word) === sort));
  const choice = CHOICES.find(({ members, everyday }) => !everyday && both(({ plain }) => members.test(plain)));
  return { newer, older, sorts, choice };
}

/** Whether the words show two matters, however near they are in meaning. */
export function areSiblings({ newer, older, sorts, choice }: Contrast): boolean {
  if (choice) {
    // Each says for what its choice holds.
    const narrows = ({ term, plain, tag }: Word): boolean =>
      !choice.implied.map(termOf).includes(term) && !choice.members.test(plain) && tag !== "VERB";
    return newer.own.some(narrows) && older.own.some(narrows);
  }
  // A day does not take the place of a name, and an allergy does not end unless it is mentioned.
  if (sorts.length === 0 && newer.own.some(isSpecific) && older.own.some(isSpecific)) return true;
  if (older.own.length === older.words.length && older.words.slice(0, 1).some(isAdding)) return true;
  // "The access token" and "the refresh token", or "the sprint review" and "the sprint retro".
  const beside = ({ text, own }: Side, step: number): string[] =>
    readWords(text).flatMap((word, at, all) => {
      const isOwn = isAmong(word, own) && !isSpecific(word) && !/(?:ed|[^s]s)$/.test(word.plain);
      return isOwn && all[at + step]?.tag === "NOUN" ? (all[at + step]?.term ?? []) : [];
    });
  return [1, -1].some((step) => beside(newer, step).some((term) => beside(older, step).includes(term)));
}

/** A name, an amount, a day or a piece of code. */
export function isSpecific(word: Word): boolean {
  return word.form !== "common" || isAmount(word);
}

export function lacking(words: Word[], others: Word[]): Word[] {
  return words.filter((word) => !isAmong(word, others));
}

export function isAmong(word: Word, others: Word[]): boolean {
  return others.some(({ term }) => term === word.term);
}
