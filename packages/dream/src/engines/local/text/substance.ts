import { PRACTICES } from "../words/code.ts";
import { ANNOUNCEMENTS, CODE_PARTS, EMPTY_WORDS, PLATITUDES } from "../words/cues.ts";
import { REASONS } from "../words/grammar.ts";
import { pattern } from "../words/list.ts";
import { isContent, isPlural, readWords, type Word } from "./words.ts";

const REASON = pattern`(?<=\S+ \S+ \S+),? (?<!\b(?:need|have|want|like|prefer|how|is|not|going) )${REASONS}\b.*$`;
const ANNOUNCES = pattern`\b(?:a|some|few|couple|these|two|following|specific|new|certain) (?:\w+ ){0,2}${ANNOUNCEMENTS}\b
  (?!:| (?:of|is|that says)\b)`;
const PLATITUDE = pattern`\b${PLATITUDES}\b`;
const PRACTICE = pattern`(?<!\b(?:the|this|that|these|those|my|its|error|exit|status) (?:\w+ )?)(?<![\w-])${PRACTICES}(?![\w-])`;
const POINTER = /^(?:it|its|them|they|this|that|these|those|he|she|him|her|his|there|here)$/;
const POINTS_BACK = /\b(?:on|about) the (?:topic|subject)$|^[^,;]*\b(?:visit|go|travel|live|move) there\b/i;
const DUMMY_SUBJECT =
  /^(?:it (?:is|takes) (?:\w+ ){1,3}(?:to|that)|there (?:is|are)|it is (?=\S+ who))\b|\bit(?= (?:when|if) )/i;
/** Words that point at the whole project or period, and so need nothing before them. */
const SETTING =
  /(?<=^[Ww]e (?:do not |always |never )?use .+) here\b|\b(?:this|these) (?:repo|repository|project|codebase|team|company|machine|house|year|month|week|days|app|quarter)\b/gi;

export function withoutReason(text: string): string {
  return text.replace(REASON, "");
}

/** Whether the text names nothing, as "follow a specific convention" does not. */
export function isVague(text: string): boolean {
  if (ANNOUNCES.test(text) && !isConcrete(text.replace(ANNOUNCES, ""))) return true;
  const words = readWords(withoutReason(text)).filter(isContent);
  return words.every((word) => word.form === "common" && (EMPTY_WORDS.has(word.lemma) || EMPTY_WORDS.has(word.plain)));
}

/** Whether the text is general encouragement, which would be as true of anyone. */
export function isMaxim(text: string): boolean {
  const core = withoutReason(text);
  const isAdvice = /^(?:always|never|do not|it is \w+ (?:to|that))\b/i.test(core);
  return PLATITUDE.test(core) && !isAdvice && !/\b(?:my|me)\b/i.test(core) && !isConcrete(core);
}

/** Whether the text leans on a pronoun, or a word such as "this", that nothing in it explains. */
export function dangles(text: string): boolean {
  if (/: \S/.test(text)) return false;
  if (POINTS_BACK.test(text)) return true;
  const words = readWords(text.replace(DUMMY_SUBJECT, "").replace(SETTING, ""));
  return words.some((word, index) => {
    if (!POINTER.test(word.plain) || word.form === "literal") return false;
    const named = words.slice(0, index).some((before, at) => isThing(before) && !opensCommand(words, at));
    if (/^(?:this|these|those)$/.test(word.plain)) return !named || isThing(words[index + 1]);
    if (/^t?here$/.test(word.plain)) return word.plain === "there" && index === words.length - 1 && !/[;,]/.test(text);
    return !named && !(word.plain === "that" && words.length > index + 3);
  });
}

/** Whether the text is about particular things in the code in hand, and not about things of a kind. */
export function isAboutCodeInHand(text: string): boolean {
  const words = readWords(withoutReason(text).replace(SETTING, ""));
  return words.some((word, index) => {
    if (/^(?:here|this|these|those)$/.test(word.plain)) return true;
    if (word.plain !== "the" && word.plain !== "that") return false;
    const end = words.findIndex((next, at) => at > index && !isContent(next));
    const phrase = words.slice(index + 1, end === -1 ? undefined : end);
    if (word.plain === "that" && phrase.length === 1 && index + 2 === words.length) return true;
    return phrase.some((next) => next.form === "code" || (CODE_PARTS.has(next.lemma) && !isPlural(next)));
  });
}

/** Whether the text holds a name, number, date, literal or identifier. */
export function isConcrete(text: string): boolean {
  return readWords(text).some(({ form }) => form !== "function" && form !== "common");
}

/** Whether the text speaks of a way of writing code, as "inline imports" does and "the imports" does not. */
export function namesPractice(text: string): boolean {
  return PRACTICE.test(text);
}

/** The text up to its first comma, after which comes a reason or what to do instead. */
export function firstPart(text: string): string {
  return text.replace(/, .*/, "");
}

export function hasCode(text: string): boolean {
  return readWords(text).some(({ form, text }) => form === "code" || text.startsWith("\ue060"));
}

function isThing(word: Word | undefined): boolean {
  return word !== undefined && isContent(word) && (word.form !== "common" || /^(?:NOUN|PROPN)$/.test(word.tag));
}

function opensCommand(words: Word[], index: number): boolean {
  return (
    words[index]?.form === "common" &&
    words.slice(0, index).every(({ plain }) => /^(?:always|never|do|not)$/.test(plain))
  );
}
