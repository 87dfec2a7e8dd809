import type { KnowledgeReader } from "@botholomew/knowledge";
import type { AcceptedChanges } from "../../core/accepted.ts";
import type { SuggestionCounts } from "../../core/changes.ts";
import { entryItems, type Item, type Outcome, promptItems } from "../../core/changes.ts";
import type { FileChange } from "../../core/file-change.ts";
import type { Plan, StateChange } from "../../core/plan.ts";
import type { FileReport, Report } from "../../core/report.ts";
import { withoutParts } from "../../core/suggestions.ts";
import { headOf } from "../../core/waiting.ts";
import { advanceCursor } from "../../project/cursor.ts";
import type { ProjectReader } from "../../project/open.ts";
import type { Operation } from "../../project/operation.ts";
import type { StateReader } from "../../project/record-kind.ts";
import { CANDIDATES, RUNS, readWaiting, saveWaiting } from "../../project/records.ts";
import { withStaged } from "../../project/staged-project.ts";
import { waitingAfter } from "../../project/suggestions.ts";
import { stageBlockEdits } from "../../publish/publish.ts";
import { renderFiles } from "../../publish/render-files.ts";
import { archiveDiary, stageDiaryEntry } from "../../report/diary.ts";
import { reflectionPath, reflectOn } from "../../report/reflection.ts";
import { planNoteArchive } from "./old-notes.ts";
import { restage } from "./restage.ts";
import { readTakenBack, restsOnlyOn, stageTakenBack, type TakenBack } from "./taken-back.ts";
import { planUserPart, withUserPart } from "./user-part.ts";

export interface PlannedDream {
  plan: Plan;
  report: Outcome & Pick<Report, "reflection" | "files" | "rejected">;
  /** Whether the plan does more than move the cursor. */
  changes: boolean;
}

interface PlanOptions {
  /** The items to apply. All by default. */
  chosen?: Item[];
  counts?: StateChange;
  /** Set in the user's memory, which has no threads of its own, and does as the dream did in the project. */
  inProject?: { readsBlocks: boolean; takenBack: TakenBack };
}

/** Works out every write that the accepted changes call for: the items, and all that is kept in step with them. */
export function planDream(
  operation: Operation,
  accepted: AcceptedChanges,
  { chosen = accepted.items, counts = {}, inProject }: PlanOptions = {},
): Promise<PlannedDream> {
  const { project } = operation;
  const { id, started_at, engine, mode, reviewed, themes, direct } = accepted;
  return withStaged(operation, async (staged) => {
    staged.state.put(counts);
    const readsBlocks = inProject?.readsBlocks ?? !direct;
    const byHand = readsBlocks ? await stageBlockEdits(staged) : [];
    const { applied, conflicts } = await restage(staged, accepted, chosen);
    const takenBack = inProject?.takenBack ?? (direct ? new Set<string>() : await readTakenBack(project));
    const ungrounded = await stageTakenBack(staged, takenBack);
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
    const archived = !direct && mode === "organize" ? await archiveDiary(staged) : [];
    if (!direct) await stageDiaryEntry(staged, id, outcome);
    const renames = mode === "organize" ? await planNoteArchive(project, accepted) : [];

    const users = await planUserPart(operation, accepted, chosen, (inUser, part) =>
      planDream(inUser, part, { inProject: { readsBlocks, takenBack } }),
    );
    const changes = staged.hasChanges || renames.length > 0 || users?.changes === true;
    if (changes || suggested.added + suggested.repeated > 0) {
      const known = await RUNS.read(project.knowledge, id);
      staged.recordRun(
        headOf(accepted),
        { ...outcome, ...(known && { summary: known.summary }) },
        { renames, archived },
      );
    }
    const plan = await staged.toPlan({
      renames,
      state: suggestions,
      closing: await closingOf(project.knowledge, accepted),
    });
    const report = { ...outcome, reflection, files: reportFiles(plan), rejected: conflicts };
    return withUserPart({ plan, changes, report }, users);
  });
}

/** The cursor, and the candidates that were drawn from the messages that it passes. */
export async function closingOf(knowledge: StateReader, accepted: AcceptedChanges): Promise<StateChange> {
  const { progress, candidates, engine } = accepted;
  return { ...(await advanceCursor(knowledge, progress)), ...(candidates ? CANDIDATES.put(candidates, engine) : {}) };
}

function reportFiles({ files, renames }: Plan): FileReport[] {
  return [
    ...files
      .filter((change) => change.role !== "prompt")
      .map((change) => ({ path: change.target, action: actionOf(change), to: null })),
    ...renames.map(({ from, to }): FileReport => ({ path: from, action: "moved", to })),
  ];
}

function actionOf({ before, after }: FileChange): FileReport["action"] {
  if (before === null) return "created";
  return after === null ? "removed" : "updated";
}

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
