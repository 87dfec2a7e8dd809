import { assertionOf } from "../../../core/assertion.ts";
import { FUNCTION_WORDS } from "../../../core/cues/grammar.ts";
import { isReachedGoal } from "../../../core/goals.ts";
import type { Mention } from "../light/mention.ts";
import { isSameList } from "./changes.ts";
import type { Known, KnownEntries } from "./known.ts";

const AIMING = /^.*?\b(?:(?:goal|aim|target)(?: \w+){0,3}?(?: is|:)|want|plan|hope)(?: to)? /i;
const NAMES_RULE = /\b(?:about|on|against)\b|(?:rule|policy|convention)\W*$/i;
/** Every entry holds "here", and a reason is no part of what is withdrawn. */
const BESIDE_THE_POINT =
  /^in (?:this|our) \w+,? |[:;] .*| (?:here|in (?:this|our) (?:repo\w*|project|codebase))(?=[:;.!]|$)/gi;
const RECURS = /\b(?:(?:per|an?|each|every) (?:day|night|morning|week|month)|daily|weekly|monthly)\b/i;

/** The one entry that a withdrawal or news of something done speaks of. When two fit, neither is touched. */
export function endedBy(mention: Mention, known: KnownEntries): Known | undefined {
  const found = mention.act === "finish" ? finishedBy(mention, known) : withdrawnBy(mention, known);
  const [only, second] = found.filter(
    (entry) => !entry.retired && entry.as_of <= mention.citation.said_at && !isReachedGoal(entry),
  );
  return second ? undefined : only;
}

export function aimOf(goal: string): string {
  return goal.replace(AIMING, "");
}

function withdrawnBy({ content, citation }: Mention, known: KnownEntries): Known[] {
  const { negated, terms, words } = assertionOf(content.replace(BESIDE_THE_POINT, ""));
  // "Forget the rule about emojis" gives the subject of a rule, and any other withdrawal gives its words.
  const subject =
    NAMES_RULE.test(citation.quote.split(content)[0] ?? "") && !/giv|gave|stop/i.test(citation.quote)
      ? terms.filter((_, at) => !negated && !FUNCTION_WORDS.has(words[at]?.toLowerCase() ?? "") && terms[at] !== "use")
      : [];
  return known.having(subject.length > 0 ? subject : terms).filter((entry) => {
    if (!["instruction", "preference", "goal"].includes(entry.kind)) return false;
    const own = assertionOf(entry.kind === "goal" ? aimOf(entry.content) : entry.content.replace(BESIDE_THE_POINT, ""));
    return subject.length > 0 || (own.negated === negated && isSameList(own.terms, terms));
  });
}

/** One good day does not finish a daily goal. */
function finishedBy({ content }: Mention, known: KnownEntries): Known[] {
  const [verb, ...object] = assertionOf(content).terms;
  return known.having(object).filter((entry) => {
    if (entry.kind !== "goal" || RECURS.test(entry.content)) return false;
    const [aim, ...aimed] = assertionOf(aimOf(entry.content).replace(/ (?:by|before) .*/, "")).terms;
    return isSameList(aimed, object) && (verb === aim || /^(?:finish|complet)$/.test(verb ?? ""));
  });
}
