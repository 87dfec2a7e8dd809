import { verbLemma } from "../text/words.ts";
import { RULE_NOUNS } from "../words/cues.ts";
import { FINISHED, GOAL_NOUNS } from "../words/goals.ts";
import { oneOf, pattern } from "../words/list.ts";
import type { Statement } from "./statement.ts";

const KEPT = `(?:${RULE_NOUNS}|${GOAL_NOUNS}|instruction|preference|requirement|restriction|ban)`;
const CANCEL = oneOf(`
  forget(?: about)?, ignore, disregard, scrap, drop, cancel, scratch, never mind, I (?:take back|withdraw),
  (?:I|we) (?:am |are |have )?(?:dropp|scrapp|lift|cancell?|abandon)(?:ed|ing)`);

/** Each captures what is withdrawn. */
const WITHDRAWALS = [
  pattern`^${CANCEL} (?:what I (?:said|told you)|(?:the|that|my|our) (?:\w+ )?${KEPT}) (?:earlier |before )?
    (?:about|on|to|that|of|against|for) (.+)`,
  pattern`^${CANCEL} (?:the|that|my|our) (.+) ${KEPT}\b`,
  /^forget (?:that |(?:about )?(?=my |our ))(.+)/i,
  pattern`^(?:the|that|my|our) ${KEPT} (?:about|on|to|that|against) (.+?) (?:no longer|does not appl
    |is (?:gone|lifted|dropped|over|cancell?ed|withdrawn))`,
  pattern`^(?:the|that|my|our) (.+) ${KEPT} (?:no longer|does not appl
    |is (?:gone|lifted|dropped|over|cancell?ed|withdrawn))`,
  /^(?:you|we) no longer (?:need|have) to (.+)/i,
  pattern`^(?:(?:you|we) do not (?:need|have)|(?:there is )?no need|I do not (?:need|want) you) to (.+?) (?:anymore
    |any longer)\b`,
  /^I no longer (?:want|need|plan|intend) (?:you )?to (.+)/i,
  /^I (?:do not want to|am not going to|am not(?= \w+ing )) (.+?) (?:anymore|after all)\b/i,
  /^I (?:have given|gave|am giving) up(?: on)? (.+)/i,
  /^(?:I am|we are) no longer ((?:train|learn|sav|study|try|plann|work)ing .+)/i,
  /^(?:please )?forget about (\w+ing .+)/i,
  /^(\w+s no longer (?:need|require) .+)/i,
  /^you can stop (.+)/i,
  /^(?:you (?:can|may)|it is (?:fine|ok|okay) to|feel free to) (.+) (?:again|now)$/i,
  /^(?:you (?:can|may) now|it is now (?:fine|ok|okay) to) (.+)/i,
  /^(.+) (?:is|are) (?:fine|ok|okay|allowed) (?:again|now)$/i,
];
const PERMITS = /\b(?:can|may|fine|ok|okay|allowed|free)\b(?! stop)/i;

/** Captures the verb, unless it is one that always means finishing. */
const DONE = pattern`^(?:I|we) (?:have |am |are )?(?:just |finally |successfully |officially |already )*
  (?:${FINISHED}|(\w+)) (.+)`;
const IS_DONE = pattern`^(.+?) (?:is|are|has been|have been) (?:now |finally )?
  (?:done|finished|complete|completed|achieved|shipped|paid off)\b`;
const SAYS_FINISHED = pattern`\b(?:${FINISHED}|finally)\b`;
const UNFINISHED = /\b(?:not|never|almost|nearly|half|started|began|signed|booked)\b/i;

/** Words that take back a rule or a goal. The content is what they take back, and starts "Never" if it is a ban. */
export function readWithdrawal(text: string): Statement | null {
  for (const wording of WITHDRAWALS) {
    const target = wording.exec(text)?.[1]?.replace(/, .*/, "");
    if (!target) continue;
    const named = /^no-/i.test(target) ? target.replaceAll("-", " ") : target;
    const content = PERMITS.test(text.replace(/, .*/, "").replace(target, "")) ? `Never ${named}` : named;
    return { act: "withdraw", kind: "instruction", content, explicit: true, cue: "a withdrawal" };
  }
  return null;
}

/** News of something done. It matters only if it turns out to be a stored goal. */
export function readFinish(text: string): Statement | null {
  const [whole, verb] = DONE.exec(text) ?? [];
  const isPast =
    whole !== undefined &&
    !/ing$|^(?:am|are|was|were|had)$/.test(verb ?? "") &&
    (verb === undefined || verbLemma(verb) !== verb.toLowerCase());
  if (!(isPast || IS_DONE.test(text)) || UNFINISHED.test(text)) return null;
  const explicit = SAYS_FINISHED.test(text) || IS_DONE.test(text);
  return { act: "finish", kind: "goal", content: text, explicit, cue: "news of something done" };
}
