import { v7 as uuidv7 } from "uuid";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import type { AcceptedChanges } from "../core/accepted.ts";
import type { Item, Outcome } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import type { ChangeOptions } from "../core/options.ts";
import { type Plan, planOf, type StateChange } from "../core/plan.ts";
import { refusalOf } from "../core/refusal.ts";
import { blankReport, type Failure, type Report } from "../core/report.ts";
import { blankRun, partsOf, runByPerson } from "../core/run.ts";
import type { HeldDream } from "../core/waiting.ts";
import { closingOf, planDream } from "../distill/plan/dream.ts";
import type { Project } from "../project/open.ts";
import { addRefusals, RUNS, readRuns, saveWaiting } from "../project/records.ts";
import { StagedState } from "../project/staged-state.ts";
import { updateSummary } from "./held-dreams.ts";
import { type DreamDetails, detailsOf, type Found, findDream } from "./show.ts";

export interface ApproveOptions extends ChangeOptions {
  /** The numbers of the items to apply. The others count as rejected. */
  only?: number[];
}

const ALL_CONFLICTED: Failure = {
  code: "conflict",
  message: "Nothing was applied: the target of every item has changed since it was proposed.",
  hint: "The plan is closed. `botholomew knowledge write` stores any of it that you still want.",
};

/**
 * Applies a saved plan to the project as it now is. What a person changed meanwhile is reported as a conflict. It is safe
 * to repeat, as after a kill: a dream that already stands is only reported.
 */
export function approveDream(project: Project, id: string, options: ApproveOptions = {}): Promise<Report> {
  return withLock(project, options, async (operation) => {
    const found = await findDream(project, id);
    const pending = found.held;
    if (!pending) return { ...recallApplied(project, id, found), warnings: [...operation.observer.warnings] };
    const chosen = choose(pending.items, options.only);
    const leftOut = pending.items.filter((item) => !chosen.includes(item));
    const { plan, report } = await planDream(operation, pending, { chosen });
    const isVoid = chosen.length > 0 && report.rejected.length === chosen.length;
    const state = await closeHeld(project, plan.state, pending, leftOut, isVoid ? null : report);
    const note = noteOf(pending, `Approved: ${chosen.length} of ${pending.items.length} items.`);
    await applyPlan(project, { ...plan, state, note }, operation);
    return {
      ...blankReport(pending, project.now().toISOString()),
      ...report,
      ...(isVoid ? { status: "failed", error: ALL_CONFLICTED } : { status: "applied" }),
      reason: leftOut.length > 0 ? `You left out ${leftOut.length} of its items.` : null,
      warnings: [...operation.observer.warnings],
    };
  });
}

/**
 * Drops a saved plan. Its messages count as read, and its items are not proposed again without newer evidence. It is
 * safe to repeat.
 */
export function rejectDream(project: Project, id: string, options: ChangeOptions = {}): Promise<DreamDetails> {
  return withLock(project, options, async (operation) => {
    const { held, run } = await findDream(project, id);
    if (!held && run?.summary.status === "rejected") return detailsOf(run, "rejected");
    if (!held) throw noPlan(id);
    // It is on record as a review, so that undoing it lets the plan wait again.
    const head = runByPerson("review", uuidv7(), project.now().toISOString());
    const review = RUNS.put({ ...blankRun(head), applied_at: head.started_at, decided: [held] }, head.id);
    const state = await closeHeld(project, review, held, held.items, null, head.id);
    const closing = await closingOf(project.knowledge, held);
    await applyPlan(project, planOf({ state, closing, note: noteOf(held, "Rejected.") }), operation);
    return detailsOf(held, "rejected");
  });
}

/** Adds to `planned` what closes a held dream. `applied` is what came of it, or null if nothing did. `by` is the refusing run. */
async function closeHeld(
  { knowledge }: Project,
  planned: StateChange,
  held: HeldDream,
  refused: Item[],
  applied: Outcome | null,
  by?: string,
): Promise<StateChange> {
  const state = new StagedState(knowledge);
  state.put({ ...planned, ...saveWaiting([held], []) });
  const refusals = refused.map((item) => ({ ...refusalOf(item.change, "rejected", held.started_at), by }));
  state.put(await addRefusals(state, refusals));
  // A review may have kept some of it already.
  const kept = [
    ...partsOf(await readRuns(knowledge, held.id), held.id).filter((run) => !run.undone_at),
    ...(applied ? [applied] : []),
  ];
  await updateSummary(state, held, () => ({
    status: kept.length > 0 ? "applied" : "rejected",
    stored: kept.flatMap((part) => part.stored).length,
    prompt_edits: kept.flatMap((part) => part.prompt_edits).length,
  }));
  return state.changes;
}

function recallApplied({ now }: Project, id: string, { run, applied }: Found): Report {
  if (!run || (applied ? applied.undone_at : run.summary.status !== "applied")) throw noPlan(id);
  const { stored, prompt_edits, themes, reviewed } = applied ?? run;
  return {
    ...blankReport(run, now().toISOString()),
    ...{ stored, prompt_edits, themes, reviewed, status: "applied" },
    reason: "It had been applied already, so nothing more was done.",
  };
}

function noteOf({ id, direct }: AcceptedChanges, content: string): Plan["note"] {
  return direct ? null : { id, content };
}

function noPlan(id: string): DreamError {
  return new DreamError("unknown_dream", `No plan ${id} awaits review.`, {
    hint: "`botholomew dream status` lists those that do.",
  });
}

function choose(items: Item[], only: number[] | undefined): Item[] {
  const unknown = only?.find((number) => items[number - 1] === undefined);
  if (unknown !== undefined) {
    throw new DreamError("unknown_item", `The plan has no item ${unknown}; it has ${items.length}.`, {
      hint: "`botholomew dream show ID` numbers them.",
    });
  }
  return items.filter((_, index) => only?.includes(index + 1) ?? true);
}
