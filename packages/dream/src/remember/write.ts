import { isDeepStrictEqual } from "node:util";
import { v7 as uuidv7 } from "uuid";
import { applyPlan } from "../apply/apply.ts";
import { onWholeProject } from "../apply/with-lock.ts";
import { type AcceptedChanges, NO_PROGRESS } from "../core/accepted.ts";
import { entryItems, isCurrent, type Outcome } from "../core/changes.ts";
import type { ChangeOptions, RunOptions } from "../core/options.ts";
import { namesOfFiles } from "../core/plan.ts";
import type { Proposal } from "../core/proposal.ts";
import { NO_MESSAGES } from "../core/ranges.ts";
import type { Rejection } from "../core/rejection.ts";
import { isUsers, type ScopedEntry } from "../core/scope.ts";
import { storedVersions } from "../distill/distill.ts";
import { Draft } from "../distill/draft.ts";
import { DroppedStatements } from "../distill/dropped.ts";
import { gatherMessages } from "../distill/gather.ts";
import { planDream } from "../distill/plan/dream.ts";
import { planPending } from "../distill/plan/run.ts";
import { partsFor } from "../distill/suggest.ts";
import type { Project } from "../project/open.ts";
import { beginDream, beginOperation, type DreamOperation } from "../project/operation.ts";
import { readRefusals } from "../project/records.ts";
import { scopedKnowledge } from "../project/scoped-knowledge.ts";
import { withStaged } from "../project/staged-project.ts";
import { claimFact } from "../verify/claims.ts";
import type { Basis } from "../verify/evidence-rules.ts";
import { isFault } from "../verify/fault.ts";

export interface WriteOptions extends ChangeOptions, Pick<RunOptions, "review"> {
  /** Who writes, for the record of the run. `agent` by default. */
  engineName?: string;
}

export interface WriteReport extends Pick<Outcome, "stored" | "prompt_edits"> {
  /** For `undoDream`, or for `approveDream` while it is pending. */
  id: string;
  /** If any item is refused, nothing changes. */
  status: "applied" | "pending" | "suggested" | "unchanged" | "refused";
  rejected: Rejection[];
  /** The prompts and published files that changed with it. */
  files: string[];
  warnings: string[];
}

type Writer = Pick<Basis, "author" | "dictated">;

const OWN_WORDS = "The user's own words stand, since yours said more or less.";

/**
 * Verifies and applies what a person or an agent writes outside a dream, as one run. It does not wait for a dream to end.
 * `propose` is called while nothing else can write, and again with the person's own words if those are to stand for its fact.
 */
export function applyWrite(
  project: Project,
  propose: (ownWords?: string) => Promise<Proposal>,
  options: WriteOptions,
  writer: Writer = { author: "agent" },
): Promise<WriteReport> {
  const run = beginDream(beginOperation(project, options), uuidv7(), project.now(), {});
  const report = (status: WriteReport["status"], more: Partial<WriteReport> = {}): WriteReport => {
    const nothing = { stored: [], prompt_edits: [], rejected: [], files: [] };
    return { id: run.id, status, ...nothing, ...more, warnings: [...run.observer.warnings] };
  };
  return onWholeProject(project, run, async () => {
    const proposal = await propose();
    const ownWords = writer.dictated ? await findOwnWords(run, proposal, writer) : undefined;
    if (ownWords) run.observer.warn(OWN_WORDS);
    const final = ownWords ? await propose(ownWords) : proposal;
    const { accepted, rejected } = await verifyWrite(run, final, writer, options.engineName ?? "agent");
    if (rejected.length > 0) return report("refused", { rejected });
    if (accepted.items.length === 0 && !accepted.suggestions?.length) return report("unchanged");
    const { plan, report: outcome } = await planDream(run, accepted);
    if (outcome.rejected.length > 0) return report("refused", { rejected: outcome.rejected });
    const unguarded = await listUnguarded(project, accepted);
    // An agent that a guard has blocked must not be able to take that guard away.
    const liftsBlock = writer.author !== "person" && unguarded.some(({ guard }) => guard?.action === "block");
    const isHeld = accepted.items.length > 0 && (options.review || liftsBlock);
    if (!outcome.stored.some(({ action }) => action === "guarded"))
      for (const { logical_path, scope } of unguarded) {
        const where = scope === "user" && !outcome.stored.some(isUsers) ? ", in this project only" : "";
        run.observer.warn(`The guard of ${logical_path} ${isHeld ? "will go" : "went"} with its old rule${where}.`);
      }
    // The cursor is the running dream's to move.
    await applyPlan(project, isHeld ? await planPending(project, accepted) : { ...plan, closing: {} }, run);
    const { stored, prompt_edits } = outcome;
    if (accepted.items.length === 0) return report("suggested");
    return report(isHeld ? "pending" : "applied", { stored, prompt_edits, files: isHeld ? [] : namesOfFiles(plan) });
  });
}

async function findOwnWords(run: DreamOperation, proposal: Proposal, writer: Writer): Promise<string | undefined> {
  const [{ project, mode }, fact] = [run, proposal.facts?.[0]];
  if (!fact) return undefined;
  const messages = await gatherMessages(proposal, [], project.threads);
  const claim = claimFact(fact, { ...writer, mode, now: project.now().toISOString(), refusals: [], messages });
  return isFault(claim) ? claim.instead : undefined;
}

/** The entries whose guard a write would change, hide or take away. */
async function listUnguarded(project: Project, { items }: AcceptedChanges): Promise<ScopedEntry[]> {
  const found: ScopedEntry[] = [];
  const writes = entryItems(items).flatMap((item) => item.writes);
  for (const write of new Map(writes.map((each) => [each.logical_path, each])).values()) {
    const entry = await scopedKnowledge(project).read(write.logical_path);
    if (isCurrent(entry) && entry.guard && (write.retired || !isDeepStrictEqual(write.guard, entry.guard)))
      found.push(entry);
  }
  return found;
}

function verifyWrite(
  run: DreamOperation,
  proposal: Proposal,
  writer: Writer,
  engine: string,
): Promise<{ accepted: AcceptedChanges; rejected: Rejection[] }> {
  const { id, project, mode, startedAt } = run;
  return withStaged(run, async (staged) => {
    const draft = new Draft(staged, {
      ...{ ...writer, mode, now: project.now().toISOString(), source: project.threads },
      ...{ held: [], retirementLimit: 1, dropped: new DroppedStatements(run) },
      replacing: Boolean(proposal.facts?.length),
      refusals: await readRefusals(project.knowledge),
    });
    const rejected = await draft.add(proposal, []);
    await draft.stageEdits(0);
    const { items, suggestions } = draft.accepted;
    const accepted: AcceptedChanges = {
      ...{ id, started_at: startedAt, engine, mode, themes: [], candidates: null, direct: true },
      ...{ reviewed: NO_MESSAGES, progress: NO_PROGRESS },
      items: [...items, ...draft.user.items],
      suggestions: partsFor(run, suggestions),
      versions: await storedVersions(project, items),
    };
    return { accepted, rejected };
  });
}
