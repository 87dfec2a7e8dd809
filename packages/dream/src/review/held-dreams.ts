import type { AcceptedChanges, Progress } from "../core/accepted.ts";
import { entryItems, type Item, promptItems } from "../core/changes.ts";
import type { StateChange } from "../core/plan.ts";
import type { Decided } from "../core/run.ts";
import { latest } from "../core/text.ts";
import { closingOf } from "../distill/plan/dream.ts";
import type { ProjectReader } from "../project/open.ts";
import { PENDING, RUNS } from "../project/records.ts";
import { keyOf } from "./reviewables.ts";
import type { Reviewable } from "./types.ts";

export interface Ruling {
  target: Reviewable;
  kept: boolean;
}

/** Takes the decided items out of their plans. One with none left is closed, and its messages count as read. */
export async function planReviewedPlans(
  project: ProjectReader,
  rulings: Ruling[],
): Promise<{ state: StateChange; closing: StateChange; plans: Decided["plans"] }> {
  const decided = new Map<AcceptedChanges, Map<Item, boolean>>();
  for (const { target, kept } of rulings) {
    if (!("plan" in target)) continue;
    const verdicts = decided.get(target.plan) ?? new Map();
    for (const item of target.items) verdicts.set(item, kept);
    decided.set(target.plan, verdicts);
  }
  const [state, plans, closed]: [StateChange, Decided["plans"], AcceptedChanges[]] = [{}, [], []];
  for (const [plan, verdicts] of decided) {
    const run = (await RUNS.read(project.knowledge, plan.id)) ?? null;
    const left = plan.items.filter((item) => !verdicts.has(item));
    plans.push({ plan: { ...plan, items: [...verdicts.keys()] }, order: plan.items.map(keyOf), run });
    Object.assign(state, left.length > 0 ? PENDING.put({ ...plan, items: left }, plan.id) : PENDING.drop(plan.id));
    if (left.length === 0) closed.push(plan);
    if (!run) continue;
    const lost = plan.items.filter((item) => verdicts.get(item) === false);
    const stored = run.stored - entryItems(lost).length;
    const prompt_edits = run.prompt_edits - promptItems(lost).length;
    const status = left.length > 0 ? "pending" : stored + prompt_edits > 0 ? "applied" : "rejected";
    Object.assign(state, RUNS.put({ ...run, status, stored, prompt_edits }, plan.id));
  }
  const last = closed.at(-1);
  const closing = last ? await closingOf(project, { ...last, progress: joined(closed) }) : {};
  return { state, closing, plans };
}

function joined(plans: AcceptedChanges[]): Progress {
  const all = plans.map((plan) => plan.progress);
  const own = new Map(all.flatMap((each) => each.own ?? []).map((thread) => [thread.id, thread]));
  return {
    read: all.flatMap((each) => each.read),
    owed: all.flatMap((each) => each.owed),
    seals: all.flatMap((each) => each.seals ?? []),
    caught_up_at: latest(all.map((each) => each.caught_up_at ?? "")) || null,
    own: own.size > 0 ? [...own.values()] : undefined,
  };
}
