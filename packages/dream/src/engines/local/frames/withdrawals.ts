import type { Clause } from "../text/clauses.ts";
import { RULE_NOUNS } from "../words/cues.ts";
import { GOAL_NOUNS } from "../words/goals.ts";
import { oneOf, pattern } from "../words/list.ts";
import { explicit, type Statement } from "./statement.ts";

const KEPT = `(?:${RULE_NOUNS}|${GOAL_NOUNS}|instruction|preference|requirement|restriction|ban)`;
const CANCEL = oneOf(`
  forget(?: about)?, ignore, disregard, scrap, drop, cancel, scratch, never mind, I (?:take back|withdraw),
  (?:I|we) (?:am |are |have )?(?:dropp|scrapp|lift|cancell?|abandon)(?:ed|ing)`);

/** Each captures what is withdrawn. */
const WITHDRAWALS = [
  pattern`^${CANCEL} (?:what I (?:said|told you)|(?:the|that|my|our) (?:\w+ )?${KEPT}) (?:earlier |before )?
    (?:about|on|to|that|of|against|for) (.+)`,
  pattern`^${CANCEL} (?:the|that|my|our) (.+) ${KEPT}\b`,
  pattern`^(?:please )?forget that (.+)`,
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

/** Words that take back a rule or a goal. The content is what they take back, and starts "Never" if it is a ban. */
export function readWithdrawal({ text }: Clause): Statement | null {
  for (const wording of WITHDRAWALS) {
    const target = wording.exec(text)?.[1];
    if (!target) continue;
    const named = /^no-/i.test(target) ? target.replaceAll("-", " ") : target;
    const content = PERMITS.test(text.replace(target, "")) ? `Never ${named}` : named;
    return { ...explicit("instruction", content, "a withdrawal"), act: "withdraw" };
  }
  return null;
}
