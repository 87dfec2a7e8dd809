import { assertionOf } from "../../../core/assertion.ts";
import { isReachedGoal } from "../../../core/goals.ts";
import { keywordsOf } from "../../../core/likeness.ts";
import type { Mention } from "../light/mention.ts";
import { isSameList } from "./changes.ts";
import type { Known } from "./known.ts";

const AIMING = /^.*?\b(?:(?:goal|aim|target)(?: \w+){0,3}?(?: is|:)|want|plan|hope)(?: to)? /i;
const NAMES_RULE = /\b(?:about|on|against)\b|(?:rule|policy|convention)\W*$/i;
const RECURS = /\b(?:(?:per|an?|each|every) (?:day|night|morning|week|month)|daily|weekly|monthly)\b/i;

/** The one entry that a withdrawal or news of something done speaks of. When two fit, neither is touched. */
export function endedBy(mention: Mention, entries: Known[]): Known | undefined {
  const fits = mention.act === "finish" ? isFinishedBy(mention) : isWithdrawnBy(mention);
  const [only, second] = entries.filter((entry) => !isReachedGoal(entry) && fits(entry));
  return second ? undefined : only;
}

export function aimOf(goal: string): string {
  return goal.replace(AIMING, "");
}

function isWithdrawnBy({ content, citation }: Mention): (entry: Known) => boolean {
  const { negated, terms } = assertionOf(content);
  // "Forget the rule about emojis" gives the subject of a rule, and any other withdrawal gives its words.
  const subject =
    NAMES_RULE.test(citation.quote.split(content)[0] ?? "") && !/giv|gave|stop/i.test(citation.quote)
      ? [...keywordsOf(content).terms]
      : [];
  return (entry) => {
    if (!["instruction", "preference", "goal"].includes(entry.kind)) return false;
    const own = entry.kind === "goal" ? assertionOf(aimOf(entry.content)) : entry.assertion;
    if (own.negated === negated && isSameList(own.terms, terms)) return true;
    return subject.length > 0 && subject.every((term) => own.terms.includes(term));
  };
}

/** One good day does not finish a daily goal. */
function isFinishedBy({ content }: Mention): (entry: Known) => boolean {
  const [verb, ...object] = assertionOf(content).terms;
  return (entry) => {
    if (entry.kind !== "goal" || RECURS.test(entry.content)) return false;
    const [aim, ...aimed] = assertionOf(aimOf(entry.content).replace(/ (?:by|before) .*/, "")).terms;
    return isSameList(aimed, object) && (verb === aim || /^(?:finish|complet)$/.test(verb ?? ""));
  };
}
