import type { AcceptedChanges } from "../../core/accepted.ts";
import { countItems } from "../../core/changes.ts";
import type { RunOptions } from "../../core/options.ts";
import { type Plan, planOf } from "../../core/plan.ts";
import { tally } from "../../core/ranges.ts";
import { type DreamStatus, failureOf, type Report, type RunResult } from "../../core/report.ts";
import { blankRun, headOf, type Run } from "../../core/run.ts";
import { isUsers } from "../../core/scope.ts";
import type { ProjectReader } from "../../project/open.ts";
import type { DreamOperation } from "../../project/operation.ts";
import { CANDIDATES, RUNS, readRuns, readWaiting, saveWaiting } from "../../project/records.ts";
import { COUNTS } from "../../signals/recurrences.ts";
import type { Distilled } from "../distilled.ts";
import { planDream, planSuggestions } from "./dream.ts";
import type { TakenBack } from "./taken-back.ts";

/** What a run does with its accepted changes: apply them, save them for review, or in a dry run neither. */
export async function planRun(
  run: DreamOperation,
  { accepted, rejected, stopped, counts }: Distilled,
  { dryRun, review }: RunOptions,
  takenBack?: TakenBack,
): Promise<{ plan: Plan | null; report: RunResult }> {
  const { project, observer } = run;
  const error = stopped && failureOf(stopped.error, observer.signal);
  const owed = tally(accepted.progress.backlog);
  if (error && accepted.reviewed.messages === 0) return { plan: null, report: { status: "failed", error, owed } };

  observer.phase("self-edit");
  const counted = counts ? COUNTS.put(counts) : {};
  let { plan, report, changes } = await planDream(run, accepted, { counts: counted, takenBack });
  // With no item of its own, a dream adds only upkeep, which approving the plan that already waits will do.
  if (review && changes && accepted.items.length === 0 && (await readWaiting(project.knowledge, "dream")).length > 0) {
    const { state } = await planSuggestions(project, project.knowledge, accepted);
    plan = planOf({ state, closing: plan.closing });
    report = { ...report, stored: [], prompt_edits: [], files: [] };
    changes = false;
  }
  const idle = accepted.reviewed.messages === 0 && !changes && rejected.length === 0;
  let status: DreamStatus = idle ? "nothing_new" : owed.messages > 0 ? "partial" : "applied";
  if (review && changes) [plan, status] = [await planPending(project, accepted), "pending"];
  // Counts are not memory, so they do not wait for approval.
  Object.assign(plan.state, counted);
  const ending: RunResult =
    error === null ? {} : error.code === "limit_reached" ? { reason: error.message } : { status: "failed", error };
  if (dryRun) status = "dry_run";
  const refused = [...rejected, ...report.rejected];
  return { plan: dryRun ? null : plan, report: { ...report, rejected: refused, status, owed, ...ending } };
}

/** Candidates and suggestions are not memory, and the next dream needs them, so they do not wait for approval. */
export async function planPending(project: ProjectReader, accepted: AcceptedChanges): Promise<Plan> {
  const { state } = await planSuggestions(project, project.knowledge, accepted);
  const { id, candidates, engine } = accepted;
  // The plan waits in the project's store, which must not be told what the user's memory says.
  const items = accepted.items.map((item) =>
    item.type === "entry" && isUsers(item.change)
      ? { ...item, change: { ...item.change, previous_content: null } }
      : item,
  );
  return planOf({
    state: {
      ...state,
      ...saveWaiting([], [{ ...accepted, items, type: "dream", candidates: null, suggestions: [] }]),
      ...RUNS.put(blankRun(headOf(accepted), { status: "pending", ...countItems(accepted.items) }), id),
      ...(candidates && CANDIDATES.put(candidates, engine)),
    },
  });
}

/** Older runs that did nothing and cost nothing are dropped. Their audit threads stay. */
const KEPT_IDLE_RUNS = 200;

/** Adds a dream's figures to its record, or makes one for a dream that changed nothing. */
export async function planRunSummary({ knowledge }: ProjectReader, report: Report): Promise<Plan> {
  const { id, status, since, finished_at, usage, reason, error } = report;
  const summary: Run["summary"] = {
    ...{ status, since, finished_at, usage, reason, error },
    stored: report.stored.length,
    prompt_edits: report.prompt_edits.length,
    rejected: report.rejected.length,
    warnings: report.warnings.length,
  };
  const runs = await readRuns(knowledge);
  const run = runs.find((each) => each.id === id) ?? blankRun({ ...report, kind: "dream" });
  const stale = ["skipped", "nothing_new"].flatMap((idle) =>
    runs.filter((each) => each.summary.status === idle && !each.applied_at).slice(0, -KEPT_IDLE_RUNS),
  );
  return planOf({
    state: Object.assign(RUNS.put({ ...run, summary }, id), ...stale.map((each) => RUNS.drop(each.id))),
  });
}
