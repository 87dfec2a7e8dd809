import type { Clause } from "../text/clauses.ts";
import { hasCode, isAboutCodeInHand } from "../text/substance.ts";
import { isBareVerb, verbLemma } from "../text/words.ts";
import { FINISHED, GOAL_NOUNS, HORIZONS, PERIODS, TALKING, UNDERTAKINGS, WISHES } from "../words/goals.ts";
import { MONTHS, NUMBERS } from "../words/grammar.ts";
import { pattern } from "../words/list.ts";
import { explicit, type Setting, type Statement } from "./statement.ts";

/** "My goal this year is…". Captures the owner, the period and the aim. */
const NAMED = pattern`^(?:(my|our)|(?=goal:)|(?:the|a) (?=new))\s?
  (?:[\w'-]+ ){0,3}?${GOAL_NOUNS}((?: (?:for|this|next|by) [\w ]{2,25}?| now)?)(?: is(?: now)?|:) (.+)`;
/** "I have set myself a goal of…". Captures the speaker and the aim. */
const SET = pattern`^(I|we) (?:\w+ ){0,5}?(?:a|an|my|our|this) (?:[\w-]+ ){0,3}?${GOAL_NOUNS}(?: for myself)?
  (?: of| (?=to )|:) ?(.+)`;
const WISH = pattern`^(I|we) (?:\w+ ){0,2}?${WISHES} (.+)`;
const UNDERTAKING = pattern`^(?:I am|we are|I have (?:been|started)
  |I started) (?:currently |now |also )?${UNDERTAKINGS} \S`;
const RATE = pattern`(?:\d|\b${NUMBERS}\b).*${PERIODS}\b|${PERIODS}\b.*\d|\bevery (?:day|morning|night|week)\b`;
const DEADLINE = pattern`\b(?:${HORIZONS}|(?:by|before) ${MONTHS})\b`;
const TALK = pattern`^${TALKING}\b`;
const ENDED = pattern`\b(?:${FINISHED}|gave up|dropp\w+)\b(?<!to \w+) (?:on )?(?:my|our)`;
/** Captures the verb, unless it is one that always means finishing. */
const DONE = pattern`^(?:I|we) (?:have |am |are )?(?:just |finally |successfully |officially |already )*
  (?:${FINISHED}|(\w+)) (.+)`;
const IS_DONE = pattern`^(.+?) (?:is|are|has been|have been) (?:now |finally )?
  (?:done|finished|complete|completed|achieved|shipped|paid off)\b`;
const SAYS_FINISHED = pattern`\b(?:${FINISHED}|finally)\b`;

/** An aim that is called a goal, or that has a rate or a deadline. A bare "I want to" is mostly a request. */
export function readGoal({ text, scope }: Clause, { mentioned }: Setting): Statement | null {
  const antecedent = mentioned.at(-1) ?? null;
  const [, owner, period = "", named] = NAMED.exec(text) ?? [];
  if (named) return isAboutCodeInHand(named) ? null : goal(owner, named, antecedent, period.replace(/ now$/, ""));
  const [, setter, set] = SET.exec(text) ?? [];
  if (set && !ENDED.test(text)) return goal(setter, set, antecedent);
  if (UNDERTAKING.test(text) && !hasCode(text)) return explicit("goal", text, "a long undertaking");
  const [, wisher, wish] = WISH.exec(text) ?? [];
  if (!wish || TALK.test(wish) || hasCode(wish) || isAboutCodeInHand(wish.replace(DEADLINE, ""))) return null;
  if (RATE.test(wish) || DEADLINE.test(wish)) return goal(wisher, wish, antecedent);
  return DEADLINE.test(scope) ? goal(wisher, `${wish} ${scope.toLowerCase()}`, antecedent) : null;
}

/** News of something done. It matters only if it turns out to be a stored goal. */
export function readFinish({ text }: Clause): Statement | null {
  const [whole, verb] = DONE.exec(text) ?? [];
  const isPast =
    whole !== undefined &&
    (verb === undefined || verbLemma(verb) !== verb.toLowerCase()) &&
    !/ing$|^(?:am|are|was|were|had)$/.test(verb ?? "");
  if (!(isPast || IS_DONE.test(text)) || /\b(?:not|never|almost|nearly|half|started|began|signed|booked)\b/i.test(text))
    return null;
  return {
    ...explicit("goal", text, "news of something done"),
    act: "finish",
    explicit: SAYS_FINISHED.test(text) || IS_DONE.test(text),
  };
}

/** What a goal aims at, without the words that call it a goal. */
export function aimOf(content: string): string {
  return content.replace(/^Done \([\d-]+\): /, "").replace(/^(?:my|our) goal(?: [\w -]+?)? is (?:to )?/i, "");
}

function goal(speaker: string | undefined, aim: string, antecedent: string | null, period: string = ""): Statement {
  const owner = /^(?:we|our)$/i.test(speaker ?? "") ? "Our" : "My";
  const whole = antecedent ? aim.replace(/^((?:to )?\w+) (?:it|them|that)\b/, `$1 ${antecedent}`) : aim;
  const bare = whole
    .replace(/, (?:which|since|especially)\b.*/, "")
    .replace(/^(?:to )?(?:challenge myself to |aim for (?=\W?\d|around|about))?/i, "")
    .replace(/^(?:start |try to |try )?(\w+ing)\b/i, (said, gerund: string) =>
      isBareVerb(verbLemma(gerund)) ? verbLemma(gerund) : said,
    );
  const [first = ""] = bare.split(" ");
  const isAction = /^to (?!aim for)/i.test(whole) || isBareVerb(first) || /^(?:be|have|do)$/.test(first);
  return explicit(
    "goal",
    `${owner} goal${period} is ${isAction ? `to ${first.toLowerCase()}${bare.slice(first.length)}` : bare}`,
    "a goal",
  );
}
