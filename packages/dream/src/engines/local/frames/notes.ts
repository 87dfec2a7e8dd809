import type { FactKind } from "../../../domain/proposal.ts";
import { splitClauses } from "../text/clauses.ts";
import { hasCode, isConcrete } from "../text/substance.ts";
import { readWords } from "../text/words.ts";
import { CODE_PARTS } from "../words/cues.ts";
import { oneOf, pattern } from "../words/list.ts";
import { TRAITS } from "../words/people.ts";
import { FIXTURES, STATE_VERBS } from "../words/subjects.ts";
import { readFact } from "./index.ts";
import { type DropReason, explicit, implied, type Statement } from "./statement.ts";

const TIMESTAMP = /^\[?\d\d?:\d\d(?: ?[ap]m)?\]?\s*[-–—:]?\s*/i;
/** A label such as "Decision:", and the kind of fact that it marks. */
const LABELS: [FactKind, RegExp][] = [
  ["decision", labelled("decision, decided")],
  ["lesson", labelled("lessons?(?: learn(?:ed|t))?, learn(?:ed|t), gotcha, til, workaround, takeaway")],
  ["fact", labelled("important, remember, fact, preference, rule, note, note to self")],
];
const LOGS_WORK = /^(?:\w+ed|\w+ing|ran|sent|wrote|made|built|read|met|spent|did|had|got|took|went|set|put)\b/i;
const DECIDED =
  /^(?:\S+ ){0,2}?(?:decided|agreed|settled on|chose|switched\b.* to|migrated\b.* to|standardi[sz]ed on)\b/i;
const LEARNED = pattern`^(?:(?:I |we )?(?:learn(?:ed|t)|discovered|found out|realised|realized)
  |(?:it )?turn(?:s|ed) out)(?: that)? (.+)`;
const RULE = pattern`^(?:always|never|do not|from now on)\b
  |\b(?:must|needs? to be|only works|fails (?:if|when|unless|without))\b`;
/** "The user prefers…", "Sam lives in…". */
const PERSONAL = pattern`^(?:(?:the )?user|\S+)(?:'s \w+)? (?:now |also |strongly )?
  (?:prefers|likes|loves|hates|dislikes|does not (?:like|want|eat|drink)|wants (?!to |me to (?!always|never))\w+
  |is ${TRAITS}|lives in|moved to|works (?:at|for|as)|goes by
  |(?:asked|told) me (?:to always|to never|never to|not to))\b`;
const STATE = pattern`^(\S+(?: \S+){0,5}?) (?:now )?${STATE_VERBS} (?!not\b|still\b|\w+ing\b|done\b|down\b|green\b
  |fine\b|ok\b)`;
const FIXTURE = pattern`\b${FIXTURES}\b`;
const PASSING = pattern`^(?:todo|to do|next|wip|status)\b
  |\b(?:currently|right now|at the moment|so far|today|tonight|this (?:morning|afternoon))\b`;

/**
 * Reads one sentence of an agent's daily notes. They are terse, and most of them log what was done. An agent cannot
 * vouch for a preference or an instruction, so these become facts and lessons.
 */
export function readNote(sentence: string): Statement | DropReason {
  if (sentence.endsWith("?")) return "question";
  const text = sentence.replace(TIMESTAMP, "").replace(/[.!]+$/, "");
  for (const [kind, label] of LABELS) {
    if (label.test(text)) return explicit(kind, text.replace(label, ""), `a note marked as a ${kind}`);
  }
  const learned = LEARNED.exec(text)?.[1];
  if (learned) return explicit("lesson", learned, "a lesson");
  if (DECIDED.test(text)) return explicit("decision", text, "a decision");
  if (PASSING.test(text)) return "this_time";
  if (PERSONAL.test(text)) return explicit("fact", text, "a personal fact");
  if (LOGS_WORK.test(text) && !FIXTURE.test(text.split(" ")[0] ?? "")) return "no_cue";
  if (RULE.test(text)) return explicit("lesson", text, "a lesson");
  const [clause] = splitClauses(text);
  if (clause?.marker) return explicit("fact", clause.text, "something to remember");
  const fact = clause && readFact(clause);
  return fact?.explicit ? fact : readNotedState(text);
}

/** An agent chose to write it down, so a state needs less here than in a chat: a name or a number after the verb. */
function readNotedState(text: string): Statement | DropReason {
  const [opening, subject = ""] = STATE.exec(text) ?? [];
  if (!opening || !readWords(subject).some(({ form, lemma }) => form !== "function" && !CODE_PARTS.has(lemma)))
    return "no_cue";
  const isLasting = isConcrete(`is ${text.slice(opening.length)}`) && !hasCode(subject) && !text.includes("%");
  return isLasting ? explicit("fact", text, "a lasting fact") : implied("fact", text, "a noted fact", 0.6);
}

function labelled(labels: string): RegExp {
  return pattern`^${oneOf(labels)}\s*[:–—-]\s+`;
}
