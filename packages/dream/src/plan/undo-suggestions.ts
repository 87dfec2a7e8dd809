import type { DreamRecord } from "../domain/history.ts";
import type { StateChange } from "../domain/plan.ts";
import { withoutOffers } from "../domain/suggestions.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { readSaved, saveSuggestions } from "../project/suggestions.ts";

/** Takes back what a dream suggested. */
export async function undoSuggestions({ project }: StagedProject, { id }: DreamRecord): Promise<StateChange> {
  const saved = await readSaved(project.knowledge);
  return saveSuggestions(
    saved,
    withoutOffers(saved, (offer) => offer.dream_id === id),
  );
}
