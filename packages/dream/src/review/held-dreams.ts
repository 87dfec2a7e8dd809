import { countItems, type Item } from "../core/changes.ts";
import { blankRun, headOf, type Run } from "../core/run.ts";
import { type HeldDream, itemKey } from "../core/waiting.ts";
import { closingOf } from "../distill/plan/dream.ts";
import { RUNS, readWaiting, saveWaiting } from "../project/records.ts";
import type { StagedProject } from "../project/staged-project.ts";
import type { StagedState } from "../project/staged-state.ts";

/**
 * Takes the decided items out of a held dream, and returns the dream with only those. One with none left is closed, and
 * its messages count as read. `verdicts` says whether each was kept.
 */
export async function takeDecided(
  state: StagedState,
  closing: StagedState,
  held: HeldDream,
  verdicts: Map<Item, boolean>,
): Promise<HeldDream> {
  const ordered = { ...held, order: held.order ?? held.items.map(itemKey) };
  const left = held.items.filter((item) => !verdicts.has(item));
  state.put(saveWaiting([held], left.length > 0 ? [{ ...ordered, items: left }] : []));
  if (left.length === 0) closing.put(await closingOf(closing, held));
  const lost = countItems(held.items.filter((item) => verdicts.get(item) === false));
  await updateSummary(state, held, (summary) => {
    const [stored, prompt_edits] = [summary.stored - lost.stored, summary.prompt_edits - lost.prompt_edits];
    const closed = stored + prompt_edits > 0 ? "applied" : "rejected";
    return { stored, prompt_edits, status: left.length > 0 ? "pending" : closed };
  });
  return { ...ordered, items: [...verdicts.keys()] };
}

/** Lets the items that a review took from a dream wait again, with any that it left. */
export async function holdAgain({ state, writes }: StagedProject, taken: HeldDream): Promise<void> {
  const held = (await readWaiting(state, "dream")).find(({ id }) => id === taken.id);
  const place = (item: Item): number => taken.order?.indexOf(itemKey(item)) ?? 0;
  const items = [...taken.items, ...(held?.items ?? [])].sort((a, b) => place(a) - place(b));
  // The undo's own versions are no change by hand, which would make these items conflict.
  const restored = new Map(writes.map((write) => [write.logical_path, write.expected_version + 1]));
  const versions = (held ?? taken).versions.map(([path, version]): [string, number] => [
    path,
    restored.get(path) ?? version,
  ]);
  state.put(saveWaiting([], [{ ...taken, items, versions }]));
  await updateSummary(state, taken, () => ({ status: "pending", ...countItems(items) }));
}

export async function updateSummary(
  state: StagedState,
  held: HeldDream,
  update: (summary: Run["summary"]) => Partial<Run["summary"]>,
): Promise<void> {
  const run = (await RUNS.read(state, held.id)) ?? blankRun(headOf(held), countItems(held.items));
  state.put(RUNS.put({ ...run, summary: { ...run.summary, ...update(run.summary) } }, held.id));
}
