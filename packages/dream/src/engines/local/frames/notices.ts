import { type Clause, inFull } from "../text/clauses.ts";
import { unseal } from "../text/literals.ts";
import { hasCode, isConcrete } from "../text/substance.ts";
import { BY_PRODUCTS, SUBSYSTEMS, WHOLES } from "../words/code.ts";
import { INTERFACE_VERBS } from "../words/cues.ts";
import { pattern } from "../words/list.ts";
import { described, explicit, type Statement } from "./statement.ts";

/** "`connect` no longer takes a timeout." Captures what changed. "No longer works" is a bug report, and not here. */
const CHANGED = pattern`^(\S+(?: \S+){0,4}?) (?:
  no longer ${INTERFACE_VERBS}s?\b|does not ${INTERFACE_VERBS}\b.* anymore
  |(?:is|are) (?:now )?(?:gone\b|deprecated|now called|(?:called|named) \S+ now|no longer (?:used|supported|maintained))
  |(?:was|were|has been|have been|got) (?:renamed|deprecated|replaced (?:by|with)|(?:moved|merged|split) (?:in)?to|removed
  |deleted|dropped|retired|decommissioned))`;

/** Captures what behaves differently. */
const BEHAVES_NOW = pattern`^(\S+) (?:now (?:takes an?|accepts|requires|expects|returns an?(?! error| empty| \d))
  |is now (?:async|sync|private|public|required|optional|the default))\b`;

/** "We removed `legacy_mode`." Captures what is gone. */
const REMOVED = pattern`^(?:(?:I|we)(?: have)?(?: just| already)? (?:removed|deleted|dropped(?! an? )|got rid of)
  |there is no(?: more| longer)?(?= .+ anymore\b)|there is no (?:more|longer)) ([^\s,]+(?: [^\s,]+){0,3})`;
const PART_CHANGED = pattern`^(?:we(?: have)? (?:(?:removed|dropped|got rid of) (?:the|our) (?:\S+ ){0,2}${SUBSYSTEMS}$)
  |we are not using [\w.-]+ anymore$|(?:I|we)(?: have)? renamed (?:the|our) ${WHOLES} to )`;

/** Each captures where something now is. */
const MOVES = [
  /^(?:I|we)(?: have)?(?: just)? (?:moved|split|extracted|merged) (?!it\b|them\b|th[ia][st]\b).+? (?:in)?to (.+)/i,
  /^(?:\S+ ){1,4}(?:now lives?|(?:is|are) now|(?:has |have )?moved) (?:in|under|at|to) (\S+)/i,
  /^(?:\S+ ){1,4}(?:lives?|is|are) (?:in|under|at) (\S+) now\b/i,
  pattern`^(?:the|our|my) (?:\w+ )?${WHOLES} (?:is|lives) (?:at|on) (\S+)$`,
];
const PLACE = /\w\/|\/\w|\w\.[a-z]{1,4}\b|\b(?:its|their) own (?:repo|repository|package)\b/;

const RENAMED_TO = /\b(?:renamed to|now called) (\S+)/i;
const BY_PRODUCT = pattern`(?:^|\s)${BY_PRODUCTS}(?![\w.])`;

/** Notice that something with a name was removed, renamed, moved or changed. */
export function readNotice(clause: Clause): Statement | null {
  const { text } = clause;
  const notice = ["fact", inFull(clause), "notice of a change"] as const;
  if (isChange(text)) return explicit(...notice);
  const isNews = isRemoval(text) || isMove(text) || hasCode(BEHAVES_NOW.exec(text)?.[1] ?? "");
  return isNews && !BY_PRODUCT.test(unseal(text)) ? described(...notice) : null;
}

function isChange(text: string): boolean {
  const changed = CHANGED.exec(text)?.[1];
  return changed !== undefined && (isConcrete(changed) || hasCode(RENAMED_TO.exec(text)?.[1] ?? ""));
}

function isRemoval(text: string): boolean {
  return PART_CHANGED.test(text) || hasCode(REMOVED.exec(text)?.[1] ?? "");
}

function isMove(text: string): boolean {
  return MOVES.some((wording) => PLACE.test(unseal(wording.exec(text)?.[1] ?? "")));
}
