// When one statement certainly takes the place of another. Wherever these say no, both stand.
import { type Assertion, assertionOf, differenceOf } from "../../../core/assertion.ts";
import { MONTHS, NUMBERS, WEEKDAYS } from "../../../core/cues/grammar.ts";
import { pattern } from "../../../core/cues/list.ts";
import { CLASS_OF } from "../words/classes.ts";

const AMOUNT = pattern`^(?:[$€£]?\d[\d.:,]*(?:%|[a-z]{1,3})?|${NUMBERS}|[ap]m|noon|midnight)$`;
/** The sorts of value, each with the words that must lead up to it for there to be room for only one. */
const VALUES: [value: RegExp, lead: RegExp][] = [
  [
    AMOUNT,
    /(?:^| )(?:under|below|within|most|least|max|maximum|minimum)(?: of)?$|^(?:set|limit|cap|wrap) .+ (?:to|at)$/i,
  ],
  [AMOUNT, /. (?:is|(?:is|starts|begins|ends|opens|closes) at|is on port|expires after|defaults to|costs)$/i],
  [pattern`^(?:${WEEKDAYS}|${MONTHS}|\d{4}-\d\d-\d\d|\d\d?(?:st|nd|rd|th)?)$`, /. is(?: on| due| due on)?$/i],
  [/^(?:on|off|enabled|disabled|true|false)$/i, /. (?:is|are)$|^(?:keep|leave|turn) ./i],
  [/^\S*\w[./@]\S*$/, /. (?:is|is at|is in|lives in|lives at|defaults to)$/i],
  [/^\p{Lu}\p{L}*$/u, /^(?:my|our) .+ is$|. is (?:called|named)$|(?:^I lives?|^I am based|. lives) in$/i],
];
/** A number counts what follows it after these. Elsewhere it may name one of several, as in "support Node 20". */
const COUNTS = /(?:^| )(?:use|indent with|requires?|needs?)$|^(?:my|our) goal is to \w+$/i;
const CONTRASTS = /^(?:instead|rather|not)$/i;
/** Stands among the terms by which a denial is found. */
export const DENIED = "!";
const OPENS_PHRASE = /^(?:to|in|on|at|for|with|when|whenever|before|after|from|into|during)$/i;

export const ENDS_HABIT: RegExp = /^(?:stop|quit|no more)\b|\b(?:no longer|any ?more)\b/i;

export function replaces(later: string, earlier: string): boolean {
  const [newer, older] = [assertionOf(later), assertionOf(earlier)];
  return changesValue(newer, older) || substitutes(newer, older) || (ENDS_HABIT.test(later) && stops(newer, older));
}

/** "Never squash commits" after "Always squash commits", or the other way round. */
export function negates(newer: Assertion, older: Assertion): boolean {
  return newer.negated !== older.negated && isSameList(newer.terms, older.terms);
}

/** "Stop passing --force" after "Always pass --force to the installer". The other way round it is an exception. */
function stops(newer: Assertion, older: Assertion): boolean {
  const { length } = newer.terms;
  const isOpening = length > 1 && isSameList(newer.terms, older.terms.slice(0, length));
  return newer.negated && !older.negated && isOpening && OPENS_PHRASE.test(older.words[length] ?? "");
}

/** The same statement with another value, where it cannot have two. */
function changesValue(newer: Assertion, older: Assertion): boolean {
  if (newer.negated || older.negated) return false;
  const { before, first, second, after } = differenceOf(newer, older);
  if (first.length === 0 || second.length === 0) return false;
  const areAll = (value: RegExp): boolean => [first, second].every((words) => words.every((word) => value.test(word)));
  const lead = before.join(" ");
  const isCount = areAll(AMOUNT) && COUNTS.test(lead) && /[^s]s$/.test(after[0] ?? "");
  if (!isCount && !VALUES.some(([value, leads]) => areAll(value) && leads.test(lead))) return false;
  // "My son is 7" and "my son is 10" may be two sons.
  const isOfSeveral = (word: string): boolean =>
    CLASS_OF.get(word) === "KIN" || /^(?:friend|colleague|there|one)$/i.test(word);
  const subject = [...before.slice(0, 2), before.at(-2) ?? ""];
  return !subject.some(isOfSeveral) && !after.some((word) => /^(?:before|after|ago|too)$/.test(word));
}

/** "Use pnpm instead of npm" after "Use npm". */
function substitutes(newer: Assertion, older: Assertion): boolean {
  const at = newer.words.findIndex((word) => CONTRASTS.test(word));
  if (at < 2 || newer.negated || older.negated) return false;
  const rest = newer.terms.slice(at + (newer.terms[at] === "not" ? 1 : 2));
  return rest.some((_, last) => {
    const terms = [...newer.terms.slice(0, at), ...rest.slice(last + 1)];
    const { before, first, second } = differenceOf({ terms, words: terms }, { terms: older.terms, words: older.terms });
    const isShort =
      first.length > 0 && first.length <= second.length + 1 && !first.some((word) => OPENS_PHRASE.test(word));
    return before.length > 0 && isShort && isSameList(second, rest.slice(0, last + 1));
  });
}

/** Each statement that this one may repeat, change or be changed by has all the terms of one of these lists. */
export function termsInCommon({ terms, words, negated }: Assertion): string[][] {
  const openings = (negated ? [] : words).flatMap((word, at) => {
    const leadsUp = (lead: RegExp): boolean => lead.test(words.slice(0, at).join(" "));
    const isValue =
      (AMOUNT.test(word) && leadsUp(COUNTS)) || VALUES.some(([value, lead]) => value.test(word) && leadsUp(lead));
    if (isValue) return [terms.slice(0, at)];
    if (CONTRASTS.test(word)) return [[terms[0] ?? "", terms[at + (terms[at] === "not" ? 1 : 2)] ?? ""]];
    return OPENS_PHRASE.test(word) ? [[DENIED, ...terms.slice(0, at)]] : [];
  });
  return [terms, ...openings];
}

export function isSameList(a: string[], b: string[]): boolean {
  return a.length === b.length && a.every((term, at) => term === b[at]);
}
