import type { EntryChange, EntryItem } from "../core/changes.ts";
import type { Plan } from "../core/plan.ts";
import { runByPerson } from "../core/run.ts";
import type { Operation } from "../project/operation.ts";
import { type StagedProject, withStaged } from "../project/staged-project.ts";
import { renderFiles } from "../publish/render-files.ts";

/** Plans what a person asked for as one run. Each item is staged before the next is asked for. */
export function planWrites(
  operation: Operation,
  kind: "write" | "edit",
  id: string,
  listItems: (staged: StagedProject) => EntryItem[] | AsyncIterable<EntryItem>,
): Promise<Plan> {
  return withStaged(operation, async (staged) => {
    const stored: EntryChange[] = [];
    for await (const { change, writes } of listItems(staged)) {
      await staged.write(...writes);
      stored.push(change);
    }
    const prompt_edits = await renderFiles(staged, stored);
    if (stored.length > 0) staged.recordRun(runByPerson(kind, id, staged.now), { stored, prompt_edits });
    return staged.toPlan();
  });
}
