import type { KnowledgeReader } from "@botholomew/knowledge";
import type { AcceptedChanges } from "../../core/accepted.ts";
import type { SuggestionCounts } from "../../core/changes.ts";
import type { StateChange } from "../../core/plan.ts";
import { withoutParts } from "../../core/suggestions.ts";
import type { ProjectReader } from "../../project/open.ts";
import { readWaiting, saveWaiting } from "../../project/records.ts";
import { waitingAfter } from "../../project/suggestions.ts";
import { restsOnlyOn, type TakenBack } from "./taken-back.ts";

/** Adds a dream's suggestions to those that wait, and drops those that the entries in `knowledge` settle. */
export async function planSuggestions(
  project: ProjectReader,
  knowledge: KnowledgeReader,
  { suggestions = [] }: AcceptedChanges,
  takenBack: TakenBack = new Set(),
): Promise<{ state: StateChange; counts: SuggestionCounts }> {
  const before = await readWaiting(project.knowledge, "suggestion");
  const grounded = withoutParts(before, ({ evidence }) => restsOnlyOn(takenBack, evidence));
  const after = await waitingAfter(project, grounded, suggestions, knowledge);
  const changed = after.filter((each) => !before.includes(each));
  const added = changed.filter(({ id }) => !before.some((old) => old.id === id)).length;
  return {
    state: saveWaiting(before, after),
    counts: { added, repeated: changed.length - added, waiting: after.length },
  };
}
