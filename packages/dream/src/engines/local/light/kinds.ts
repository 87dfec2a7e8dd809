import type { FactKind } from "../../../core/proposal.ts";
import type { Marker } from "../text/clauses.ts";
import { namesTime } from "../text/dates.ts";
import { parseTaste } from "../text/taste.ts";
import { isBareVerb } from "../text/words.ts";
import { GOAL_NOUNS, HORIZONS, PERIODS, UNDERTAKINGS, WISHES } from "../words/goals.ts";
import { SCOPES } from "../words/grammar.ts";
import { pattern } from "../words/list.ts";

const GOAL = pattern`\b(?:my|our|a|personal|new) (?:\S+ ){0,2}${GOAL_NOUNS}\b|^goal:|^(?:I am|we are) (?:\w+ )?${UNDERTAKINGS} `;
const WISH = pattern`^(?:this \w+,? )?(?:I|we) (?:\w+ ){0,2}?${WISHES} `;
const MEASURED = pattern`\b(?:${PERIODS}|${HORIZONS})\b`;
const LESSON = /^(?:lessons?\b|gotcha|takeaway|til\b|(?:I |we )?learn(?:ed|t)\b|(?:it )?turn(?:s|ed) out)/i;
const DECISION =
  /^(?:decision:|(?:(?:we|I|the team)(?: have| are)?(?: \w+ly| now| just)? )?(?:decided|agreed|settled|standardi[sz]ed|chose|picked)\b|(?:we(?: have| are)?(?: \w+ly| now| just)? )(?:switch|migrat|replac|renam|dropp|will\b|use\b|going with)|let's\b)/i;
const PREFERENCE =
  /\b(?:my (?:\S+ ){0,2}(?:favou?rite|preferred|preference|go-to)|I (?:\w+ ){0,3}(?:like|love|hate|prefer|enjoy|dislike|fan))\b/i;
const RULE =
  /\b(?:must|should|shall|(?:has|have|needs?) to|(?:not |never )allowed|forbidden)\b|^(?:(?:we|you) )?(?:always|never|only|do not)\b|^no \S/i;
const SCOPE = pattern`^${SCOPES} [^,]+, `;

/** The kind of a statement, given spelt out, and the sentence that it came from. */
export function kindOf(text: string, sentence: string, marker: Marker | null): FactKind {
  if (LESSON.test(sentence)) return "lesson";
  if (GOAL.test(text) || (WISH.test(text) && (MEASURED.test(text) || namesTime(text)))) return "goal";
  if (DECISION.test(text) || DECISION.test(sentence)) return "decision";
  const main = text.replace(SCOPE, "");
  if (parseTaste(main) || PREFERENCE.test(main)) return "preference";
  if (marker === "standing" || (RULE.test(main) && !/^(?:I|my)\b/i.test(main))) return "instruction";
  return isCommand(main) ? "instruction" : "fact";
}

/** "Test files are…" opens with a word that could be a verb, but goes on to the real one. */
function isCommand(text: string): boolean {
  const [first = "", ...rest] = text.split(" ");
  return (
    isBareVerb(first) && !rest.slice(0, 3).some((word) => /^(?:is|are|has|was|were|go|goes|lives?|runs)$/.test(word))
  );
}
