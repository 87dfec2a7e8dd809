import { readGeneric } from "../frames/generics.ts";
import { readFact } from "../frames/index.ts";
import type { Statement } from "../frames/statement.ts";
import type { Clause } from "../text/clauses.ts";
import { REPORTED_VERBS } from "../words/cues.ts";
import { pattern } from "../words/list.ts";

/** Where people run one clause into the next. ", not x" belongs to what it follows. */
const SEAM =
  /,? (?:so|since|because|cause|cuz) (?!that (?!is)|many\b|much\b|far\b)|, (?!not |never |or |and |which |like )/i;
const CONDITION = /^(?:if|when|whenever|unless|once|after|before|say|suppose)\b/i;
const HEARSAY = pattern`\b${REPORTED_VERBS}\b`;
/** In terse typing the speaker is left out: "dropped support for x". */
const NO_SUBJECT = /^(?=(?:dropped|renamed|moved|removed|switched|migrated|replaced|killed|scrapped|finished) )/i;
const MOST_PARTS = 4;

/**
 * Looks for a lasting fact in a clause that is not one as a whole, as in "book the table, since I am allergic to nuts".
 * The fact is the part alone.
 */
export function readAside(clause: Clause): Statement | null {
  const parts = clause.text.split(SEAM);
  if (parts.length > MOST_PARTS || HEARSAY.test(clause.text) || CONDITION.test(clause.scope)) return null;
  for (const part of parts) {
    const text = part.replace(NO_SUBJECT, "we ");
    const fact = text === clause.text ? null : readFact({ ...clause, text });
    const found = fact?.explicit ? fact : readGeneric(text);
    if (found) return { ...found, descriptive: true };
    if (CONDITION.test(part)) return null;
  }
  return null;
}
