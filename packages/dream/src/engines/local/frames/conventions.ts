import { namingRule } from "../meaning/naming.ts";
import { type Clause, inFull } from "../text/clauses.ts";
import { hasCode, isAboutCodeInHand, isMaxim } from "../text/substance.ts";
import { isContent, isPlural, readWords } from "../text/words.ts";
import { CONVENTION_VERBS, RULE_NOUNS } from "../words/cues.ts";
import { PASSING_STATES } from "../words/grammar.ts";
import { pattern } from "../words/list.ts";
import { withoutAssurance } from "./command.ts";
import { isCustom } from "./customs.ts";
import { described, explicit, implied, type Statement } from "./statement.ts";

/** "…breaks the rule that every id is a UUID." */
const CITED = pattern`\b(?:the|our) (?:\w+ )?${RULE_NOUNS}(?: is)? that (
  (?:every|all|each|no|we|you)\b.+|.+\b(?:must|should|always|never)\b.+)`;

const STATED = pattern`^(?:
  we (?:always|never|only) (?!\w+ed\b|${PASSING_STATES})
  |we (?:keep|put|store) (?!\w+ing\b)\S+(?: \S+)? (?:in|under) |we (?!\w+ed\b|${PASSING_STATES})[a-z]+ all (?!the\b|of\b)\w+s\b
  |we (?:squash|rebase|vendor|pin|self-host)\b|you (?:run|build|start|deploy) the \w+ (?:with|via|using) \S+, not 
  |(?:\S+ ){1,3}always (?:comes? from|goes|lives?)\b
  |we (?!\w+ed\b|are\b|were\b|should\b|can\b|will\b|do\b|${PASSING_STATES})[a-z]+ [^,]+, (?:not|never) (?!yet\b)
  |we (?:now |generally )?prefer (?!it\b|the\b|not to$)
  |we (?:do not|no longer) (?:ever )?(?:use|allow|support|do|deploy|commit|merge|ship|write)\b(?! (?:that|this|it)\b)
  |(?:the )?tests must (?:not|never) 
  |(?:our|the (?:team|house|project)) (?:\w+ )?${RULE_NOUNS} (?:for .+ )?is (?!not\b|that\b)
  |(?:\S+ ){1,4}(?:is|are) (?:always|never) ${CONVENTION_VERBS}\b
  |(?:every|each) (?:\S+ ){1,3}(?:needs|requires) (?!to\b)
  |(?:I|we) (?:expect|require|want|would like) (?:all (?:of )?your|all new|every (?:new )?\w+ you) (?:\S+ ){1,3}to 
  |(?:\w+ ){1,3}(?:must|has to) (?:now )?(?:be|stay) (?:at least|at most|above|below|under) \d+%
  |we(?: have)? (?:raised|lowered|increased|reduced|changed) (?:the|our) (?:\w+ ){1,3}(?:limit|threshold) to 
  |(?:\S+ ){0,2}\S+s (?:live|go|belong) .*\bin (?:this|our) (?:repo|repository|project|codebase)\b)`;

/** Captures who or what is obliged. */
const OBLIGATION = pattern`^(?!I )(.{2,80}?) (?:should|must|shall|(?:needs?|has|have) to
  |(?:is|are) (?:(?:always|never) to be|(?:not|never) allowed|forbidden|banned|off[ -]limits))\b`;
const PRESCRIBES = /\b(?:should|must|to|will|always)\b/i;
const ABSOLUTE = /\b(?:should|must|to|is|are) (?:always|never)\b/i;
/** A "should" that draws a line, or speaks of what is still to be written. */
const PRINCIPLED = pattern`^(?:(?:all|any|every) )?new (?:code|(?:\w+ )?(?:endpoint|route|test|file|module|function|component|table)s?)\b
  |^(?:commit messages|PR titles|\w+ names) 
  |\bshould not (?:be (?:in the repo|committed|logged|hardcoded)|fetch|call|import|access|touch|mutate)\b`;
const FIRM = /\b(?:must|(?:has|have) to|forbidden|banned|not allowed|limits)\b/i;

/** A rule that is given as the reason for a correction. */
export function readCitedRule({ text }: Clause): Statement | null {
  const rule = CITED.exec(text)?.[1];
  return rule ? explicit("instruction", rule, "a rule given as a reason") : null;
}

/** Rules that are stated, and not commanded: "we never deploy on Fridays", "all timestamps must be UTC". */
export function readConvention(clause: Clause): Statement | null {
  const text = withoutAssurance(clause.text);
  const content = inFull({ ...clause, text });
  const convention = explicit("instruction", content, "a convention");
  const custom = described("instruction", content, "a convention");
  if (namingRule(content)?.general) return PRESCRIBES.test(text) || clause.marker ? convention : custom;
  if (isCustom(text)) return custom;
  const subject = OBLIGATION.exec(text)?.[1];
  if ((subject === undefined && !STATED.test(text)) || isMaxim(text)) return null;
  if (STATED.test(text) && !isAboutCodeInHand(content)) return convention;
  if (subject === undefined) return null;
  if (clause.marker) return convention;
  const words = readWords(subject);
  if (words.length > 7 || isAboutCodeInHand(subject)) return null;
  const isUniversal = /^(?:all|every|each|no|any) (?!of\b|the\b)/i.test(subject);
  const isGeneric =
    isUniversal ||
    (words.every((word) => isContent(word) || word.plain === "new") && words.some(isPlural) && !hasCode(subject));
  const isAbsolute = ABSOLUTE.test(text);
  if (
    (isGeneric && (isAbsolute || FIRM.test(text) || PRINCIPLED.test(text))) ||
    (isAbsolute && /^(?:we|our|my)\b/i.test(subject))
  )
    return convention;
  return isUniversal || isAbsolute ? implied("instruction", content, "a requirement", 0.6) : null;
}
