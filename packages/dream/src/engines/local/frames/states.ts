import { type Clause, inFull } from "../text/clauses.ts";
import { isConcrete, withoutReason } from "../text/substance.ts";
import { isContent, readWords } from "../text/words.ts";
import { CODE_PARTS, EMPTY_WORDS } from "../words/cues.ts";
import { pattern } from "../words/list.ts";
import { RELATIONS } from "../words/people.ts";
import { FIXTURES, STATE_VERBS } from "../words/subjects.ts";
import { explicit, implied, type Statement } from "./statement.ts";

/** Captures the subject, the verb and the value. */
const STATE = pattern`^((?:my|our|the) (?:\S+ ){0,4}?\S+|(?:\S+ ){0,3}?\S+) (?:now |always |only )?
  ((?:has |have )?(?:been )?(?:moved|changed) to|${STATE_VERBS}) (.+)`;

/** A value that reports a passing condition: "down", "returning 500", "at 100%". */
const PASSING = pattern`%|\b(?:behind|ahead of) \w+$|^(?:not|still|down|broken|slow|too|so|very|that|what|why|how|to|\w+ing
  |\w+ed(?! (?:on|at|in|for|by)\b))\b`;

const PERSON_IN_ROLE = pattern`^(\S+)(?: \S+)? (?:is (?:now )?(?:my|our) |(?:now )?
  (?:owns|leads|manages|is in charge of) )`;
const OWNED_BY = /^the (?:\S+ ){1,3}is (?:owned|maintained|managed) by /i;
const FIXTURE = pattern`\b${FIXTURES}\b`;
/** A value that is how something is set up, though it has no name or number in it. */
const RECURS = /\b(?:read-only|shared|every|nightly|daily|weekly|(?:on|at|during) (?:weekends|weekdays|night))\b/i;
const KIN = pattern`\b${RELATIONS}$`;

/** A thing that the speaker has or runs, and its value: "our standup is at 9:30". */
export function readState(clause: Clause): Statement | null {
  const content = inFull(clause);
  if (namesRole(clause.text)) return explicit("fact", content, "a note of who does what");
  const [, subject, verb = "", value] = STATE.exec(clause.text) ?? [];
  if (!subject || !value || PASSING.test(value) || !isThing(subject)) return null;
  if (/^our /i.test(subject) && FIXTURE.test(subject) && RECURS.test(value))
    return explicit("fact", content, "a lasting fact");
  if (!isConcrete(`is ${withoutReason(value)}`)) return null;
  const isOwned = /^(?:my|our) /i.test(subject);
  const equates = /^(?:is|are)$| to$/.test(verb);
  const lasts = FIXTURE.test(subject) || (isOwned && (equates || (/^our/i.test(subject) && !KIN.test(subject))));
  if (lasts && (isSpecific(value) || (equates && /^our/i.test(subject))))
    return explicit("fact", content, "a lasting fact");
  return isOwned ? implied("fact", content, "a fact", 0.6) : null;
}

function namesRole(text: string): boolean {
  const who = PERSON_IN_ROLE.exec(text)?.[1];
  return OWNED_BY.test(text) || (who !== undefined && readWords(who)[0]?.form === "name");
}

/** A plain noun phrase that is no part of the code in hand. */
function isThing(subject: string): boolean {
  const words = readWords(subject);
  const head = words.at(-1);
  if (!head || !isContent(head) || CODE_PARTS.has(head.lemma) || EMPTY_WORDS.has(head.lemma)) return false;
  return words.every((word) =>
    isContent(word) ? word.form !== "code" : /^(?:my|our|the|of|for|to|new)$/.test(word.plain),
  );
}

/** The name or number comes at once, as in "on port 5433", and is not a detail of some longer remark. */
function isSpecific(value: string): boolean {
  const [first, second] = readWords(`is ${value}`).filter(isContent);
  if (first?.form !== "common") return true;
  const leadsIn = first.tag !== "ADJ" || /^(?:due|next|\w+ly)$/.test(first.plain);
  return leadsIn && second !== undefined && second.form !== "common";
}
