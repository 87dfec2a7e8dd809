// The signs that people withdraw a rule, and that they do not. They match words in lower case, spelt out, with no accents.
import { A_RULE, CHANGE_OF_MIND, JOKING, UNSURE, WHAT_I_SAID } from "./doubts.ts";
import { oneOf, pattern } from "./list.ts";

const form = (list: string): RegExp => pattern`(?<!\S)${oneOf(list)}(?!\S)`;

/** Names a rule as a rule, and not the thing that it is about. */
export const A_MEMORY: RegExp = form(`
  ${A_RULE}, (?:constraint|requirement|preference|guideline|decision|limit|cap|freeze|hold|mandate|note(?! that))s?, policies
  memor(?:y|ies), ${WHAT_I_SAID}, i (?:said|told you|asked), that (?:bit|part|stuff), regla, regra, regle, regel, regola, правило, 规 则`);

/** There is no end to the ways of dropping a rule, and there are few other reasons to speak of one. */
export const UPHOLDS: RegExp = form(`
  (?:rememb|remind|follow|respect|obey|appl|enforc|keep|stick|break|brok|violat|exist|add|extend|tighten|updat|explain|matter|mean|lov|lik|hat)\\w*
  fine, good, great, important, right, annoying, pain, new, per, reason, also, too$, but, always, never, must`);

/** These end a rule unless they are said of the task in hand. */
export const FORGETS: RegExp = form(`
  forget, never ?mind, nvm, scratch, disregard, un(?:learn|save|remember), ${CHANGE_OF_MIND}
  olvida, olvidate, esquece, esqueca, oublie, vergiss, dimentica, забудь, 忘 (?:掉|记)`);

/** These are said of files and code as often as of rules. */
export const DISCARDS: RegExp = form(`
  (?:drop|scrap|scrub|strik|ditch|remov|delet|retir|kill|eras|wip|clear|cancel|lift|withdraw|retract|revok|ignor|toss|bin|nuk)(?:e|n|[pbl]?ing|[pbl]?ed)?
  rid of, (?:can|should|must|has to) go, dead, gone, over, history, obsolete, outdated, out of date, stale, wrong, mistake, (?:is|are) (?:off|out), out of your
  elimina, borra, quita, apaga, supprime, losche?, streiche?, удали, 删 (?:除|掉)`);

/** These end what they are said of, and need no word for how long. */
export const STOPS: RegExp = form(`
  (?:stop|quit) \\w+ing, no more, enough (?:with|of), away with, we (?:do|are) not, (?:is|are) (?:now )?optional
  (?:we|i) (?:\\w+ ){0,2}(?:stopped|quit|dropp(?:ed|ing)|ditch(?:ed|ing)|abandon(?:ed|ing)|scrapped|retired|gave up|given up|done with|(?:moved|switched|migrated) (?:off|away|from))
  (?:is|are|was|were|been) (?:\\w+ly |now )?(?:dropped|abandoned|scrapped|retired|discontinued|decommissioned|out$)`);

/** These set aside what they are said of, perhaps for once. */
export const DENIES: RegExp = form(
  "no, not, never, nothing, nobody, none, cannot, without, skip, stop, quit, off, drop, remove, rid",
);

/** What "is no longer flaky" has changed, and is no less wanted. */
export const DESCRIBES: RegExp = form(`
  (?:is|are) (?:no longer|not) (?!need|requir|necess|mandat|used|support|want|relevant|important|enforc|expect)\\w+(?: any ?more)?$`);

/** These allow what a rule forbids. */
export const ALLOWS: RegExp = form(`
  (?:is|are|am) (?!not|never)(?:\\w+ )?(?:fine|ok|okay|allowed|permitted|acceptable|welcome|fair game|back), unbanned, (?:can|may) (?:\\w+ )+again
  (?:not|no longer) (?:\\w+ ){0,2}(?:banned|forbidden|frozen|off limits|avoid|mind)`);

export const FOR_GOOD: RegExp = form(`
  any ?more, any longer, no longer, from (?:now|here|today)(?: on)?(?: out)?, as of \\w+, (?:going|moving) forward, in (?:the )?future, henceforth
  for good, permanently, officially, after all, these days, (?:ever|never(?= )(?: \\w+)+) again, whenever you (?:like|want), ${CHANGE_OF_MIND}`);

/** It asks, and is no request. */
export const ASKS: RegExp = form(`
  ^(?:(?:so|and|but|hm+|wait|ok) )?(?:why|how|who|what(?! i )|since when|should|shall|(?:do|does|did|is|are|was|have|has) (?:we|you|i|it|that|the|there|\\w+one))`);

/** The withdrawal is supposed, wished for, still to come, or not meant. */
export const SUPPOSES: RegExp = form(`
  ${UNSURE}, ${JOKING}, if, whether, unless, ^(?:once|when), might, probably, (?:i|we) could, wish, hope, wonder\\w*, tempt\\w+, almost, nearly
  considering, discuss, talk about, think(?:ing)? (?:about|of|it over), (?:plan|planning|was going) to, hypothetically, suppose, imagine, kidding, joking, (?:oh|yeah) (?:sure|right)
  eventually, some ?day, at some point, soon, not yet, regretted`);

/** It is someone else's, or tells what the agent did. */
export const REPORTS: RegExp = form(`
  (?<!\\b(?:i|we|you|was|am) )(?:said|says|saying|reads$|wrote|thinks|wants|claims|suggest(?:s|ed)), (?:other|old|last|previous|another) (?:job|team|company|project)
  you (?:keep|kept|seem|forgot|just \\w+ed|(?:have )?\\w+(?<!ne)ed|are (?:not )?\\w+ing)`);

/** It is for a time, or for one piece of work. */
export const LIMITED: RegExp = form(`
  for now, until, till, except, temporarily, (?:for|on) (?:that|this)(?: one|$)
  (?:(?:for|in|on|to|after|just) (?:this|these)|^this) (?!rule|repo|project|codebase|team|point|days|is)\\w+, this (?:time|once)`);

/** The same, unless it is also said to be for good. */
export const IN_PASSING: RegExp = form(`
  here, while, still, tomorrow, next (?:week|month|quarter|year|sprint|release), (?:on|by) \\w+day, for (?:one|an?) \\w+, hurry, deadline, urgent, emergency, hotfix`);

/** The rule is to stay, or to come back. */
export const HOLDS: RegExp = form(`
  (?:not|never) (?:\\w+ ){0,2}(?:say|said|saying|dare|just for|only for), (?:not|never|no) (?:forget|drop|remember|remove|dead|gone|over|olvides), stuck with
  ^(?:no way|nah|nope)$, not happening, back on$, go back, (?:not|never) (?:\\w+ )+(?:without|outside)`);
