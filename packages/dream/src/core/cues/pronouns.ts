import { wordSet } from "@botholomew/base";
import { FUNCTION_WORDS } from "./grammar.ts";
import { pattern } from "./list.ts";

const WORD = /[^\s,;!?()]*[^\s,;!?().:]|[,;(]|[.:?](?= )/g;
/** What is given as a reason is no part of the statement. */
export const REASON: RegExp = /,? (?=(?:because|since|so that|otherwise)\b)(?<=\S \S+ \S+ ).*$/i;
const PRONOUNS = wordSet("it its them their they he she him her his");
const POINTS = pattern`\b(?:${[...PRONOUNS].join("|")}|this|that|these|those|there)\b`;
/** Nouns that name the whole project or period, so that "this" before them needs nothing else. */
export const SETTING: RegExp =
  /^(?:repo|repository|project|codebase|team|company|machine|house|year|month|week|days|app|application|library|package|service|monorepo|workspace|quarter)$/;
/** These name the project after "in this", and one of its dependencies after "use this". */
const CHOICE = /^(?:use|using|install|import|add|call) \S+ (?:app|library|package|service)$/;
const DUMMY_SUBJECT = /^it (?:(?:is|takes|would|turns) (?:\S+ )+?(?:to|that|when) |when |if |comes to )/;
const OPENS_CLAUSE =
  /^(?:[,;(.:?–—-]|and|but|or|so|then|if|when|whenever|while|once|before|after|until|unless|without|than|instead|that|which|who|where|I|we|you|always|never|not|please|just)$/i;
/** After "it" or "there", these show it to be the subject of a clause. */
const FINITE_VERB = /^(?:is|are|was|were|has|had|will|would|can|cannot|should|must|may|might|\w+(?:[^su]s|ed))$/;
/** Several things, a name in code or quotation marks, or someone who may be called "they". */
const TAKES_THEM =
  /[^s]s$|[\ue000-\uf8ff`"]|^(?:people|children|staff|data|family|team|user|customer|person|client|\w+(?:one|body))$/;

/** Whether a statement leans on a pronoun, or on a word such as "this", that nothing before it explains. */
export function dangles(text: string): boolean {
  return listDangling(text).length > 0;
}

/** The statement from each such word on. It takes text that is spelt out. */
export function listDangling(text: string): string[] {
  if (!POINTS.test(text)) return [];
  const words = text.replace(REASON, "").toLowerCase().match(WORD) ?? [];
  // The first word that means something is the verb of an order or of "I …", and names nothing.
  const verb = /^(?:the|my|our|an?|each|every|all|for|in|when|if)$/.test(words[0] ?? "")
    ? -1
    : words.findIndex(isContent);
  const isDangling = (word: string, index: number): boolean => {
    if (POINTS.exec(word)?.[0] !== word) return false;
    const [next = "", rest] = [words[index + 1], words.slice(index)];
    const isChoice = CHOICE.test(`${words[index - 1]} ${word} ${next}`);
    if ((SETTING.test(next) && !isChoice) || DUMMY_SUBJECT.test(rest.join(" "))) return false;
    const isObject =
      /^(?:them|him)$/.test(word) ||
      (word === "it" ? !FINITE_VERB.test(next) : !/^\w/.test(next) && !PRONOUNS.has(word));
    // An object never stands for a noun of its own clause: in "never use floats for them", it is not the floats.
    const earlier = words.slice(0, isObject ? clauseStart(words, index) : index);
    const isNamed =
      earlier.some((before, at) => at !== verb && (isContent(before) || before.endsWith("thing"))) &&
      (word !== "them" || earlier.some((before) => isContent(before) && TAKES_THEM.test(before)));
    if (word === "there") return isObject && !isNamed;
    if (PRONOUNS.has(word)) return !isNamed;
    return word === "that" ? !(index > 0 && rest.length > 3 && !isObject) && !isNamed : !isNamed || isContent(next);
  };
  return words.flatMap((word, index) => (isDangling(word, index) ? words.slice(index).join(" ") : []));
}

/** Where no comma ends a condition that comes first, there is no telling, and all that stands before the word counts. */
function clauseStart(words: string[], index: number): number {
  // "To make it pass" and "with soy in it" are clauses too.
  const opens = (word: string, at: number): boolean =>
    OPENS_CLAUSE.test(word) ||
    (word === "to" && at === index - 2 && words[index] === "it") ||
    (word === "with" && words[index - 1] === "in");
  const start = words.slice(0, index).findLastIndex(opens);
  const condition = words.findIndex((word) => /^(?:if|when|whenever|for|any|every)$/.test(word) || isContent(word));
  return start <= condition + 1 && !isContent(words[condition] ?? "") ? index : Math.max(0, start);
}

function isContent(word: string): boolean {
  return /^[^,;(.:?]|../.test(word) && !FUNCTION_WORDS.has(word);
}
