import { choiceIn } from "../meaning/choice.ts";
import { type Clause, inFull } from "../text/clauses.ts";
import { namesTime } from "../text/dates.ts";
import { isConcrete } from "../text/substance.ts";
import { NUMBERS, PASSING_STATES, WEEKDAYS } from "../words/grammar.ts";
import { pattern } from "../words/list.ts";
import { ABSENCES, CONDITIONS, OCCUPATIONS, PROFILE, RELATIONS, TRAITS } from "../words/people.ts";
import { FIXTURES } from "../words/subjects.ts";
import { explicit, implied, type Statement } from "./statement.ts";

const ABOUT_ME = pattern`^(?:I|we(?= have)) (?:
  am (?:also |now |severely |very |not |no longer )*${TRAITS}\b
  |am (?:not |more of )?an? (?!good|bad|new|nice)\w+ (?:person|drinker)\b
  |have (?:an? )?(?:[\w-]+ ){0,2}${CONDITIONS}\b
  |have (?:an?|\d|${NUMBERS}) (?:[\w-]+ ){0,2}${RELATIONS}\b(?! (?:appointment|visit))
  |(?:do not|never|cannot|no longer) (?:eat|drink|drive|smoke)\b
  |speak \w+(?:,| and | fluently)
  |(?:was born|grew up) (?:in|on)\b
  |(?:only |usually )?work (?:from home|remotely|nights|part-time|(?:from )?\d))`;

/** "My son Tom is allergic to penicillin." */
const ABOUT_KIN = pattern`^(?:my|our) (?:\w+ )?${RELATIONS}(?:'s \w+|,? \S+,?)? (?:
  (?:is|are) (?:also |now )?(?:${TRAITS}|named|called|an? (?:\w+ )?${OCCUPATIONS}|\d)
  |lives? in|works? (?:at|as|for)|loves|hates|prefers)\b`;

/** "I am away", which counts only with a date. */
const PLAN = pattern`^(?:
  (?:I|we) (?:am|are|will be) ${ABSENCES}
  |I have an? (?:\S+ ){0,2}${FIXTURES}
  |(?:my|our) ${RELATIONS}(?: \S+)? (?:turns|starts|graduates|is getting married))\b`;

const HABIT = pattern`^I (?:usually|always|normally|typically|never|only) (?!\w+ed\b|${PASSING_STATES})\w+ `;
const SCHEDULE = pattern`\b(?:(?:on|every) (?:${WEEKDAYS}|weekday|weekend|morning|evening)s?|(?:at|before|after) \d)`;

/** Lasting facts about the speaker and the people around them, their routines, and plans with a date. */
export function readPersonal(clause: Clause): Statement | null {
  const { text } = clause;
  const content = inFull(clause);
  if (ABOUT_ME.test(text) || ABOUT_KIN.test(text) || isProfile(text))
    return explicit("fact", content, "a personal fact");
  if (PLAN.test(text) && namesTime(text)) return explicit("fact", content, "a dated plan");
  if (!HABIT.test(text)) return null;
  return SCHEDULE.test(text) ? explicit("fact", content, "a routine") : implied("fact", content, "a habit", 0.45);
}

function isProfile(text: string): boolean {
  if (!PROFILE.some(([, wording]) => wording.test(text))) return false;
  // People also move to the next step, or to Postgres.
  return !/\bmoved\b/.test(text) || (isConcrete(text) && !choiceIn(text));
}
