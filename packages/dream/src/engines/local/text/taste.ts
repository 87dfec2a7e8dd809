import { pattern } from "../words/list.ts";
import {
  BLAME,
  DISLIKED_ONCE,
  DISLIKES,
  LIKED_ONCE,
  LIKES,
  PRAISE,
  TASTE_ADVERBS,
  TASTE_ENDS,
  USED_TO_DISLIKE,
  USED_TO_LIKE,
} from "../words/tastes.ts";
import { readWords } from "./words.ts";

export interface Taste {
  likes: boolean;
  /** `once` is a verdict on one occasion, and `formerly` is what "I used to" says. */
  when: "now" | "once" | "formerly";
  /** The words between "I" and the object. */
  verb: string;
  /** "" when it is left unsaid, as in "I'm not a fan anymore". */
  object: string;
  /** The words that finish the statement, such as "boring" in "I find golf boring". */
  complement: string;
}

const ADVERB = new RegExp(String.raw`(?<=^I (?:\S+ ){0,4})${TASTE_ADVERBS} `, "gi");
/** Where the thing liked ends. A comma within a list does not end it. */
const END = pattern`(?: (?<!\bthe )${TASTE_ENDS}(?![\w'-])| \(|:
  |,(?! \S+(?: \S+)?(?:,| and | or )| and \S+(?: \S+)?$| not )).*$`;

const WORDINGS: [RegExp, Taste["likes"], Taste["when"]][] = [
  [pattern`^I (used to ${USED_TO_DISLIKE}|did not use to like) (.+)`, false, "formerly"],
  [pattern`^I (used to ${USED_TO_LIKE}) (.+)`, true, "formerly"],
  [pattern`^I (${DISLIKES}) (.+)`, false, "now"],
  [/^I (am (?:not|no longer) (?:a|much of a) (?:\w+ )?fan|do not)(?: anymore| now)()$/i, false, "now"],
  [pattern`^I (${LIKES}) (.+)`, true, "now"],
  [pattern`^I (${DISLIKED_ONCE}) (.+)`, false, "once"],
  [pattern`^I ((?:have )?${LIKED_ONCE}) (.+)`, true, "once"],
  [
    pattern`^I (find|have (?:always )?found|have (?:started|come) to find) (.+?) (?:to be )?(
      (?:so |very |quite |incredibly )?${PRAISE})\b`,
    true,
    "now",
  ],
  [
    pattern`^I (find|have always found) (.+?) ((?:so |very |quite )?${BLAME}|(?:a (?:bit|little) )?too [\w-]+)`,
    false,
    "now",
  ],
];

/** Wordings that put the thing first, each with the verb that says the same after "I". */
const THING_FIRST: [RegExp, Taste["likes"], string][] = [
  [
    pattern`^(.{2,50}?) (?:is|are|has become|have become|has always been) (?:now )?
      (?:one of )?my (?:all-time |absolute |new )?favou?rites?\b`,
    true,
    "love",
  ],
  [/^one of my (?:all-time )?favou?rite [\w -]+ (?:is|has to be) (.+)/i, true, "love"],
  [/^(.{2,50}?) (?:has|have) (?:\w+ )?grown on me\b/i, true, "have come to like"],
  [/^(.{2,50}?) (?:has|have) always fascinated me\b/i, true, "have always been fascinated by"],
  [
    /^(.{2,50}?) (?:just )?(?:is|are) (?:just )?(?:not|no longer) (?:for me|my (?:thing|cup of tea))\b/i,
    false,
    "do not like",
  ],
  [
    pattern`^(.{2,50}?) (?:just )?(?:does not|do not|no longer) (?:appeals? to|resonates? with
      |do(?:es)? (?:it|much) for|interests?) me\b`,
    false,
    "do not like",
  ],
];

/** Reads a clause in which the speaker says what they like or dislike. */
export function parseTaste(clause: string): Taste | null {
  const subject = clause.replace(/^(?=(?:(?:big|huge|not a) fan of|prefer|cannot stand) )/i, (_, __, text: string) =>
    /fan/i.test(text) ? (/^not/i.test(text) ? "I am " : "I am a ") : "I ",
  );
  const text = subject.replace(ADVERB, "");
  for (const [wording, likes, when] of WORDINGS) {
    const [, verb, object = "", complement = ""] = wording.exec(text) ?? [];
    if (verb) return { likes, when, verb: verb.toLowerCase(), object: thingIn(object), complement };
  }
  for (const [wording, likes, verb] of THING_FIRST) {
    const object = wording.exec(text)?.[1];
    if (object && !/^I /.test(object)) return { likes, when: "now", verb, object: thingIn(object), complement: "" };
  }
  return null;
}

function thingIn(object: string): string {
  const isAdjective = (word: string): boolean => readWords(`the ${word} things`)[1]?.tag === "ADJ";
  const unbroken = object.replace(/([a-z]+), /g, (whole, word: string) => (isAdjective(word) ? `${word} ` : whole));
  return unbroken.replace(END, "").replace(/,$/, "");
}
