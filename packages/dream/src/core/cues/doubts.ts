// The words with which people take back, limit, disown or doubt a rule. The engine and the verifier both go by them.
import { oneOf, pattern } from "./list.ts";

/** A sentence that says nothing by itself, and takes back or limits the one before it. */
export type Afterthought = { takesBack: true } | { takesBack: false; limit: string };

const LEAD = String.raw`^(?:(?:but|well|oh|ah|ok|okay|hm+|um+|lol|haha|sorry|wait|no|actually|though|although|I mean|edit|p\.?s)\W+)*`;
const THAT = "(?:that|this|it)(?: rule| one)?";
const ENDS = String.raw`(?=[,.!;:]|\s[-–—]|$)`;
const PREPOSITION = "(?:in|on|for|to|at|with|from|under|inside|during|while|until|till|when|if|after|before)";
/** With one of these after it, "only" begins a rule of its own. */
const VERB = oneOf(
  "ever, use, run, commit, push, write, add, edit, touch, change, ask, do, make, keep, call, import, answer, reply, deploy, test, fix",
);
export const UNSURE = oneOf("maybe, perhaps, possibly, not sure, dunno, idk");
export const JOKING = "(?:(?:just|only) (?:kidding|joking)|jk|/s)";
const WAIT_NO = String.raw`(?:wait|actually)\W+no`;
const SECOND_THOUGHTS = "on second thoughts?";
export const CHANGE_OF_MIND = oneOf(`
  chang(?:ed?|ing) (?:my|our) minds?, change of heart, ${SECOND_THOUGHTS}, take (?:that |it )?back, I was wrong, I retract`);
const CANCEL = oneOf("never ?mind, nvm, scratch, scrap, strike, ignore, disregard, forget, cancel, drop, ditch");
export const WHAT_I_SAID = "what I (?:just )?(?:said|told you|asked)";
const DISAGREES = String.raw`(?:I|we)(?:['’]re|['’]m| are| am| do| will)?(?: disagree| against|(?: not|n['’]?t) (?:\w+ )?(?:agree|buy|(?:do|doing|follow|following) ${THAT}))\b`;
const IS_WRONG = String.raw`(?:${THAT}|which)(?:['’]s| is| was| sounds| seems) (?:\w+ )?(?:nonsense|wrong|silly|outdated|obsolete|sarcas\w+|a joke|(?:bad|terrible|awful|silly|stupid) (?:advice|idea))\b`;

/** Texts that are made of rules, and are not the speaker's orders. */
export const WORDINGS = oneOf(`
  spec, specification, requirements?, motto, mantra, slogan, saying, advice, quote, (?:review )?comment, readme, guide, tooltip, banner, label, placeholder
  warning, notice, (?:system )?prompt, wording, copy, text, (?:sample|example|dummy|fake|test) (?:\\w+ )?(?:rules?|sentences?|data|inputs?|strings?), fixture`);

// Within the rule's own sentence.

export const JOKES: RegExp = pattern`(?:^|\s)${JOKING}\W*$`;

/** With one of these, a sentence jokes, wonders, takes back a yes, or tells of another's view or of the past. It settles nothing. */
export const UNSETTLED: RegExp = pattern`^\W*(?:(?:hm+|so|ok|well|and|but)\W+)*(?:(?:should|shall) (?:we|I)\b|what if\b|do you think\b(?! you (?:can|could))
    |(?:is|would) it (?:be )?(?:a good idea|better|worth|wise)\b|${UNSURE}(?:,|\W*$))
  |\b(?:let me|I.?ll|I (?:need|have) to) think\b|\bI(?: wonder|.?m wondering| haven.?t decided) (?:if|whether)\b
  |\b${WAIT_NO}[,.!]|\b${SECOND_THOUGHTS}\W*$|\bI (?:do not|don.?t) know\W*$|\b(?:but|which|and) (?:${DISAGREES}|I think ${IS_WRONG})
  |\b(?:we|I|they) used to\b(?!.*\b(?:but|now)\b)|\b(?:used to|some(?: people)?) say\b|${JOKES.source}`;

// In a sentence soon after it.

