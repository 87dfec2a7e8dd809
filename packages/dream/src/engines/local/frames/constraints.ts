import { type Clause, inFull } from "../text/clauses.ts";
import { hasCode } from "../text/substance.ts";
import { PLATFORMS, QUALITIES, WHOLES } from "../words/code.ts";
import { pattern } from "../words/list.ts";
import { described, explicit, type Statement } from "./statement.ts";

const WHOLE = `(?:the|this|our|my) (?:\\w+ )?${WHOLES}`;
const HAS_TO = "(?:must|should|(?:needs?|has|have) to)(?: still| also| always)?";

const CONSTRAINTS = [
  // How the project is to stay.
  pattern`^(?:(?:let's|(?:I|we) (?:want|need|would like|prefer) to) )?keep ${WHOLE} (?:\S+ ){0,3}${QUALITIES}\b`,
  pattern`^(?:let's|(?:I|we) (?:want|need|would like|prefer) to) keep (?:it|things) (?:\S+ ){1,3}${QUALITIES}\b`,
  pattern`^(?:(?:I|we) (?:want|need|would like) ${WHOLE} to|${WHOLE} ${HAS_TO}) (?:stay|remain|be(?= ${QUALITIES})) `,
  // Where it has to work.
  pattern`^(?:${WHOLE}|it|this|everything|we) ${HAS_TO} (?:(?:work|run|build) (?:(?:on|in|with|under) (?:both )?${PLATFORMS}
    |offline)|support ${PLATFORMS}|be (?:cross-platform|portable|compatible with ${PLATFORMS}))\b`,
  pattern`^we (?:target|(?:only|still) support) (?:${PLATFORMS}|es\d+|esnext)\b`,
  // What it does not have to keep.
  pattern`^(?:(?:I|we) do not (?:care about|need|want)|no need for|do not (?:worry|care) about) backwards?[- ]compat`,
  // What may depend on what.
  pattern`^(?!it |this |that |you )(?:\S+ ){1,4}(?:(?:must|should|may) (?:not|never)|cannot) (?:depend on|import from|know about) `,
  /^nothing (?:in|under|outside) \S+ (?:may|should|can|must) /i,
  // What only looks like a mistake.
  /^(?!it |this |that )(?:\S+ ){1,4}(?:is|are) (?:\S+ ){1,4}(?:by design|on purpose)\b/i,
];

const GENERATED = /^(\S+(?: \S+)?) (?:is|are) (?:auto-?)?generated(?:$|,| (?:by|from)\b)/i;
const STANDS_FOR_PROJECT = /^(?:it|this)(?= )|(?<=\bkeep )(?:it|things)\b/i;

/** What has to stay true of a project, whatever the task. */
export function readConstraint(clause: Clause): Statement | null {
  const { text } = clause;
  const isConstraint = CONSTRAINTS.some((wording) => wording.test(text)) || hasCode(GENERATED.exec(text)?.[1] ?? "");
  if (!isConstraint) return null;
  const content = inFull({ ...clause, text: text.replace(STANDS_FOR_PROJECT, "the project") });
  return (/\bshould\b/i.test(text) ? described : explicit)("instruction", content, "a constraint on the project");
}
