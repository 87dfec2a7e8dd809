// What the sentences around a rule say about it. A rule that may be another's, a joke or for a while is not certain.
import { mayAskToKeep } from "../../../core/cues/asks.ts";
import { DOUBTS, JOKES, WORDINGS } from "../../../core/cues/doubts.ts";
import { SCOPES, spellOut } from "../../../core/cues/grammar.ts";
import { pattern } from "../../../core/cues/list.ts";
import { readHeading } from "../text/clauses.ts";
import {
  COMMISSION,
  END_OF_PLAY,
  FOR_NOW,
  HANDING_OVER,
  REPORTED_VERBS,
  ROLE_PLAY,
  RULE_NOUNS,
  SUPPOSITIONS,
} from "../words/cues.ts";
import { isVague } from "./alone.ts";
import { isErrand, isRule } from "./kinds.ts";

/** Why a sentence may not be the person's own word. */
export type Doubt = "long" | "unclear" | "pasted" | "hypothetical";

const OPENING = String.raw`(?:^|^\w+,? |\b(?:want you to|can you|let's|from now on,?) )`;
export const SUPPOSES: RegExp = pattern`${OPENING}(?<!^I )${SUPPOSITIONS}\b`;
export const PLAYS: RegExp = pattern`${OPENING}(?:do an? )?${ROLE_PLAY}\b`;
export const STOPS_PLAYING: RegExp = pattern`\b${END_OF_PLAY}\b`;
const REPORTS = pattern`^(?!I |we |you |always |never |do|when |if |as |like |remember )(?:\S+ ){1,4}
  (?<!\b(?:I|we|you|should have) )${REPORTED_VERBS}\b`;
const COMMISSIONS = pattern`\b${COMMISSION}\b`;
const HANDS_OVER = pattern`^(?:please |can you )?${HANDING_OVER}`;
const FRAMES = pattern`\b(?:here(?:'s| is| are)|below (?:is|are)|(?:left|wrote|sent|gave me|found|had|has|have) (?:this|these|an?)|write|draft|I need|give me)
  (?: \S+){0,3}? ${WORDINGS}\b|\b${WORDINGS} (?:has|says|reads|contains|goes|is) (?:this|the following|as follows|like this)\W*$
  |^(?:please |can you )?(?:build|implement|write|create|make) (?:me )?an? (?!note|point|habit)
  |^(?:ok(?:ay)?,? |so,? )?(?:just )?(?:for|during|in) (?:this|today's) (?!repo|project|codebase|team|app|company)|^(?:just )?for (?:now|today)\b
  |^${SCOPES} .*\b(?:different|differs?|special|exception)\b|^I(?:'m| am|'ll be) (?:(?:going|heading|stepping) (?:to bed|to sleep|out|off|away|home)|off|away|out|afk|leaving)\b`;
const NAMES_RULES = pattern`^(?!.*\b(?:old|former|previous|outdated|their|his|her)\b).*\b(?:${RULE_NOUNS}|instruction|preference|note|important|feedback|memory)s?\b`;
const ENDS_SOON = pattern`\b${FOR_NOW}\b|\b(?:go|switch|change|move|turn it|put it) back\b|\bwe(?:'ll| will| can) (?:revert|undo|re-?enable|(?:take|remove|drop) (?:it|that))\b`;

/** The doubt that a sentence's own words cast on it. */
export function doubtOf(sentence: string, noted: boolean): Doubt | null {
  return JOKES.test(sentence) ? "hypothetical" : !noted && REPORTS.test(sentence) ? "pasted" : null;
}

/** The doubt that it casts on the rest of its message. */
export function doubtAfter(sentence: string): Doubt | null {
  return COMMISSIONS.test(sentence) ? "pasted" : HANDS_OVER.test(sentence) ? "unclear" : null;
}

/** Whether it makes the rules that follow it those of a text, of a thing to be built, of one place or of a while. */
export function frames(sentence: string): boolean {
  const [label = "", opened] = sentence.split(": ");
  return FRAMES.test(sentence) || (opened !== undefined && isRule(spellOut(opened)) && framesItems(label));
}

/** Whether a list's heading says what its items are, and that is anything but the speaker's own rules. */
export function framesItems(heading: string): boolean {
  const { scope } = readHeading(heading);
  return !isVague(spellOut(heading)) && !scope && !NAMES_RULES.test(heading) && !mayAskToKeep(heading);
}

/** Whether it disowns, doubts, mends or ends a statement that came shortly before. */
export function questions(sentence: string): boolean {
  return (
    DOUBTS.test(sentence) || (ENDS_SOON.test(sentence) && !isErrand(spellOut(sentence).replace(/^[^,]{0,20}, /, "")))
  );
}
