// What the sentences around a rule say about it. A rule that may be another's, a joke or for a while is not certain.
import { readAfterthought } from "../../../core/cues/afterthought.ts";
import { oneOf, pattern } from "../../../core/cues/list.ts";
import { spellOut } from "../text/sentences.ts";
import { FOR_NOW, JOKING } from "../words/cues.ts";
import { isErrand } from "./kinds.ts";

/** Texts that are made of rules, and are not the speaker's orders. */
const WORDINGS = oneOf(`
  spec, specification, requirements?, motto, mantra, slogan, saying, advice, quote, (?:review )?comment, readme, guide, tooltip, banner, label, placeholder
  warning, notice, (?:system )?prompt, wording, copy, text, (?:sample|example|dummy|fake|test) (?:\\w+ )?(?:rules?|sentences?|data|inputs?|strings?), fixture`);
const INTRODUCES = pattern`\b(?:here(?:'s| is| are)|below (?:is|are)|(?:left|wrote|sent|gave me|found|had|has|have) (?:this|these|an?)|write|draft|I need|give me)
  (?: \S+){0,3}? ${WORDINGS}\b|\b${WORDINGS} (?:has|says|reads|contains|goes|is) (?:this|the following|as follows|like this)\W*$`;
/** The rules that follow an order to build a thing are that thing's. */
const COMMISSIONS = /^(?:please |can you )?(?:build|implement|write|create|make) (?:me )?an? (?!note|point|habit)/i;
const SETS_A_WHILE =
  /^(?:ok(?:ay)?,? |so,? )?(?:just )?(?:for|during|in) (?:this|today's) (?!repo|project|codebase|team|app|company)|^(?:just )?for (?:now|today)\b/i;
const DISOWNS = pattern`^(?:\w+,? ){0,2}(?:that|this|it)(?:'s| is| was) (?:(?:just |only |\w+ly )?(?:what|how) (?!(?:I|we|you) (?!did|used|had))
    |(?:the|our|an?) (?:old|former|previous) (?:rule|way|convention|policy)|an? (?:throwaway|temporary|one-off)\b|(?:the|an?|my|from) (?:\S+ ){0,2}${WORDINGS}\b)
  |\b(?:that|this|it|which)(?:'s| is| was| sounds| seems) (?:\w+ )?(?:nonsense|wrong|outdated|obsolete|sarcas\w+|a joke|(?:bad|terrible|awful|silly|stupid) (?:advice|idea))\b
  |\b(?:I|we)(?:'re|'m| are| am| do| will)?(?: not|n't) (?:\w+ )?(?:agree|(?:do|doing|follow|following) (?:that|this|it))\b|\b(?:I|we) disagree|\bhere we do(?:n't| not)\b
  |\bnot? (?:\w+ ){0,3}an? (?:\w+ )?rule\b|n't (?:\w+ ){0,3}an? (?:\w+ )?rule\b|(?:^|\s)${JOKING}\W*$|^(?:yeah,? right|said no one|as if)\b`;
const DOUBTS =
  /^or (?:it|that) (?:was|used)\b|^or\b.*\?$|\b(?:agree|thoughts|you think|go wrong|(?:true|correct|sensible|wise|good advice|good idea|make sense to you))\b.*\?$/i;
const MENDS =
  /^(?:\w+\W+)?(?:sorry|oops|no,? wait|wait)\W+(?:I mean|typo|it(?:'s| is)|that should|make that|let me)|^(?:I meant|correction|typo)\b/i;
const ENDS_SOON = pattern`\b${FOR_NOW}\b|\b(?:go|switch|change|move|turn it|put it) back\b|\bwe(?:'ll| will| can) (?:revert|undo|re-?enable|(?:take|remove|drop) (?:it|that))\b`;
/** How many sentences on a rule can still be meant. */
const REACH = 3;

/** Whether a sentence makes what follows it a text, or something for a while. */
export function framesWhatFollows(sentence: string): boolean {
  return [INTRODUCES, COMMISSIONS, SETS_A_WHILE].some((each) => each.test(sentence));
}

/** Whether one of the sentences that follow a statement disowns, doubts, mends or ends it. */
export function isQuestionedBy(following: string[]): boolean {
  return following.slice(0, REACH).some((sentence) => {
    const isAside = ENDS_SOON.test(sentence) && !isErrand(spellOut(sentence).replace(/^[^,]{0,20}, /, ""));
    return isAside || [DISOWNS, DOUBTS, MENDS].some((each) => each.test(sentence));
  });
}

/** The same for the first sentence of the speaker's next message, which is mostly about something else. */
export function isMendedBy(opening: string): boolean {
  return readAfterthought(opening) !== null || MENDS.test(opening);
}