const TAKES_BACK = pattern`^(?:${WAIT_NO}|no\W+wait)${ENDS}|${LEAD}(?:(?:I(?:'m| am| was) )?(?:${JOKING}|kidding|joking)\b|(?:who+ps|oo+ps|${SECOND_THOUGHTS}|I take ${THAT} back)\b
  |(?:\S+ ){0,3}wrong (?:window|chat)\b|(?:that was the )?wrong (?:tab|terminal|repo|project|thread|session)\b
  |${THAT}(?:['’]s| is| was) what (?!I |we |you )(?:\S+ ){1,5}(?:said|says|told|tells|wants?|wanted|wrote|thinks?)\b
  |(?:never ?mind|nvm|(?!drop|ditch)${CANCEL} (?:that|it|${WHAT_I_SAID}|I said that))${ENDS})`;

/** Each captures the limit, or the correction. */
const LIMITS = [
  pattern`${LEAD}${THAT}(?:['’]s| is| was| applies| holds| goes)? (?:only|just)(?: applies| holds| goes| meant)? ${PREPOSITION} (.*)`,
  pattern`${LEAD}${THAT}(?:['’]s| is) (?:only |just )?((?:temporary|a one-off)\b.*|for (?:the other|another|a different) .*)`,
  pattern`${LEAD}at least (?:not )?((?:${PREPOSITION}|today|yet)\b.*)`,
  pattern`${LEAD}(?:except|unless|until|till|apart from|other than|as long as|(?:only|just|not|never|not ever) ${PREPOSITION}) ([^,]*)(?:, (?:though|I mean|please|of course))?$`,
  pattern`${LEAD}(?:except|apart from|other than) ([^,]*), (?:where|which|since|because|as) `,
  pattern`${LEAD}${THAT} (?:goes|applies|holds|is) (?:for|to) (this (?!repo|project|codebase|team)\w+)`,
  pattern`^(?:but (?:only|just|not)|only) (?!${VERB} )((?:\S+ ){0,3}\S+)$`,
  pattern`${LEAD}for ((?:now|today|the moment|this \w+))(?:,? (?:anyway|at least|only))?$`,
  pattern`${LEAD}(?:just|only) (this (?:once|time)|today)$`,
  pattern`^(?:only|just|not|${PREPOSITION}) ((?:\S+ ){0,6}?\S+?),? (?:though|I mean|that is|at least|anyway|only)$`,
  pattern`${LEAD}(?:I meant|(?<=sorry\W+)I mean|correction:|typo\W|make that) ?((?:\S+ ){0,5}\S+)$`,
];

/** It corrects what was said, at any length. */
export const MENDS: RegExp = pattern`^(?:\w+\W+)?(?:sorry|oops|no,? wait|wait)\W+(?:I mean|typo|it(?:'s| is)|that should|make that|let me)
  |^(?:I meant|correction|typo)\b|${LEAD}(?:I(?:'ve| have)? )?${CHANGE_OF_MIND}${ENDS}`;

/** It corrects the rule, gives it to someone else or to the past, disagrees with it, or asks whether it is right. */
export const DOUBTS: RegExp = pattern`${MENDS.source}|${JOKES.source}|\b${DISAGREES}|\b${IS_WRONG}
  |^(?:\w+,? ){0,2}${THAT}(?:'s| is| was) (?:(?:just |only |\w+ly )?(?:what|how) (?!(?:I|we|you) (?!did|used|had))
    |(?:the|our|an?) (?:old|former|previous) (?:rule|way|convention|policy)|an? (?:throwaway|temporary|one-off)\b|(?:the|an?|my|from) (?:\S+ ){0,2}${WORDINGS}\b)
  |\bhere we do(?:n't| not)\b|(?:\bnot?|n't) (?:\w+ ){0,3}an? (?:\w+ )?rule\b|^(?:yeah,? right|said no one|as if)\b|^or (?:it|that) (?:was|used)\b
  |\b(?:is|are) (?:(?:the|an) (?:only |one )?exceptions?|exempt|excepted)\b|^(?:is|does) (?:that|this) (?!clear|understood|ok|make sense|one\b)
  |(?:^or|\b(?:agree|thoughts|you think|go wrong|true|correct|sensible|wise|good advice|good idea|make sense to you))\b.*\?$`;

