// The ways in which people withdraw a rule. They match a clause's words: lower case, spelt out, and with no accents.
import { wordSet } from "@botholomew/base";
import { A_RULE, CHANGE_OF_MIND, JOKING, UNSURE, WHAT_I_SAID } from "./doubts.ts";
import { oneOf, pattern } from "./list.ts";

const WORDS = String.raw`(?:\S+ )*?`;
/** A form matches whole words, and each of its groups captures words that have yet to be accounted for. */
const form = (list: string): RegExp => pattern`(?<!\S)${oneOf(list)}(?!\S)`;

/** Names a rule as a rule, and not the thing that it is about. */
export const A_MEMORY: RegExp = form(`
  ${A_RULE}, (?:constraint|requirement|preference|guideline|(?<!off )limit|note|reminder)s?
  (?:from )?(?:your )?memor(?:y|ies), ${WHAT_I_SAID}, i (?:said|told you|asked)
  regla, regra, regle, regel, regola, правило, 规 则`);

/** These end a rule if they are said of a memory. "Forget the linter" may be for one commit. */
export const FORGETS: RegExp = form(`
  (?<!\\b(?:i|we|(?<!(?:can|could|would|will) )you) )forget, never ?mind, nvm, scra(?:p|tch), disregard, unlearn, stop remembering, ${CHANGE_OF_MIND}
  olvida, olvidate, esquece, esqueca, oublie, vergiss, dimentica, забудь(?: про)?, 忘 (?:掉|记)`);

/** These are said of files and code as often as of rules. */
export const DISCARDS: RegExp = form(`
  (?:(?:it is )?time to )?(?:drop|scrap|ditch|remov|delet|retir|kill|eras|wip|clear|cancel|lift|withdraw|retract|rescind|revok|toss|ax|bin|nuk)(?:e|[pl]?ing|[pl]?ed)?
  (?:get|getting|got) rid of, throw (?:out|away), (?:no need|do not need) to (?:keep|remember), stop (?:following|applying|enforcing)
  (?:is|was|has been) (?:now |officially )?(?:dead|gone|over|history|obsolete|outdated|out of date|stale|wrong|a mistake|lifted|retired|cancell?ed|dropped|scrapped|withdrawn|void)
  can go, no longer (?:applies|holds|stands), (?:does not (?:apply|hold)|is not (?:true|valid|relevant))(?= .*anymore), is no longer (?:true|valid|relevant|in (?:effect|force))
  elimina, borra, quita, apaga, supprime, losche?, streiche?, удали, 删 (?:除|掉)`);

/** These end what a rule asks for. */
export const STOPS: RegExp = form(`
  (?:we|i) (?:have |are |am )?(?:stopped|quit|dropped|dropping|ditched|abandoned|gave up|given up|done with|moved (?:off|away from))
  (?:we|i) (?:have )?(?:switched|moved|migrated) (?:away )?from (${WORDS})to \\S+, (?:you can )?(?:stop|quit)(?= \\w+ing), no more
  (?<!you )no longer(?: \\w+ to| required| needed| necessary| mandatory)?, you no longer (?:need|have) to, (?:is|are) (?:now optional|optional now)
  (?:(?:we|i) (?:do|are|am)|^do|lets) not(?: care| bother)? (${WORDS})(?:anymore|any longer)`);

/** These excuse it, perhaps for once. */
export const EXCUSES: RegExp = form(`
  no need, do not (?:need|have to|bother|worry), (?:is|are) not (?:needed|required|necessary), skip, (?:you can|feel free to) (${WORDS})without`);

/** These allow what a rule forbids. */
export const ALLOWS: RegExp = form(`
  (?:is|are) (?:now )?(?:fine|ok|okay|allowed|permitted|acceptable|welcome|fair game)(?: by me| with me)?, (?:i am|we are) (?:now )?(?:fine|ok|okay) with
  (?:is|are) (?:not|no longer) (?:banned|forbidden|off limits), (?:no longer|do not) (?:need|have) to avoid, do not mind`);

/** These give leave, perhaps for once. */
export const PERMITS: RegExp = form("you (?:can|may|are (?:now )?(?:allowed|free)), we can, feel free, go ahead");

export const FOR_GOOD: RegExp = form(`
  anymore, any longer, no longer, from (?:now|here) on(?: out)?, going forward, for good, permanently, after all, these days
  whenever you (?:like|want), ${CHANGE_OF_MIND}`);

/** Though each of its words is harmless, this ties a withdrawal to one occasion, or tells what the agent did. */
export const FALLS_SHORT: RegExp = form(`
  for now, (?:for|in|on|after) (?:one|that|those|an?) (?!rule)\\w+, (?<!\\b(?:the|that|my|your|our) )rule (?:for|in|on) the, right now
  (?<!\\b(?:can|could|would|will|want|told|asked) )you(?= (?:keep|have|just|are(?! allowed| free| now)|\\w+(?<!ne)ed|\\w+ing|got) )`);

/** When a habit ended, which is no limit. */
export const SINCE: RegExp = form(
  String.raw`yesterday, last \w+, (?:a |\d+ )?\w+ ago, (?<=^we (?:have )?\w+ed .*)today`,
);

/** Beside a withdrawal, each of these may mean that it is not the speaker's, not yet made, or not meant. */
export const HEDGES: RegExp = form(`
  ${UNSURE}, might, probably, wonder\\w*, tempt\\w+, almost, consider\\w*, think(?:ing)? (?:about|it over)
  hypothetically, suppose, imagine, ${JOKING}, kidding, joking, (?:oh|yeah) (?:sure|right), sarcas\\w+, ^(?:wait|hold on|no$|not(?! (?:needed|worth))), not yet
  (?<!\\b(?:i|we|you) )(?:said|says|say|reads|wrote|told|thinks|wants|suggest\\w*|asked), still, stays?, stands?, keep (?:it|that|the)
  today, tonight, tomorrow, later, soon, next \\w+, on \\w+day, (?:this|these) (?!rule|repo|project|days)\\w+, ^(?:this|these) (?:is|are), ^just \\w+, back on, (?:is|are) back, regret\\w*, afterwards`);

/** All else that a clause may hold, beside one of those forms and the rule's own words. */
export const HARMLESS: ReadonlySet<string> = wordSet(`
  a an the that those my our your i we you me us it they them her him is are am be have can do please lets just go ahead and then so but ok okay
  yes yeah yep sure well oh also now again about of on in to with for at by before after from all every each any one always first hereby whole old earlier
  previous saved stored entry entirely completely altogether use using used doing run running add adding write writing put putting
  make making keep keeping include including need needs want stuff bit part regarding re where says thanks stupid silly dumb de die`);
