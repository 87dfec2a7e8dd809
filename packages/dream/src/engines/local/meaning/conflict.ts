import { gistOf } from "../../../domain/likeness.ts";
import { ownWords } from "../text/glosses.ts";
import { seal } from "../text/literals.ts";
import { spellOut, tidy } from "../text/sentences.ts";
import { isContent, readWords, termOf, type Word } from "../text/words.ts";
import { CHOICES, type Choice } from "../words/choices.ts";
import { FROM_NOW_ON } from "../words/cues.ts";
import { pattern } from "../words/list.ts";
import { RELATIONS } from "../words/people.ts";
import { CHANGE_WORDS, PARTS } from "../words/subjects.ts";
import { joinCompounds } from "./choice.ts";
import type { Meaning } from "./meaning.ts";
import { weightyWords } from "./topic.ts";
import { isAmount, sortOf } from "./values.ts";

/** How two statements disagree, if they are about one thing. */
export interface Conflict {
  /** Each picks another of the same known tools, one denies the other, or each has its own value of one sort. */
  type: "choice" | "denial" | "name" | "amount" | "day";
  /** The newer statement's words, then the older one's. */
  values: [string, string];
  topics: [string, string];
  /** The share of the newer statement's subject that the older one does not name. 0 for a command, or the speaker. */
  novelty: number;
  /** The share of the shorter topic's words that are in the other. */
  overlap: number;
}

const CHANGE = pattern`\b(?:${CHANGE_WORDS}|${FROM_NOW_ON})\b`;
const CHANGES = new RegExp(CHANGE.source, "giu");
const RELATION = pattern`^${RELATIONS}$`;
const LONGEST_SUBJECT = 6;

export function saysItChanged(text: string): boolean {
  return CHANGE.test(spellOut(tidy(text)));
}

/** Null if both can hold: they speak of different people or parts, or nothing in them is opposed. */
export function conflictOf(newer: string, older: string): Conflict | null {
  const [fresh, old] = [plainly(newer), plainly(older)];
  const [first, second] = [weightyWords(fresh.replace(CHANGES, ",")), weightyWords(old.replace(CHANGES, ","))];
  const [own, other] = [lacking(first, second), lacking(second, first)];
  const choice = CHOICES.find((each) => picks(each, own, first) && picks(each, other, second));
  const implied = new Set(choice?.implied.map(termOf));
  const isForeign = (word: Word): boolean => own.some(({ term }) => term === word.term) && !implied.has(word.term);
  const subject = subjectOf(fresh).filter(({ plain }) => !choice?.members.test(plain));
  const novelty = subject.filter(isForeign).length / (subject.length || 1);
  if ([...own, ...other].some(({ plain }) => RELATION.test(plain))) return null;
  if (own.some((word) => PARTS.has(word.plain) && !implied.has(word.term))) return null;

  // Where each says for what it holds, or each has two names of its own, there are two subjects.
  const narrows = (word: Word): boolean =>
    !implied.has(word.term) && !choice?.members.test(word.plain) && word.tag !== "VERB";
  const isName = (word: Word): boolean => isValue(word) && !isAmount(word);
  if ([own, other].every((words) => (choice ? words.some(narrows) : words.filter(isName).length > 1))) return null;

  const sort = own
    .filter(isValue)
    .map(sortOf)
    .find((each) => other.filter(isValue).map(sortOf).includes(each));
  const type = choice ? "choice" : isDenied(newer, older) ? "denial" : sort;
  if (!type) return null;
  const text = (words: Word[]): string => words.map(({ plain }) => plain).join(" ");
  const valueIn = (words: Word[]): string => text(words.filter((word) => isValue(word) && sortOf(word) === type));
  const topicIn = (words: Word[], only: Word[]): Word[] =>
    words.filter((word) => !isAmount(word) && !(only.includes(word) && isValue(word) && sortOf(word) === type));
  const [a, b] = [topicIn(first, own), topicIn(second, other)];
  const overlap = (a.length - lacking(a, b).length) / (Math.min(a.length, b.length) || 1);
  return { type, values: [valueIn(own), valueIn(other)], topics: [text(a), text(b)], novelty, overlap };
}

/** "Tabs in Go" and "spaces in Python" hold in different places, and a prefix is no suffix. */
export function isNarrowedApart(a: Meaning, b: Meaning): boolean {
  if (a.naming || b.naming) return true;
  return a.places.length > 0 && b.places.length > 0 && !a.places.some((place) => b.places.includes(place));
}

/** "Run the tests first" and "run the linter first": near in meaning, and two things all the same. */
export function isOneWordApart(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const [extra, missing] = [[...a].filter((term) => !b.has(term)).length, [...b].filter((term) => !a.has(term)).length];
  return extra > 0 && missing > 0 && Math.max(extra, missing) <= 2 && a.size - extra >= Math.max(extra, missing);
}

function plainly(content: string): string {
  return joinCompounds(spellOut(tidy(seal(ownWords(content)))));
}

/** The words before the verb, unless the sentence is a command or about the speaker. */
function subjectOf(text: string): Word[] {
  const words = readWords(text.replace(/^[^,;]*[,;] /, "")).slice(0, LONGEST_SUBJECT);
  const verb = words.findIndex(
    ({ tag, plain }, at) =>
      tag === "AUX" || plain === "now" || (tag === "VERB" && !/^(?:the|my|our)$/.test(words[at - 1]?.plain ?? "")),
  );
  const before = words.slice(0, Math.max(0, verb));
  return before.some(({ plain }) => /^(?:i|we|you|always|never|everything)$/.test(plain))
    ? []
    : before.filter(isContent);
}

function picks({ members, everyday, implied }: Choice, only: Word[], all: Word[]): boolean {
  const isMeant = !everyday || all.some(({ term }) => implied.map(termOf).includes(term));
  return isMeant && only.some(({ plain }) => members.test(plain));
}

function lacking(words: Word[], others: Word[]): Word[] {
  return words.filter((word) => !others.some(({ term }) => term === word.term));
}

function isDenied(newer: string, older: string): boolean {
  const [first, second] = [gistOf(newer).terms, gistOf(older).terms];
  const opposite = (term: string): string => (term.startsWith("!") ? term.slice(1) : `!${term}`);
  const isOpposed = (term: string): boolean => first.has(opposite(term)) && !first.has(term);
  return [...second].filter(isOpposed).length * 2 >= second.size && second.size > 0;
}

function isValue(word: Word): boolean {
  return word.form !== "common" || isAmount(word);
}
