import type { AcceptedChanges } from "../../core/accepted.ts";
import type { Item, Outcome } from "../../core/changes.ts";
import type { RunOptions } from "../../core/options.ts";
import { type Plan, planOf, type StateChange } from "../../core/plan.ts";
import { tally } from "../../core/ranges.ts";
import { refusalOf } from "../../core/refusal.ts";
import { type DreamStatus, failureOf, type Report, type RunResult } from "../../core/report.ts";
import type { RunSummary } from "../../core/run.ts";
import { addDropped, rejectedFacts } from "../../project/decisions.ts";
import type { ProjectReader } from "../../project/open.ts";
import type { DreamOperation } from "../../project/operation.ts";
import { addRefusals, CANDIDATES, PENDING, RUNS } from "../../project/records.ts";
import { COUNTS } from "../../signals/recurrences.ts";
import type { Distilled } from "../distill.ts";
import { planDream } from "./dream.ts";
import { planSuggestions } from "./suggestions.ts";

/** What a run does with its accepted changes: apply them, save them for review, or in a dry run neither. */
export async function planRun(
  run: DreamOperation,
  { accepted, rejected, stopped, counts }: Distilled,
  { dryRun, review }: RunOptions,
): Promise<{ plan: Plan | null; report: RunResult }> {
  const { project, observer } = run;
  const error = stopped && failureOf(stopped.error, observer.signal);
  const owed = tally(accepted.progress.owed);
  if (error && accepted.reviewed.messages === 0) return { plan: null, report: { status: "failed", error, owed } };

  observer.phase("self-edit");
  const counted = counts ? COUNTS.put(counts) : {};
  let { plan, report, changes } = await planDream(run, accepted, accepted.items, !accepted.direct, counted);
  // With no item of its own, a dream adds only upkeep, which approving the plan that already waits will do.
  if (review && changes && accepted.items.length === 0 && (await PENDING.list(project.knowledge)).size > 0) {
    const { state } = await planSuggestions(project, project.knowledge, accepted);
    [plan, report, changes] = [
      planOf({ state, closing: plan.closing }),
      { ...report, stored: [], prompt_edits: [], files: [] },
      false,
    ];
  }
  const idle = accepted.reviewed.messages === 0 && !changes && rejected.length === 0;
  let status: DreamStatus = idle ? "nothing_new" : owed.messages > 0 ? "partial" : "applied";
  if (review && changes) [plan, status] = [await planPending(project, accepted), "pending"];
  // Counts are not memory, so they do not wait for approval.
  Object.assign(plan.state, counted);
  const ending: RunResult =
    error === null ? {} : error.code === "limit_reached" ? { reason: error.message } : { status: "failed", error };
  return {
    plan: dryRun ? null : plan,
    report: {
      ...report,
      rejected: [...rejected, ...report.rejected],
      status: dryRun ? "dry_run" : status,
      owed,
      ...ending,
    },
  };
}

/** Candidates and suggestions are not memory, and the next dream needs them, so they do not wait for approval. */
async function planPending(project: ProjectReader, accepted: AcceptedChanges): Promise<Plan> {
  const { state } = await planSuggestions(project, project.knowledge, accepted);
  const waiting = accepted.waiting ? CANDIDATES.put(accepted.waiting, accepted.engine) : {};
  return planOf({
    state: { ...PENDING.put({ ...accepted, waiting: null, suggestions: [] }, accepted.id), ...waiting, ...state },
  });
}

/** Older runs that did nothing and cost nothing are dropped. Their audit threads stay. */
const KEPT_IDLE_RUNS = 200;

export async function planRunSummary({ knowledge }: ProjectReader, report: Report): Promise<Plan> {
  const { id, status, engine, mode, started_at, finished_at, reviewed, usage, reason, error } = report;
  const summary: RunSummary = {
    ...{ id, status, engine, mode, started_at, finished_at, reviewed, usage, reason, error },
    since: report.since,
    stored: report.stored.length,
    prompt_edits: report.prompt_edits.length,
    rejected: report.rejected.length,
    warnings: report.warnings.length,
  };
  const runs = [...(await RUNS.list(knowledge)).values()];
  const stale = ["skipped", "nothing_new"].flatMap((idle) =>
    runs.filter((run) => run.status === idle).slice(0, -KEPT_IDLE_RUNS),
  );
  return planOf({ state: Object.assign(RUNS.put(summary, id), ...stale.map((run) => RUNS.drop(run.id))) });
}

/** Closes a pending plan. `applied` is what came of it, or null if nothing did. */
export async function closePending(
  { knowledge }: ProjectReader,
  { id, started_at }: AcceptedChanges,
  refused: Item[],
  applied: Outcome | null,
): Promise<StateChange> {
  const run = await RUNS.read(knowledge, id);
  const counts = { stored: applied?.stored.length ?? 0, prompt_edits: applied?.prompt_edits.length ?? 0 };
  const refusals = refused.map((item) => refusalOf(item.change, "rejected", started_at));
  return {
    ...PENDING.drop(id),
    ...(await addRefusals(knowledge, refusals)),
    ...(await addDropped(knowledge, rejectedFacts(refused, id, started_at))),
    ...(run ? RUNS.put({ ...run, ...counts, status: applied ? "applied" : "rejected" }, id) : {}),
  };
}
