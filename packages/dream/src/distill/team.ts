import { entryItems, type Item, isCurrent, restsOnPerson } from "../core/changes.ts";
import { findConflicts } from "../core/conflicts.ts";
import { isUsers } from "../core/scope.ts";
import type { VerifiedSuggestion } from "../core/suggestions.ts";
import { wording } from "../core/text.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { teamFileOf } from "../project/team/files.ts";
import { type Claim, pathsOf } from "../verify/claims.ts";
import { weighClaim } from "../verify/entry-rules.ts";
import type { Basis } from "../verify/evidence-rules.ts";
import { type Fault, isFault } from "../verify/fault.ts";
import type { DroppedStatements } from "./dropped.ts";

const MAY_DIFFER = 0.6;

/**
 * Sets a claim against the team's memory, which no dream changes: a correction becomes a suggestion for its file. Null
 * means that there is nothing to do, and undefined that the claim is not about the team's entries.
 */
export async function weighForTeam(
  claim: Claim,
  staged: StagedProject,
  basis: Basis & { dropped: DroppedStatements },
): Promise<VerifiedSuggestion | Fault | null | undefined> {
  const [{ entries }, [path = ""]] = [await staged.team, pathsOf(claim)];
  if (entries.length === 0 || isUsers(claim.item)) return undefined;
  if (claim.type === "fact" && entries.some(({ content }) => wording(content) === wording(claim.item.content)))
    return null;
  const [entry, own] = [await staged.withTeam.read(path), await staged.knowledge.read(path)];
  if (!entry?.team) return undefined;
  if (claim.type === "move")
    return { reason: "unknown_entry", detail: "It is the team's, and only a person moves its file." };
  // Reading a window again proposes again what the person once shared.
  const isOld = isCurrent(own) && weighClaim(claim, new Map([[path, own]]), basis) === null;
  if (isOld || basis.counted || (claim.grounds.evidence.length === 0 && basis.author !== "person")) return null;
  const verdict = weighClaim(claim, new Map([[path, entry]]), basis);
  if (verdict === null || isFault(verdict)) return verdict;
  const { content, evidence } = verdict.change;
  if (await basis.dropped.includes(verdict.change, claim.grounds.humanAsOf, "fact")) return null;
  if (basis.author)
    staged.operation.observer.warn(
      `${teamFileOf(path)} is the team's, so the change waits for \`botholomew dream review\`.`,
    );
  const score = "score" in claim.item ? Number(claim.item.score) : 1;
  const change = { logical_path: path, content, evidence, replaces: entry.content, score };
  // A guard that an engine made up has not been verified here.
  const guard = basis.author === "person" && claim.type === "fact" ? claim.item.guard : undefined;
  return claim.type === "fact"
    ? { ...claim.item, ...change, guard, team: "change" }
    : { ...change, kind: "fact", team: "delete" };
}

/** Where code cannot tell whether a new entry overrules one of the team's, both stand, and a person is asked about the file. */
export async function suggestForRivals(staged: StagedProject, items: Item[]): Promise<VerifiedSuggestion[]> {
  const { entries } = await staged.team;
  const added = entryItems(entries.length > 0 ? items : []).filter(({ change }) => change.action === "added");
  const own = [...(await staged.readEntries(added.map(({ change }) => change.logical_path))).values()].filter(
    restsOnPerson,
  );
  return findConflicts(own.length > 0 ? [...entries, ...own] : []).flatMap(({ older, newer }): VerifiedSuggestion[] => {
    const { kind, content, evidence } = newer;
    if (!older.team || newer.team || kind === "reflection") return [];
    const { logical_path, content: replaces } = older;
    return [{ logical_path, kind, content, evidence, replaces, team: "change", score: MAY_DIFFER }];
  });
}
