import { oneOf, wordSet } from "./list.ts";

export const GOAL_NOUNS = oneOf("goal, target, aim, objective, resolution, ambition");

/** What follows "I" or "we" to express a wish, up to the verb. */
export const WISHES = oneOf(`
  want to, would (?:love|like) to, (?:aim|plan|hope|intend) to, (?:have )?(?:decided|resolved|committed) to,
  (?:am|are) (?:going|trying|hoping|planning|aiming|determined|looking|working|committed|committing|excited|motivated|ready) to,
  (?:am|are) (?:aiming|shooting) for, am challenging myself to`);

/** What follows "I am" to name a long undertaking. */
export const UNDERTAKINGS = oneOf(
  "training for, saving (?:up )?(?:for|to), studying for, working towards?, learning(?! (?:a lot|so|more|that|about|how))",
);

export const PERIODS = oneOf(`
  (?:per|a|each|every) (?:single )?(?:day|week|month|year|quarter|morning|evening), daily, weekly, monthly,
  /(?:day|week|month)`);

export const HORIZONS = oneOf(`
  (?:this|next) (?:year|quarter|spring|summer|autumn|fall|winter), some ?day, one day,
  (?:by|before) (?:the end of|next|spring|summer|autumn|fall|winter|christmas|q[1-4]|20\\d\\d|i turn)`);

export const FINISHED = oneOf(`
  finished, completed, achieved, reached, hit, met, accomplished, passed, shipped, launched, released, done with`);

/** Verbs that say only that an amount is to be reached. */
export const GOAL_VERBS = wordSet(`
  goal, target, start, hit, reach, keep, cut, limit, reduce, increase, cap, track, achieve, finish, complete, aim,
  down, end`);