// Anywhere later in the conversation, beside the rule's subject.

export const A_RULE = "(?:rule|instruction|policy|convention|ban|restriction|thing|idea|business)s?";

/** The speaker goes back on their own word. */
export const RECANTS: RegExp = pattern`\b(?:${CHANGE_OF_MIND}|(?<!not |never )${CANCEL}(?= (?:about )?(?:${WHAT_I_SAID}|(?:my|the|that|our) (?:\S+ ){0,4}${A_RULE}\b)))\b`;

/** The speaker holds to a rule, in words that may sound like dropping it. */
export const KEEPS: RegExp = pattern`\b(?:(?<!not |n't |dont |to )(?:keep|leave) (?:the|that|this|my|our) (?:\S+ ){0,4}${A_RULE}|^(?:no\W+)?(?:keep|leave) (?:it|that)(?: as it is| in| there)?${ENDS}
  |(?:do not|don['’]?t|never) (?:ever |you )?(?:forget|(?:drop|remove|delete|scrap|retire) (?:it|that|(?:the|that|this|my|our) (?:\S+ ){0,4}${A_RULE}))
  |${A_RULE} (?:\S+ ){0,4}(?:stays|stands)|still (?:appl(?:y|ies)|holds?|stands?|true|valid|in force)|(?:has not|hasn.?t) changed)\b`;

/** A statement that tells of a change, in whatever other words. */
export const CHANGES: RegExp = pattern`\b(?:now|no longer|any ?more|instead|these days|back to
  |moved|changed|switched|renamed|replaced|migrated|(?:up|down)graded|dropped)\b`;

/** These point to what was said, and are no part of its subject. */
export const POINTS_BACK: RegExp = pattern`\b(?:${WHAT_I_SAID}|${A_RULE}|earlier|before|previous|about)\b`;

/** With no subject beside it, this may mean any rule of the conversation. */
export const ANY_RULE: RegExp = pattern`\b(?:${WHAT_I_SAID} (?:earlier|before)|rules?|instructions?)\b`;

/** These may give leave for one step only, as "go ahead and push" does. */
export const GIVES_LEAVE: RegExp = /\b(?:can(?! stop)|may|go ahead|feel free|let's|skip|no need)\b/i;

/** These may go back on any rule, on a ban, and on an order. */
export const WAVERS: Record<"any" | "ban" | "order", RegExp> = {
  any: pattern`^(?:you know what|on reflection|in hindsight|(?:thinking|come to think) (?:about|of) it)\b
    |\b(?:(?<!not |never )${CANCEL}(?= (?:about|the|that|my)\b)|after all|no longer|any ?more|reconsider\w*|rethought|c[oa]me a?round|(?:go(?:ing)?|switch(?:ing)?) back
    |too (?:strict|harsh|much|far)|overkill|(?:bad|silly|stupid) idea|a mistake|does not (?:apply|matter)|do not (?:care|worry|mind)|up to you)\b`,
  ban: pattern`\b(?:(?:is|are) (?:\w+ )?(?:fine|ok|okay|allowed|alright)|(?:you|we) (?:can|may)|feel free|go ahead|(?:fine|ok|okay|happy) with|(?:fine|ok|okay) to|let's (?=use|allow)|allow)\b`,
  order: pattern`\b(?:no need|do not (?:bother|need|have to)|not (?:needed|necessary|required|worth)|optional|(?<!not |never )skip|let's not|can stop)\b`,
};

export function readAfterthought(sentence: string): Afterthought | null {
  const text = sentence
    .trim()
    .replace(/^\(|[.!)]+$/g, "")
    .replace(/,? (?:by the way|btw)$/i, "");
  if (TAKES_BACK.test(text)) return { takesBack: true };
  const limit = LIMITS.map((each) => each.exec(text)?.[1]).find(Boolean);
  return limit ? { takesBack: false, limit: limit.replace(/\b(?:ones?|though)\b/gi, "") } : null;
}
