import type { StateChange } from "../core/plan.ts";
import type { DreamRecord } from "../core/run.ts";
import { type Decided, isReview } from "../core/run.ts";
import { withoutParts } from "../core/suggestions.ts";
import { DECIDED, DROPPED } from "../project/decisions.ts";
import { HISTORY, PENDING, REFUSALS, RUNS } from "../project/records.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { readSaved, saveSuggestions } from "../project/suggestions.ts";
import { keyOf } from "../review/reviewables.ts";

/** Takes back what a dream suggested. For a review, lets all that it decided wait again, and refuses none of it. */
export async function undoSuggestions(staged: StagedProject, record: DreamRecord): Promise<StateChange> {
  const { knowledge } = staged.project;
  const isItsOwn = (offer: { dream_id: string }): boolean => offer.dream_id === record.id;
  const saved = await readSaved(knowledge);
  if (!isReview(record)) return saveSuggestions(saved, withoutParts(saved, isItsOwn));

  const { suggestions = [], plans = [], refusals = [] } = (await DECIDED.read(knowledge, record.id)) ?? {};
  const undone = new Set(
    [...(await HISTORY.list(knowledge)).values()].flatMap((each) => (each.undone_at ? [each.id] : [])),
  );
  const lifted = new Set(refusals.map(({ marks, as_of }) => `${as_of} ${marks}`));
  const standing = ((await REFUSALS.read(knowledge)) ?? []).filter(
    ({ why, marks, as_of }) => why !== "rejected" || !lifted.has(`${as_of} ${marks}`),
  );
  return Object.assign(
    saveSuggestions(
      [],
      withoutParts(suggestions, (offer) => undone.has(offer.dream_id)),
    ),
    REFUSALS.put(standing),
    DROPPED.put(((await DROPPED.read(knowledge)) ?? []).filter(({ by }) => by !== record.id)),
    DECIDED.drop(record.id),
    ...(await Promise.all(plans.map((each) => reopenPlan(staged, each)))),
  );
}

async function reopenPlan(staged: StagedProject, { plan, order, run }: Decided["plans"][number]): Promise<StateChange> {
  const waiting = await PENDING.read(staged.project.knowledge, plan.id);
  const items = [...plan.items, ...(waiting?.items ?? [])].sort(
    (a, b) => order.indexOf(keyOf(a)) - order.indexOf(keyOf(b)),
  );
  // The undo's own versions are no change by hand, which would make these items conflict.
  const restored = new Map(staged.writes.map((write) => [write.logical_path, write.expected_version + 1]));
  const versions = (waiting ?? plan).versions.map(([path, version]): [string, number] => [
    path,
    restored.get(path) ?? version,
  ]);
  return { ...PENDING.put({ ...plan, items, versions }, plan.id), ...(run ? RUNS.put(run, plan.id) : {}) };
}
