import type { Entry } from "@botholomew/knowledge";
import { hasExpired } from "../core/changes.ts";
import { quotedText } from "../core/evidence.ts";
import { markOf } from "../core/refusal.ts";
import { isSaidOfAll, isSaidOfHere, type Scope } from "../core/scope.ts";
import type { VerifiedSuggestion } from "../core/suggestions.ts";
import { blocks } from "../guards/holds.ts";
import type { StagedProject } from "../project/staged-project.ts";
import type { Basis, Grounds } from "../verify/evidence-rules.ts";
import type { Fault } from "../verify/fault.ts";
import { isSucceeded, tellsOfEnd } from "../verify/retirement-rules.ts";
import { plainlyWithdrawn } from "../verify/withdrawal.ts";

const SCORE = 0.9;

export interface RetirementBasis extends Basis {
  /** Code matched each retirement to its entry, by its words or by counting. */
  matched?: boolean;
  /** The dream is held, so a person will see each of its items. */
  review?: boolean;
}

/**
 * What comes of a retirement that the verifier has nothing against: undefined if it is applied. A withdrawal can be put
 * in any words, so a dream's waits for a person unless it is plain. It always does if the rule blocks calls.
 */
export async function holdRetirement(
  entry: Entry,
  scope: Scope,
  grounds: Grounds,
  staged: StagedProject,
  basis: RetirementBasis,
): Promise<VerifiedSuggestion | Fault | undefined> {
  if (basis.dictated || basis.author === "person" || hasExpired(entry, basis.now)) return undefined;
  const said = grounds.trusted.map(quotedText);
  if (scope === "user" && said.every(isSaidOfHere)) {
    const mend = "Store what holds here at the same path, with no `scope`.";
    return { reason: "quote_denied", detail: "The entry is for all projects, and the quote for this one.", mend };
  }
  if (basis.review && scope === "project") return undefined;
  const notPlain = plainlyWithdrawn(entry, grounds, basis);
  const isPlain =
    !notPlain ||
    (scope === "user"
      ? said.some(isSaidOfAll) && tellsOfEnd(entry, grounds)
      : basis.matched || tellsOfEnd(entry, grounds) || isSucceeded(entry, grounds, await staged.knowledge.list()));
  // An agent in a conversation can ask the person, and its write is held as a whole if it lifts a block.
  if (basis.author) return isPlain ? undefined : notPlain;
  if (isPlain && !basis.review && !(entry.guard && blocks({ guard: entry.guard }))) return undefined;
  const marks = { retires: markOf(entry.logical_path), content: markOf(entry.content) };
  return { ...marks, logical_path: "", kind: "fact", scope, replaces: null, evidence: grounds.evidence, score: SCORE };
}
