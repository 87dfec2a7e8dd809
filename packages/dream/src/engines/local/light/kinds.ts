// What sort of sentence something is. All take text that is spelt out.

import { FUNCTION_WORDS, SCOPES } from "../../../core/cues/grammar.ts";
import { pattern } from "../../../core/cues/list.ts";
import { namesTime } from "../../../core/dates.ts";
import type { FactKind } from "../../../core/proposal.ts";
import type { Marker } from "../text/clauses.ts";
import { isBareVerb, verbLemma } from "../text/words.ts";

const GOAL = pattern`\b(?:my|our|a|personal|new) (?:\S+ ){0,2}(?:goal|target|aim|objective|resolution|ambition)\b|^goal:
  |^(?:I am|we are) (?:\w+ )?(?:training for|saving (?:up )?(?:for|to)|studying for|working towards?|learning) `;
const INTENTION =
  /\b(?:I|we) (?:\w+ ){0,3}?(?:want|like|love|aim|plan|hope|intend|resolved|going|trying)(?:n?ing)? to /i;
const MEASURED =
  /\b(?:(?:per|a|each|every|this|next) (?:day|week|month|year)|daily|weekly|monthly|some ?day|by the end)\b/i;
const LESSON = /^(?:lessons?\b|gotcha|takeaway|til\b|(?:I |we )?learn(?:ed|t)\b|(?:it )?turn(?:s|ed) out)/i;
const DECISION = pattern`^(?:(?:(?:we|I|the team)(?: have| are)?(?: \w+ly| now| just)? )?(?:decided|agreed|settled|standardi[sz]ed|chose|picked)\b
  |we(?: have| are)?(?: \w+ly| now| just)? (?:switch|migrat|replac|renam|dropp|will\b|use\b|going with)|let's\b)`;
const PREFERENCE = pattern`\bmy (?:\S+ ){0,2}(?:favou?rite|preferred|preference|go-to)|^prefer\b
  |\bI (?:\w+ ){0,4}(?:lik(?:e|ing)|lov(?:e|ed|ing)|hate|prefer|enjoy\w*|dislike|fan|adore|admired?|cannot stand|into|would rather)\b`;
const RULE =
  /\b(?:must|should|shall|(?:has|have|needs?) to|(?:not |never )allowed|forbidden)\b|^(?:(?:we|you) )?(?:always|never|only|do not)\b|^no \S/i;
const SCOPE = pattern`^${SCOPES} [^,]+, `;
const ALWAYS =
  /(?:^|[,;] |\b(?:should|must|and|(?:make sure|ensure)(?: that)? (?:you|we)) )(?:always|never(?! mind)|do not ever) (?:\w+(?<!p|\bre)ly )?([\w-]+)/i;
const OPENS_STANDING = /^(?:always|never) (?!mind|again|\S*(?:[^s]s|ed|ing|ly)\b)(\w+) (?!to |that )./;
const WHENEVER = /^(?:whenever|every time|each time|any ?time) (?:you|we)\b|\b(?:every|each) time you\b/i;
const OWN_RULE = /^(?:always|(?:we|you|I) (?:always|never|only|use|prefer)|(?:\S+ ){1,4}(?:should|must))\b/i;
const REQUEST =
  /^(?:(?:can|could|would|will) (?:you|we)|let's|let us|I (?:want|need|would like)|(?:we|you) (?:can|could|need to))\b/i;
const BAN =
  /^(?:(?:we|you) )?(?:do not|never|no|stop|avoid)\b(?! (?:need|I|we|it|do|know|think|see|mind|care|worry|forget|have(?! to))\b|,)(?!(?<=never) \w+[^s]s\b)/i;

/** The kind of a statement, given the sentence that it came from. */
export function kindOf(text: string, sentence: string, marker: Marker | null): FactKind {
  if (LESSON.test(sentence)) return "lesson";
  if (isGoal(text)) return "goal";
  if (DECISION.test(text) || /^decision:/i.test(sentence)) return "decision";
  const main = text.replace(SCOPE, "");
  if (PREFERENCE.test(main)) return "preference";
  if (marker === "standing" || isStanding(text) || (RULE.test(main) && !/^(?:I|my)\b/i.test(main)))
    return "instruction";
  return isCommand(main) ? "instruction" : "fact";
}

export function isGoal(text: string): boolean {
  return GOAL.test(text) || (INTENTION.test(text) && (MEASURED.test(text) || namesTime(text)));
}

/** Whether it orders something for every occasion. "It always fails" orders nothing. */
export function isStanding(text: string): boolean {
  const [, verb = ""] = ALWAYS.exec(text) ?? [];
  // The tagger takes many verbs for nouns and adjectives, but little else opens a sentence after these words.
  const [, first = ""] = OPENS_STANDING.exec(text.toLowerCase()) ?? [];
  const opens = first !== "" && !FUNCTION_WORDS.has(first) && (verbLemma(first) === first || first.endsWith("er"));
  return opens || isBareVerb(verb) || /^(?:be|do|have)$/i.test(verb) || WHENEVER.test(text);
}

/** Whether its first clause gives an order. Otherwise an "always" further on may belong to a story, a slide or a joke. */
export function opensAsRule(text: string): boolean {
  const [first = ""] = text.replace(SCOPE, "").split(/[,;:] | and | that /);
  return isCommand(first) || isBan(first) || WHENEVER.test(first) || OWN_RULE.test(first);
}

/** Whether it asks for something to be done, and does not say that this goes for other occasions too. */
export function isErrand(text: string): boolean {
  const main = text.replace(SCOPE, "").replace(/^(?:only|just|first|then) /i, "");
  return (isCommand(main) || REQUEST.test(main)) && !isStanding(text) && !BAN.test(main) && !PREFERENCE.test(main);
}

export function isBan(text: string): boolean {
  return BAN.test(text.replace(SCOPE, "")) || /\b(?:must|should) not\b/i.test(text);
}

/** Whether it forbids something, or says how things must be. */
export function isRule(text: string): boolean {
  return isBan(text) || /\b(?:must|should)\b/i.test(text) || isStanding(text);
}

/** "Test files are…" opens with a word that could be a verb, but goes on to the real one. */
export function isCommand(text: string): boolean {
  const [first = "", ...rest] = text.split(" ");
  const hasVerb = rest
    .slice(0, 3)
    .some((word) => /^(?:is|are|has|was|were|go|goes|lives?|runs|should|must)$/.test(word));
  return (
    (isBareVerb(first) || /^(?:do|be)$/i.test(first)) && (!hasVerb || /^(?:ensure|make|check|verify)$/i.test(first))
  );
}
