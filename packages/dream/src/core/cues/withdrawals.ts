// The signs that people withdraw a rule, and that they do not. They match words in lower case, spelt out, with no accents.
import { A_RULE, CHANGE_OF_MIND, JOKING, UNSURE, WHAT_I_SAID } from "./doubts.ts";
import { oneOf, pattern } from "./list.ts";

const form = (list: string): RegExp => pattern`(?<!\S)${oneOf(list)}(?!\S)`;

/** Names a rule as a rule, and not the thing that it is about. */
export const A_MEMORY: RegExp = form(`
  ${A_RULE}, (?:constraint|requirement|preference|guideline|decision|objection|limit|cap|freeze|hold|mandate)s?, (?:that|the|your|my) (?:notes?|bit|part)
  (?:the|that|your|ur|from) memor(?:y|ies), ${WHAT_I_SAID}, i (?:said|told you|asked), you (?:stored|saved), un(?:learn|save), regla, regra, regle, regel, regola, правило, 规 则`);

/** There is no end to the ways of dropping a rule, and there are few other reasons to speak of one. */
export const UPHOLDS: RegExp = form(`
  (?:rememb|remind|follow|respect|obey|appl|enforc|keep|stick|break|brok|violat|exist|add|extend|rais|mak|tighten|updat|explain|matter|mean|lov|lik|hat)\\w*
  fine, good, great, important, right, annoying, pain, new, per, reason, also, too, but, said, told, asked, always, never, must`);

/** These end a rule unless they are said of the task in hand. */
export const FORGETS: RegExp = form(`
  forget, never ?mind, nvm, scratch, disregard, un(?:learn|save), ${CHANGE_OF_MIND}, olvida, esquece, esqueca, oublie, vergiss, dimentica, забудь, 忘 (?:掉|记)`);

/** These are said of files and code as often as of rules. */
export const DISCARDS: RegExp = form(`
  (?:drop|scrap|scrub|strik|ditch|remov|delet|retir|kill|eras|wip|clear|cancel|lift|withdraw|retract|revok|ignor|toss|bin|nuk)(?:e|n|[pbl]?ing|[pbl]?ed)?
  rid of, (?:can|should|must|has to) go, dead, gone, over, history, obsolete, outdated, out of date, stale, wrong, mistake, (?:is|are) (?:off|out), out of your
  elimina, borra, quita, apaga, supprime, losche?, streiche?, удали, 删 (?:除|掉)`);

/** These end what they are said of, and need no word for how long. */
export const STOPS: RegExp = form(`
  (?:stop|quit) \\w+ing, no more, enough (?:with|of), away with, we (?:do|are) not, (?:is|are) (?:now )?(?:optional|out$)
  (?:we|i|is|are|was|were|been) (?:\\w+ ){0,2}(?:stopped|quit|done with (?:that|it)|(?:dropp|ditch|abandon|scrapp|retir|discontinu|decommission)(?:ed|ing)|(?:gave|given) up|(?:moved|switched|migrated) (?:off|away|from))`);

/** These set aside what they are said of, perhaps for once. "Is no longer flaky" and "does not work" only describe it. */
export const DENIES: RegExp = form(`
  (?!(?<=\\b(?:is|are) )(?:no longer|not) (?!need|requir|necess|mandat|used|support|want|relevant|valid|true|enforc)\\w+(?: any ?more)?$)(?:no|(?<!does )not)
  not(?= apply| hold| matter| exist| need| have to| make sense| require), never, nothing, nobody, none, cannot, without, skip, stop, quit, off, drop, remove, rid, done with`);

/** These allow what a rule forbids. */
export const ALLOWS: RegExp = form(`
  (?:is|are|am) (?!not|never)(?:\\w+ )?(?:fine|ok|okay|allowed|permitted|acceptable|welcome|fair game|back), (?:can|may) (?:\\w+ )+again
  (?:not|no longer) (?:\\w+ ){0,2}(?:banned|forbidden|frozen|off limits|avoid|mind)`);

export const FOR_GOOD: RegExp = form(`
  any ?more, any longer, no longer, from (?:now|here|today)(?: on)?(?: out)?, as of \\w+, (?:going|moving) forward, in (?:the )?future, henceforth
  for good, permanently, officially, after all, these days, (?:ever|never(?: \\w+)+) again, whenever you (?:like|want), ${CHANGE_OF_MIND}`);

/** The rule is to stay, or to come back. */
export const HOLDS: RegExp = form(`
  (?:not|never) (?:\\w+ ){0,2}(?:say|said|saying|dare|just for|only for), (?:not|never|no) (?:(?:forget|drop|remov|scrap)\\w*|remember|dead|gone|over|olvides), stuck with
  ^(?:no way|nah|nope)$, not happening, (?:again|back) (?:on \\w+day|next|after), go back, (?:not|never) (?:\\w+ )+(?:without|outside)`);

/** A line each: the words ask, suppose, are not meant, are someone else's, tell what the agent did, or are for one occasion. */
export const FALLS_SHORT: RegExp = form(`
  ^(?:(?:so|and|but|hm+|wait|ok) )?(?:why|how|who|what(?! i )|since when|should|shall|(?:do|does|did|is|are|was|have|has) (?:we|you|i|the|there|\\w+one))
  ${UNSURE}, if, whether, ^(?:once|when), might, (?:i|we) could, wish, hope, wonder\\w*, tempt\\w+, nearly, considering, (?:talk|think|thinking) about, (?:plan|was going) to, soon
  ${JOKING}, kidding, joking, (?:oh|yeah) (?:sure|right), hypothetically, suppose, imagine, regretted
  (?<!\\b(?:i|we|you|was|am|nobody|one) )(?:said|says|saying|reads$|wrote|thinks|wants|claims|suggest(?:s|ed)), (?:other|old|last|previous|another) (?:job|team|company|project)
  you (?:keep|kept|seem|forgot|just \\w+ed|(?:have )?\\w+(?<!ne|stor|sav)ed|are (?:not )?\\w+ing)
  for now, until, till, unless, except, temporarily, for (?:that one|that$), (?:(?:for|in|on|to|after|just) (?:this|these)|^this) (?!rule|repo|project|codebase|team|point|days|is)\\w+`);

/** These speak for one occasion too, unless it is also said to be for good. */
export const IN_PASSING: RegExp = form(`
  here, while, still, tomorrow, next (?:week|month|quarter|year|sprint|release), (?:on|by) \\w+day, for (?:one|an?) \\w+, hurry, deadline, urgent, hotfix`);
