import type { Entry } from "@botholomew/knowledge";
import { entryItems, type Item, promptItems } from "../core/changes.ts";
import { citeSame } from "../core/evidence.ts";
import { resemble } from "../core/likeness.ts";
import { addedLines } from "../core/prompt-lines.ts";
import type { Citation, ProposedPromptEdit } from "../core/proposal.ts";
import { isSame, statementOf } from "../core/suggestions.ts";
import { type Claim, pathsOf } from "../verify/claims.ts";

/** Whether a claim would do what a held item is waiting to do, in any words. */
export function isHeldClaim(claim: Claim, held: Item[]): boolean {
  const changes = entryItems(held).map(({ change }) => change);
  if (claim.type === "move")
    return changes.some(({ from, logical_path }) => from === claim.item.from || pathsOf(claim).includes(logical_path));
  if (claim.type === "retire")
    return changes.some(({ action, logical_path }) => action === "retired" && logical_path === claim.item.logical_path);
  const stated = changes.filter(({ action }) => action === "added" || action === "updated");
  if (stated.length === 0) return false;
  const statement = statementOf({ ...claim.item, evidence: claim.grounds.evidence });
  return stated
    .map(statementOf)
    .some((other) => isSame(other, statement) || resemble(other.keywords, statement.keywords));
}

/** Whether an entry has its words or its path from a held item, and so is not stored as it is shown. */
export function isHeldEntry({ logical_path, content }: Entry, held: Item[]): boolean {
  return entryItems(held).some(
    ({ change }) =>
      change.action !== "reinforced" && change.logical_path === logical_path && change.content === content,
  );
}

/** Whether a prompt edit rests on the same words as a held item or as `withheld`, or adds a line that one would. */
export function isHeldEdit({ evidence, patches }: ProposedPromptEdit, held: Item[], withheld: Citation[]): boolean {
  const quotes = [...held.flatMap(({ change }) => change.evidence), ...withheld];
  const lines = promptItems(held).flatMap((item) => addedLines(item.patches));
  return citeSame(evidence, quotes) || addedLines(patches).some((line) => lines.includes(line));
}
