import { LEADS_TO_VALUE, NAMES_AN_ID, STATEMENT_END } from "./context.ts";
import type { SecretName } from "./names.ts";
import { matchesOf, type Span, spanOf } from "./span.ts";
import { describes, isPlaceholder, isRandom, isScrambled, isTerm } from "./values.ts";

/** How far from its name a value is looked for. */
const REACH = 140;
const LONGEST_VALUE = 256;
const WORD = /(?<!\\)[^\s"'`\\“”«»|\u3000-\u9fff\uac00-\ud7af\u0e00-\u0e7f\uff00-\uffef]{4,}/g;
const PUNCTUATED = /^((?:[([:=]|\*\*|<\w+>)*)(.*?)(?:\([a-z]+\))?(?:[.,;:?)\]]|\*\*|<\/\w+>)*$/;
/** The words from "password" to its value, in a sentence that gives it away. */
const STATES =
  /^(?:(?: (?:for|to|on|of|at|de|del|do|da|du|di|für|vom|fürs|van|voor|till)(?: \S+){1,6}?)?(?: (?:is|was|ist|lautet|es|est|é|è|är)(?: now| still| just)?:?|['’]s|(?: \w+){0,3}? (?:changed|reset|set) to|:)| to) ["'“«`\\]*$/i;
const ENDS_STATEMENT =
  /^(?:$|[.,;!)"'`\\]| (?:and|so|but|btw|now|if|for now|today|yesterday|last|this|because|in case|please|lol|[-–—(]))(?![\w])/;

/** A password may have any shape, so it is known by the sentence that leads up to it. */
export function findStatedPassword(text: string, name: SecretName): Span[] {
  if (name.strength !== "password") return [];
  const [sentence = ""] = text.slice(name.end, name.end + REACH + LONGEST_VALUE).split(STATEMENT_END, 1);
  return matchesOf(WORD, sentence).flatMap(({ 0: word, index }): Span[] => {
    const [, opening = "", value = ""] = (index <= REACH && PUNCTUATED.exec(word)) || [];
    const start = index + opening.length;
    const [lead, rest] = [sentence.slice(0, start), sentence.slice(start + value.length)];
    return value.length >= 4 && isPassword(value, lead, rest) ? [spanOf(name.end + start, value)] : [];
  });
}

/** `lead` is what stands between the name and the value. */
function isPassword(value: string, lead: string, rest: string): boolean {
  if (isPlaceholder(value) || NAMES_AN_ID.test(lead) || /\[REDACTED\]|^\S*[/(.]$|^$/.test(lead)) return false;
  const isNext = /^(?: (?:instead|again|here|below|now))?[\s*"'`\\(|]+$/.test(lead);
  const isLedTo = LEADS_TO_VALUE.test(lead) && !/[{}()]|,(?![^,]*: $)/.test(lead);
  if (/^\d+$/.test(value)) return (isLedTo || lead === " | ") && !/^ [a-z]+s\b/.test(rest);
  if (isScrambled(value) && (!isTerm(value) || isRandom(value))) return (isNext || isLedTo) && value.length >= 6;
  // "The password is wrong" gives nothing away, so a plain word counts only in quotes, or if it ends the statement.
  if (!STATES.test(lead)) return false;
  if (/["'“«]$/.test(lead)) return true;
  const isWord = /^\p{L}[\p{L}-]+(?:[_-]?\d+)?$/u.test(value) && !/^[a-z]{1,6}-?\d/i.test(value);
  return isWord && ENDS_STATEMENT.test(rest) && !describes(value) && (!lead.startsWith(":") || value.length >= 8);
}
