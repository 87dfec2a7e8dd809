import { choiceIn } from "../meaning/choice.ts";
import { type Clause, inFull } from "../text/clauses.ts";
import { hasCode, isAboutCodeInHand, isConcrete, withoutReason } from "../text/substance.ts";
import { pattern } from "../words/list.ts";
import { explicit, implied, type Statement } from "./statement.ts";

const LESSON = pattern`^(?:
  (?:the )?lessons?(?: learn(?:ed|t))?(?: is that|:)|gotcha:|takeaway:|til\b:?
  |(?:I|we) learn(?:ed|t) the hard way(?: that)?) (.+)`;
const FINDING = pattern`^(?:(?:it )?turn(?:s|ed) out|the (?:root cause|trick) (?:is|was))(?: that)? (.+)`;

const DECISION = pattern`^(?:decision: |the decision is|(?:we|I|the team)(?: have| has)?(?: \w+ly| all)? (?:
  (?:decided|agreed) (?:to|on|that|against|not|we)\b
  |(?:settled|standardi[sz]ed) on
  |(?:chose|chosen|picked) (?!up |out )\S+(?: \S+)? (?:for|over|as)\b))`;

/** "Let's go with Vite", which is often said of one task. */
const INTENTION = pattern`^(?:let's|we will|we are going to|we are|I am) (?:
  go(?:ing)? with|stick(?:ing)? with|use|using|switch(?:ing)? to|standardi[sz]e on) `;
const GOING_WITH_NAME = /\b(?:go|going|stick|sticking) with \p{Lu}\p{Ll}/u;

const SWITCH = pattern`^(?:we|I)(?: have| are| am)?(?: now| just| recently| finally)? (?:
  (?:switch|migrat|mov|upgrad)(?:ed|ing)\b.*\b(?:to|off)\b
  |(?:replaced|swapped) .+ (?:with|for) |renamed .+ to |(?:dropped|deprecated|retired|sunset) )`;

const USE = pattern`^(?:we|I|(?:this|our|the) (?:project|repo|team|codebase|company))
  (?: now| only| mostly| primarily| all)? (?:uses?|(?:am|are) on|runs? on|deploys? (?:to|with|on)
  |hosts? (?:on|with)) `;

/** "We use conventional commits here", which names no tool. */
const PRACTICE = /^we use \w+ \w+s (?:here|in this|for (?:all|every))/i;

export function readLesson({ text }: Clause): Statement | null {
  const lesson = LESSON.exec(text)?.[1];
  if (lesson) return explicit("lesson", lesson, "a lesson");
  const finding = FINDING.exec(text)?.[1];
  return finding ? implied("lesson", finding, "a finding", 0.7) : null;
}

/** What was decided, and which tools are in use. */
export function readDecision(clause: Clause): Statement | null {
  const content = inFull(clause).replace(/^decision: /i, "");
  const text = withoutReason(clause.text);
  if (DECISION.test(text)) {
    return isAboutCodeInHand(text)
      ? implied("decision", content, "a decision", 0.6)
      : explicit("decision", content, "a decision");
  }
  if (PRACTICE.test(text)) return explicit("decision", content, "a convention");
  if (![SWITCH, USE, INTENTION].some((wording) => wording.test(text))) return null;
  if (!(isConcrete(text) || choiceIn(text)) || isAboutCodeInHand(text)) return null;
  const kind = /^I\b/.test(text) ? "fact" : "decision";
  return isSettled(text)
    ? explicit(kind, content, "a choice of tool")
    : implied(kind, content, "a choice of tool", 0.7);
}

function isSettled(text: string): boolean {
  const isKnownTool = choiceIn(text) !== null;
  if (INTENTION.test(text)) return (isKnownTool || GOING_WITH_NAME.test(text)) && / (?:for|as|instead of) /.test(text);
  const describesCode = USE.test(text) && hasCode(text);
  return isKnownTool || /\b(?:switched|renamed|repo|repository)\b/.test(text) || (!/^I\b/.test(text) && !describesCode);
}
