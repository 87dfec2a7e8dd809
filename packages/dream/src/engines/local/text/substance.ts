import { EMPTY_WORDS } from "../words/cues.ts";
import { REASONS } from "../words/grammar.ts";
import { pattern } from "../words/list.ts";
import { isContent, type Word } from "./words.ts";

const REASON = pattern`(?<=\S+ \S+ \S+),? (?<!\b(?:need|have|want|like|prefer|how|is|not|going) )${REASONS}\b.*$`;
const POINTER = /^(?:it|its|them|their|they|this|that|these|those|he|she|him|her|his)$/;
/** Nouns that name the whole project or period, so that "this" before them needs nothing else. */
const SETTING =
  /^(?:repo|repository|project|codebase|team|company|machine|house|year|month|week|days|app|library|package|service|monorepo|workspace|quarter)$/;
const DUMMY_SUBJECT = /^it (?:is|takes|has to|would|turns) |^it (?:when|if) /;

export function withoutReason(text: string): string {
  return text.replace(REASON, "");
}

/** Whether the words name nothing, as "follow a specific convention" and "I prefer 2" do not. */
export function isVague(words: Word[]): boolean {
  const isEmpty = ({ form, lemma, plain }: Word): boolean =>
    /^(?:\d\d?|[a-z])$/.test(plain) || (form === "common" && (EMPTY_WORDS.has(lemma) || EMPTY_WORDS.has(plain)));
  return words.filter(isContent).every(isEmpty);
}

/** Whether the words lean on a pronoun, or on a word such as "this", that nothing before it explains. */
export function dangles(words: Word[]): boolean {
  return words.some((word, index) => {
    if (!POINTER.test(word.plain) || word.form === "literal") return false;
    const rest = words.slice(index).map(({ plain }) => plain);
    if (SETTING.test(rest[1] ?? "") || (DUMMY_SUBJECT.test(rest.join(" ")) && rest.length > 5)) return false;
    const named = words.slice(0, index).some((before, at) => isThing(before) && !opensCommand(words, at));
    if (/^(?:this|these|those)$/.test(word.plain)) return !named || isThing(words[index + 1]);
    return !named && !(word.plain === "that" && index > 0 && rest.length > 3);
  });
}

function isThing(word: Word | undefined): boolean {
  return word !== undefined && isContent(word) && (word.form !== "common" || /^(?:NOUN|PROPN)$/.test(word.tag));
}

function opensCommand(words: Word[], index: number): boolean {
  return (
    words[index]?.form === "common" &&
    words.slice(0, index).every(({ plain }) => /^(?:always|never|do|not|i|we)$/.test(plain))
  );
}
