import type { Proposal, ProposedFact, ProposedSuggestion } from "../core/proposal.ts";
import type { Rejection } from "../core/rejection.ts";
import { isUsers } from "../core/scope.ts";
import type { SnapshotThread } from "../core/snapshot.ts";
import {
  bestFirst,
  type SavedSuggestion,
  type Suggestion,
  type SuggestionPart,
  suggestionOf,
  unsettled,
  type VerifiedSuggestion,
  withParts,
} from "../core/suggestions.ts";
import type { DreamOperation } from "../project/operation.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { readUnsettled } from "../project/suggestions.ts";
import { type Claim, claimFact, pathsOf } from "../verify/claims.ts";
import { weighClaim } from "../verify/entry-rules.ts";
import { type Basis, isBuiltInRule, PERSON_OR_AGENT } from "../verify/evidence-rules.ts";
import { type Fault, isFault, rejectionOf } from "../verify/fault.ts";
import { relatedGuard, soundGuard } from "../verify/guard-rules.ts";
import { besideItsRule, besideUsersGuard } from "./beside.ts";
import type { DroppedStatements } from "./dropped.ts";
import { weighForTeam } from "./team.ts";
import type { Drafts } from "./user-draft.ts";

type Weighing = Basis & { dropped: DroppedStatements; batch: SnapshotThread[] };

/** By batch, then by the suggestion's JSON. An engine may check its suggestions before it answers with them. */
const claims = new WeakMap<SnapshotThread[], Map<string, Claim | Fault>>();

/** The scores of what an engine proposed as a fact: where its kind must wait, and where the verifier doubts it. */
const [SURE, DOUBTED] = [0.9, 0.5];

/** Verifies a proposal's suggestions, and those of its facts that are `waiting`, just as facts are, and stages none. */
export async function weighSuggestions(
  { facts = [], suggestions = [] }: Proposal,
  waiting: ReadonlySet<ProposedFact>,
  drafts: Drafts,
  basis: Weighing,
): Promise<{ verified: VerifiedSuggestion[]; rejected: Rejection[] }> {
  const items = [
    ...suggestions.map((item, index) => ({ item, index, type: "suggestion" as const })),
    ...facts.flatMap((fact, index) =>
      waiting.has(fact) ? [{ item: { ...fact, score: SURE }, index, type: "fact" as const }] : [],
    ),
  ];
  const [verified, rejected]: [VerifiedSuggestion[], Rejection[]] = [[], []];
  for (const { item, ...place } of items) {
    const verdict = await weighSuggestion(item, drafts, basis);
    if (isFault(verdict)) rejected.push(rejectionOf({ ...place, target: item.logical_path }, verdict));
    else if (verdict) verified.push(verdict);
  }
  return { verified, rejected };
}

export function partsFor({ id }: DreamOperation, verified: VerifiedSuggestion[]): SuggestionPart[] {
  return verified.map((each) => ({ ...each, dream_id: id }));
}

/** What waits, with what this dream has suggested. Each call reads only the suggestions and writes made since the last. */
export function followWaiting(
  run: DreamOperation,
  staged: StagedProject,
  verified: VerifiedSuggestion[],
): () => Promise<Suggestion[]> {
  let waiting: SavedSuggestion[] | undefined;
  let [folded, written] = [0, 0];
  return async (): Promise<Suggestion[]> => {
    waiting ??= await readUnsettled(run.project);
    const entries = await staged.readEntries(staged.writes.slice(written).map(({ logical_path }) => logical_path));
    const all = withParts(waiting, partsFor(run, verified.slice(folded)));
    waiting = bestFirst(unsettled(all, [...entries.values()], staged.now));
    [folded, written] = [verified.length, staged.writes.length];
    return structuredClone(waiting.map(suggestionOf).filter(({ retires }) => !retires));
  };
}

/** Null if there is nothing to ask a person: the store says so, says something newer, or they have turned it down. */
async function weighSuggestion(
  suggestion: ProposedSuggestion,
  drafts: Drafts,
  basis: Weighing,
): Promise<VerifiedSuggestion | Fault | null> {
  const [known, key] = [claims.get(basis.batch) ?? new Map<string, Claim | Fault>(), JSON.stringify(suggestion)];
  const { staged } = drafts;
  const made =
    known.get(key) ?? claimFact(suggestion, basis, isBuiltInRule(suggestion, basis) ? PERSON_OR_AGENT : undefined);
  claims.set(basis.batch, known.set(key, made));
  if (isFault(made)) return made;
  const given = await besideItsRule(made, drafts, basis);
  const claim = isUsers(suggestion) ? given : await besideUsersGuard(given, drafts);
  const forTeam = await weighForTeam(claim, staged, basis);
  if (forTeam !== undefined) return isFault(forTeam) ? null : forTeam;
  const verdict = weighClaim(claim, await staged.readEntries(pathsOf(claim)), basis);
  // What is doubted may have come as a fact, and a fact that is not rejected is saved with the engine's answer.
  if (isFault(verdict)) return !claim.doubt && ["stale", "refused_before"].includes(verdict.reason) ? null : verdict;
  if (verdict === null || verdict.change.action === "reinforced") return null;
  if (await basis.dropped.includes(verdict.change, claim.grounds.humanAsOf, "suggestion")) return null;
  const { logical_path, content, evidence, previous_content: replaces } = verdict.change;
  const score = Math.min(claim.doubt ? DOUBTED : 1, Math.max(0, suggestion.score));
  const guard = soundGuard(suggestion.guard);
  const isUsable = !isFault(guard) && !relatedGuard(guard, content);
  const expires = verdict.writes[0]?.expires ?? undefined;
  return {
    ...suggestion,
    ...(expires && { expires }),
    guard: isUsable ? guard : undefined,
    logical_path,
    content,
    evidence,
    replaces,
    score,
  };
}
