import type { Taste } from "../text/taste.ts";
import { isContent, readWords, type Word } from "../text/words.ts";
import { GOAL_NOUNS, GOAL_VERBS, WISHES } from "../words/goals.ts";
import { pattern } from "../words/list.ts";
import { ADDING_WORDS, EVERYWHERE, LIGHT_MODIFIERS, LIGHT_VERBS, PLACING_VERBS } from "../words/subjects.ts";
import { stanceOf } from "./stance.ts";
import { isAmount, isValue } from "./values.ts";

/** To like Miles Davis records is to like Miles Davis. */
const WORKS = /^(?:films|movies|books|novels|music|songs|albums|records)$/;
/** After "my favourite colour is", everything is the value. */
const ATTRIBUTE = /^(?:my|our|the) .*\b(?:favou?rite|preferred|go-to|default)\b.*?(?= (?:is|are|has to be) )/i;
const DEADLINE = / (?:by|before|in) (?:the end of |the week of )?(?:\d{4}\S*|\p{Lu}\w+ \d{4})| some ?day/gu;
/** Kept in a name, since "tests-before-committing" reads better than "tests-committing". */
const LINK = /^(?:before|after|without)$/;

/** The words that call something a goal. */
const AIMING = pattern`^(?:Done \([\d-]+\): |.*?\b${GOAL_NOUNS}\b(?: (?:for|this|next|by) [\w ]{2,25}?| now)?(?: is(?: now)?|:| of|(?= to ))
  \s(?:to )?|(?:this \w+,? )?(?:I|we) (?:\w+ ){0,2}?${WISHES} )`;

/** A name after one of these says where a rule holds. */
const PLACE = /\b(?:in|for) (\p{Lu}[\w+#]*)/gu;

export function placesIn(text: string): string[] {
  return /\b(?:use|prefer|always|never|write|run)\b/i.test(text)
    ? [...text.matchAll(PLACE)].map(([, name = ""]) => name)
    : [];
}

/** What a goal aims at. */
export function aimOf(content: string): string {
  return content.replace(AIMING, "");
}

/** The words that carry what a text says. */
export function weightyWords(text: string): Word[] {
  return readWords(text).filter(isWeighty);
}

/** Parts the words that name what a rule or fact is about from those of its value. */
export function topicOf(text: string, options: { keepValues: boolean }): { topic: Word[]; values: Word[] } {
  const words = readWords(ATTRIBUTE.exec(text)?.[0] ?? text.replace(/ in the week of [\d-]+/, ""));
  const weighty = words.filter(isWeighty);
  const addsUp = options.keepValues || words.some(adds);
  const values = addsUp ? [] : weighty.filter((word) => isValue(words, words.indexOf(word)));
  const named = weighty.filter((word, at) => !values.includes(word) && (at === 0 || !onlyPlaces(word, words)));
  const [first, last] = [named[0], named.at(-1)];
  if (!first || !last)
    return {
      topic: [weighty.filter((word) => !isAmount(word)), weighty].find(({ length }) => length > 0) ?? [],
      values: [],
    };
  const span = words.slice(words.indexOf(first), words.indexOf(last) + 1);
  return { topic: span.filter((word) => named.includes(word) || LINK.test(word.plain)), values };
}

/** What is liked: a title, the person whose work it is, or else the whole phrase. */
export function tasteTopic({ ranked, object }: Taste): Word[] {
  const phrase = `${ranked ? "prefer" : "like"} ${object}`;
  const words = readWords(stanceOf(phrase).favoured || phrase)
    .slice(1)
    .filter(isContent);
  const title = words.find(({ form }) => form === "literal");
  if (title) return [title];
  const owner = words.findIndex(({ possessive, form }) => possessive && form === "name");
  if (owner !== -1) return words.slice(0, owner + 1);
  const maker = words.filter(({ plain }) => !WORKS.test(plain));
  return maker.length > 1 && maker.every(({ form }) => form === "name") ? maker : words;
}

/** What a goal is about. "Walk 6,000 steps a day" and "hit 8,000 steps" are the same goal with a new amount. */
export function goalTopic(aim: string): Word[] {
  const words = readWords(`to ${aim.replace(DEADLINE, "")}`);
  const named = words.filter(isWeighty).filter((word) => !isAmount(word) && !GOAL_VERBS.has(word.lemma));
  const counted = named.find((word) => words[words.indexOf(word) - 1]?.form === "number");
  const opensWithVerb = named[0] === words[1];
  return counted && counted !== named[0] && opensWithVerb ? named.slice(1) : named;
}

function isWeighty(word: Word, index: number, words: Word[]): boolean {
  if (word.form !== "common" && word.form !== "unknown") return isContent(word);
  const [before = "", next] = [words[index - 1]?.plain, words[index + 1]];
  if (LIGHT_MODIFIERS.has(word.plain)) return next === undefined || !isContent(next);
  if (EVERYWHERE.has(word.lemma) && before === "this") return false;
  return !(isVerb(word, before) && (LIGHT_VERBS.has(word.lemma) || LIGHT_VERBS.has(word.plain)));
}

/** The tagger takes many verbs for nouns, so the word before has a say. */
function isVerb({ tag }: Word, before: string): boolean {
  if (/^(?:the|a|an|my|our|your|use|include|add|no)$/.test(before)) return false;
  return tag === "VERB" || /^(?:|always|never|not|we|i|you|now|only|should|must)$/.test(before);
}

export function isAdding({ lemma, plain }: Word): boolean {
  return ADDING_WORDS.has(lemma) || ADDING_WORDS.has(plain);
}

/** After "allergic to" or "always cc", another name makes another fact. */
function adds(word: Word, index: number, words: Word[]): boolean {
  // So does another occasion.
  if (
    word.plain.endsWith("ed") &&
    /^(?:i|just|recently)$/.test(words[index - 1]?.plain ?? "") &&
    isWeighty(word, index, words)
  )
    return true;
  if (!isAdding(word)) return false;
  const isPredicate = word.tag === "ADJ" || /(?:ed|s)$/.test(word.plain) || isVerb(word, words[index - 1]?.plain ?? "");
  // "Run" adds up as a command, and not in "our CI runs on Jenkins".
  return isPredicate && (word === words.find(isContent) || !PLACING_VERBS.has(word.lemma));
}

/** "Runs" in "our CI runs on Jenkins" says no more than "is". */
function onlyPlaces(word: Word, words: Word[]): boolean {
  const next = words[words.indexOf(word) + 1];
  const isObject = PLACING_VERBS.has(words[words.indexOf(word) - 1]?.lemma ?? "");
  return (
    PLACING_VERBS.has(word.lemma) && !isObject && next !== undefined && next.form !== "common" && next.tag !== "AUX"
  );
}
