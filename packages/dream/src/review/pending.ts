import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import type { AcceptedChanges } from "../core/accepted.ts";
import type { EntryChange, Item, Outcome, PromptChange } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import type { ChangeOptions } from "../core/options.ts";
import { type Plan, planOf } from "../core/plan.ts";
import { blankReport, type Failure, type Report } from "../core/report.ts";
import { closingOf, planDream } from "../distill/plan/dream.ts";
import { closePending } from "../distill/plan/run.ts";
import type { Project } from "../project/open.ts";
import { findRecord, HISTORY, PENDING, RUNS } from "../project/records.ts";

export type NumberedItem = { number: number } & (
  | ({ type: "entry" } & EntryChange)
  | ({ type: "prompt_edit" } & PromptChange)
);

export interface DreamDetails extends Omit<Outcome, "stored" | "prompt_edits"> {
  status: "pending" | "applied" | "undone" | "rejected";
  items: NumberedItem[];
}

export interface ApproveOptions extends ChangeOptions {
  /** The numbers of the items to apply. The others count as rejected. */
  only?: number[];
}

const ALL_CONFLICTED: Failure = {
  code: "conflict",
  message: "Nothing was applied: the target of every item has changed since it was proposed.",
  hint: "The plan is closed. `botholomew knowledge write` stores any of it that you still want.",
};

/** A plan that awaits review, or a dream that changed something. A prefix of the id is enough. */
export async function showDream(project: Project, id: string): Promise<DreamDetails> {
  const pending = await findRecord(project.knowledge, PENDING, id);
  if (pending) return detailsOf(pending, "pending");
  const record = await findRecord(project.knowledge, HISTORY, id);
  if (record) return detailsOf(record, record.undone_at ? "undone" : "applied");
  throw new DreamError("unknown_dream", `No dream ${id} awaits review or changed anything.`, {
    hint: "`botholomew dream status` lists dreams, and `botholomew thread view ID` shows any one's audit.",
  });
}

/**
 * Applies a saved plan to the project as it now is. What a person changed meanwhile is reported as a conflict. It is safe
 * to repeat, as after a kill: a dream that already stands is only reported.
 */
export function approveDream(project: Project, id: string, options: ApproveOptions = {}): Promise<Report> {
  return withLock(project, options, async (operation) => {
    const applied = await recallApplied(project, id);
    if (applied) return { ...applied, warnings: [...operation.observer.warnings] };
    const pending = await readPending(project, id);
    const chosen = choose(pending.items, options.only);
    const leftOut = pending.items.filter((item) => !chosen.includes(item));
    const { plan, report } = await planDream(operation, pending, chosen);
    const isVoid = chosen.length > 0 && report.rejected.length === chosen.length;
    const state = { ...plan.state, ...(await closePending(project, pending, leftOut, isVoid ? null : report)) };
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

/** Drops a saved plan. Its messages count as read, and its items are not proposed again without newer evidence. */
export function rejectDream(project: Project, id: string, options: ChangeOptions = {}): Promise<DreamDetails> {
  return withLock(project, options, async (operation) => {
    const pending = await readPending(project, id);
    const [state, closing] = [
      await closePending(project, pending, pending.items, null),
      await closingOf(project, pending),
    ];
    await applyPlan(project, planOf({ state, closing, note: noteOf(pending, "Rejected.") }), operation);
    return detailsOf(pending, "rejected");
  });
}

/** An approval that changed nothing leaves no history, only its run. */
async function recallApplied({ knowledge, now }: Project, id: string): Promise<Report | null> {
  if (await findRecord(knowledge, PENDING, id)) return null;
  const record = await findRecord(knowledge, HISTORY, id);
  const run = record ? undefined : await findRecord(knowledge, RUNS, id);
  const dream = record ?? (run?.status === "applied" ? run : undefined);
  if (!dream || record?.undone_at) return null;
  return {
    ...blankReport(dream, now().toISOString()),
    ...(record && { stored: record.stored, prompt_edits: record.prompt_edits, themes: record.themes }),
    reviewed: dream.reviewed,
    status: "applied",
    reason: "It had been applied already, so nothing more was done.",
  };
}

function noteOf({ id, direct }: AcceptedChanges, content: string): Plan["note"] {
  return direct ? null : { id, content };
}

async function readPending(project: Project, id: string): Promise<AcceptedChanges> {
  const accepted = await findRecord(project.knowledge, PENDING, id);
  if (accepted) return accepted;
  throw new DreamError("unknown_dream", `No plan ${id} awaits review.`, {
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

function detailsOf(dream: AcceptedChanges | Outcome, status: DreamDetails["status"]): DreamDetails {
  const changes = "items" in dream ? dream.items.map((item) => item.change) : [...dream.stored, ...dream.prompt_edits];
  const { id, started_at, engine, mode, reviewed, themes } = dream;
  const items = changes.map(
    (change, index): NumberedItem =>
      "diff" in change
        ? { number: index + 1, type: "prompt_edit", ...change }
        : { number: index + 1, type: "entry", ...change },
  );
  return { id, status, started_at, engine, mode, reviewed, items, themes };
}
