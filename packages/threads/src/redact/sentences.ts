import type { SecretName } from "./names.ts";
import type { Span } from "./span.ts";
import { describes, isHashOrId, isMadeUp, isPlaceholder, isRandom, isScrambled, isTerm } from "./values.ts";

/** How far from its name a value is looked for. */
const REACH = { before: 60, after: 140 };
const LONGEST_VALUE = 1024;
/** A colon or a question at the end of a line leads on to the next. */
const SENTENCE_END =
  /(?:\r?\n|\\n)(?<!(?:[:：?]|\bis)(?:\s|\\n){1,8})|(?:\.|(?<!\d)!)(?= (?!It\b|Here\b|Use\b))|。|; |\\?"\}?, ?\\?"/;
const WORD = /(?<!\\)(?<quote>["'`“«])?(?<value>[^\s"'`\\“”«»|\u3000-\u9fff\uac00-\ud7af\u0e00-\u0e7f\uff00-\uffef]+)/g;
/** Words after which the value itself is expected, in the languages whose names are known. */
const LEADS_TO_VALUE =
  /(?:(?:^|[\s'’])(?:is|was|s|be|to|now|as|still|ist|lautet|es|est|é|è|är|er|jest|to|je|on|este|adalah|là|это|είναι|היא|هي)|(?<![=!<>])=|[:|→—–是为為成了はが은는]|คือ|\s-)(?:\\n|[\s*"'`“«「\\])*$/i;
/** The words from "password" to its value, in a sentence that gives it away. */
const STATES =
  /^(?:(?: (?:for|to|on|of|at|de|del|do|da|du|di|für|vom|fürs|van|voor|till)(?: \S+){1,6}?)?(?: (?:is|was|ist|lautet|es|est|é|è|är)(?: now| still| just)?:?|['’]s|(?: \w+){0,3}? (?:changed|reset|set) to|:)| to) ["'“«`\\]*$/i;
const ENDS_STATEMENT =
  /^(?:$|[.,;!)"'`\\]| (?:and|so|but|btw|now|if|for now|today|yesterday|last|this|because|in case|please|lol|[-–—(]))(?![\w])/;
export const NAMES_AN_ID =
  /\b(?:commit|sha\d*|hash|rev(?:ision)?|id|branch|ticket|issue|pr|digest|fingerprint|version)\b\W*(?:is )?$/i;

/** A value in the same sentence as its name: one that looks random, or a password where the sentence leads up to it. */
export function findInSentence(text: string, name: SecretName): Span[] {
  const earliest = Math.max(0, name.start - REACH.before);
  const before = text.slice(earliest, name.start).split(SENTENCE_END).at(-1) ?? "";
  const after = text.slice(name.end, name.end + REACH.after + LONGEST_VALUE).split(SENTENCE_END, 1)[0] ?? "";
  // Only a password can be a plain word.
  if (name.strength !== "password" && !/\d|[a-z][A-Z]/.test(before + after)) return [];
  const spans: Span[] = [];
  for (const [start, value, quoted] of wordsIn(after)) {
    if (start > REACH.after) break;
    const lead = after.slice(0, start);
    const said = { quoted, rest: after.slice(start + value.length) };
    if (isValue(name, value, lead, said)) spans.push([name.end + start, name.end + start + value.length]);
  }
  for (const [start, value] of wordsIn(before)) {
    const offset = name.start - before.length + start;
    const isWhole = offset > earliest || earliest === 0;
    const isNamedAfter = /^\W{0,2} (?:is|as|was|for|ist|als|es|est|é) (?:\p{L}{1,4} )?(?:[\w-]+ ){0,3}$/iu.test(
      before.slice(start + value.length),
    );
    if (
      isWhole &&
      (isNamedAfter || givesItselfAway(value, name.strength)) &&
      isValue(name, value, "is ", { quoted: false, rest: "" })
    )
      spans.push([offset, offset + value.length]);
  }
  return spans;
}

function* wordsIn(text: string): Generator<[start: number, value: string, quoted: boolean]> {
  for (const { index, groups } of text.replace(/\\[nrt]/g, "  ").matchAll(WORD)) {
    const [, opening = "", value = ""] =
      /^((?:[([:=]|\*\*|<\w+>)*)(.*?)(?:[.,;:?)\]]|\*\*|<\/\w+>)*$/.exec(groups?.value ?? "") ?? [];
    if (value.length >= 4)
      yield [index + (groups?.quote?.length ?? 0) + opening.length, value, /["'“«]/.test(groups?.quote ?? "")];
  }
}

/** Whether a value needs no more than to share a sentence with the name. Many passwords are a word and a year. */
function givesItselfAway(value: string, strength: SecretName["strength"]): boolean {
  return isMadeUp(value) || (strength === "password" && /^[a-z]{5,}(?:(?:19|20)\d\d|1234?)$/i.test(value));
}

/** `lead` is what stands between the name and the value. */
function isValue(
  { strength }: SecretName,
  value: string,
  lead: string,
  { quoted, rest }: { quoted: boolean; rest: string },
): boolean {
  if (isPlaceholder(value) || NAMES_AN_ID.test(lead) || lead.includes("[REDACTED]") || /^\S*[/(.]$|^$/.test(lead))
    return false;
  if (givesItselfAway(value, strength)) return true;
  const isNext = /^(?: (?:instead|again|here|below|now))?[\s*"'`\\(]+$/.test(lead);
  const isLedTo = LEADS_TO_VALUE.test(lead);
  if (isRandom(value))
    return (
      isNext ||
      isLedTo ||
      (/^ for(?: \w+){1,3} $/.test(lead) && /^\W*$/.test(rest)) ||
      (strength !== "token" && !isHashOrId(value))
    );
  if (/[{}()]|,(?![^,]*: $)/.test(lead) && !isNext) return false;
  if (strength !== "password") {
    const isKey = value.length >= (isLedTo ? 10 : 16) && /^[A-Za-z\d!@#*-]+$/.test(value) && !isTerm(value);
    return (isNext || isLedTo) && isKey && /\d\d|\d.*\d.*\d/.test(value);
  }
  if (/^\d+$/.test(value)) return isLedTo && !/^ [a-z]+s\b/.test(rest);
  if (isScrambled(value)) return (isNext || isLedTo) && value.length >= 6 && !isTerm(value);
  // "The password is wrong" gives nothing away, so a plain word counts only in quotes, or if it ends the statement.
  if (!STATES.test(lead)) return false;
  return (
    quoted ||
    (/^\p{L}[\p{L}-]+$/u.test(value) &&
      ENDS_STATEMENT.test(rest) &&
      !describes(value) &&
      (!/^:/.test(lead) || value.length >= 8))
  );
}
