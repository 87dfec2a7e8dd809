import type { AcceptedChanges } from "../../core/accepted.ts";
import { entryItems, type Item, type Outcome, type PromptChange, promptItems } from "../../core/changes.ts";
import type { Plan, StateChange } from "../../core/plan.ts";
import { type Report, reportFiles } from "../../core/report.ts";
import type { DreamRecord, Effects } from "../../core/run.ts";
import { advanceCursor } from "../../project/cursor.ts";
import type { ProjectReader } from "../../project/open.ts";
import type { Operation } from "../../project/operation.ts";
import { CANDIDATES, HISTORY } from "../../project/records.ts";
import { type StagedProject, withStaged } from "../../project/staged-project.ts";
import { readTarget } from "../../project/targets.ts";
import { removeBlock, withEntries } from "../../publish/blocks.ts";
import { stageBlockEdits } from "../../publish/publish.ts";
import { renderFiles } from "../../publish/render-files.ts";
import { ARCHIVE_HEADING, oldDiaryEntries, withDiaryEntry } from "../../report/diary.ts";
import { reflectionPath, reflectOn } from "../../report/reflection.ts";
import { readRecurrences } from "../../signals/recurrences.ts";
import { planNoteArchive } from "./old-notes.ts";
import { restage } from "./restage.ts";
import { planSuggestions } from "./suggestions.ts";
import { readTakenBack, stageTakenBack, type TakenBack } from "./taken-back.ts";
import { planUserPart, withUserPart } from "./user-part.ts";

export interface PlannedDream {
  plan: Plan;
  report: Outcome & Pick<Report, "reflection" | "files" | "rejected">;
  /** Whether the plan does more than move the cursor. */
  changes: boolean;
}

/** Works out every write that the accepted changes call for: the items, and all that is kept in step with them. */
export function planDream(
  operation: Operation,
  accepted: AcceptedChanges,
  chosen: Item[] = accepted.items,
  readsBlocks: boolean = !accepted.direct,
  counts: StateChange = {},
  takenBackInProject?: TakenBack,
): Promise<PlannedDream> {
  const { project } = operation;
  const { id, started_at, engine, mode, reviewed, themes, direct } = accepted;
  return withStaged(operation, async (staged) => {
    staged.state.put(counts);
    const known = staged.lines.length;
    const byHand = readsBlocks ? await stageBlockEdits(staged) : [];
    const { applied, conflicts } = await restage(staged, accepted, chosen);
    const takenBack = takenBackInProject ?? (direct ? new Set<string>() : await readTakenBack(project));
    const ungrounded = await stageTakenBack(staged, takenBack);
    const lines = { added: staged.lines.slice(known), removed: [] };
    const stored = [...byHand, ...entryItems(applied).map((item) => item.change), ...ungrounded];
    const edits = promptItems(applied).map((item) => item.change);
    const prompt_edits = [...edits, ...(await renderFiles(staged, stored))];
    const { state: suggestions, counts: suggested } = await planSuggestions(
      project,
      staged.knowledge,
      accepted,
      takenBack,
    );
    const outcome: Outcome = { id, started_at, engine, mode, reviewed, stored, prompt_edits, themes, suggested };

    const reflection = applied.length > 0 && !direct ? reflectionPath(started_at) : null;
    if (reflection) await staged.write(reflectOn(outcome, project.name, await project.knowledge.read(reflection)));
    const archived = direct ? [] : await writeDiary(staged, outcome);
    const renames = mode === "organize" ? await planNoteArchive(project, accepted) : [];
    const plan = await staged.toPlan({ renames, state: suggestions, closing: await closingOf(project, accepted) });

    const users = await planUserPart(operation, accepted, chosen, (inUser, part) =>
      planDream(inUser, part, part.items, readsBlocks, {}, takenBack),
    );
    const changes = plan.writes.length + plan.files.length + renames.length > 0 || users?.changes === true;
    const effects = { ...effectsOf(plan, edits), lines, archived };
    const record: DreamRecord = { ...outcome, applied_at: staged.now, undone_at: null, effects, direct };
    if (changes || suggested.added + suggested.repeated > 0) Object.assign(plan.state, HISTORY.put(record, id));
    const report = { ...outcome, reflection, files: reportFiles(plan), rejected: conflicts };
    return withUserPart({ plan, changes, report }, users);
  });
}

/** The cursor, and the candidates that were drawn from the messages that it passes. */
export async function closingOf({ knowledge }: ProjectReader, accepted: AcceptedChanges): Promise<StateChange> {
  const { progress, waiting, engine } = accepted;
  return { ...(await advanceCursor(knowledge, progress)), ...(waiting ? CANDIDATES.put(waiting, engine) : {}) };
}

/** Returns the ids of the entries that it moves to the archive. */
async function writeDiary(staged: StagedProject, outcome: Outcome): Promise<string[]> {
  const [diary, archive] = staged.operation.diaries;
  if (!diary || !archive) return [];
  const old = outcome.mode === "organize" ? oldDiaryEntries(await readTarget(staged.project.dir, diary)) : [];
  if (old.length > 0) {
    await staged.editFile("diary", archive, (text) => withEntries(text ?? ARCHIVE_HEADING, old));
    await staged.editFile("diary", diary, (text) => old.reduceRight(removeBlock, text ?? ""));
  }
  if (outcome.stored.length + outcome.prompt_edits.length > 0) {
    const recurrences = await readRecurrences(staged);
    await staged.editFile("diary", diary, (text) => withDiaryEntry(text, outcome, recurrences));
  }
  return old.map((block) => block.label);
}

export function effectsOf({ writes, files, renames }: Plan, edits: PromptChange[]): Omit<Effects, "lines"> {
  const entries = new Map<string, Effects["entries"][number]>();
  for (const { logical_path, expected_version } of writes) {
    const before = entries.get(logical_path)?.before ?? expected_version;
    entries.set(logical_path, { logical_path, before, after: expected_version + 1 });
  }
  const edited = [...new Set(edits.map((edit) => edit.name))].map((target) => ({ role: "prompt" as const, target }));
  const rendered = files.filter(({ role }) => role !== "prompt").map(({ role, target }) => ({ role, target }));
  return { entries: [...entries.values()], files: [...edited, ...rendered], renames };
}
