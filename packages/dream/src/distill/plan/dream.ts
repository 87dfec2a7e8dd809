import type { KnowledgeReader } from "@botholomew/knowledge";
import type { AcceptedChanges } from "../../core/accepted.ts";
import {
  type EntryItem,
  entryItems,
  type Item,
  type Outcome,
  promptItems,
  type SuggestionCounts,
} from "../../core/changes.ts";
import type { Plan, StateChange } from "../../core/plan.ts";
import type { Rejection } from "../../core/rejection.ts";
import type { Report } from "../../core/report.ts";
import { headOf, UNFINISHED_RUN } from "../../core/run.ts";
import { isUsers } from "../../core/scope.ts";
import { withoutParts } from "../../core/suggestions.ts";
import { stageUnstated } from "../../guards/instruction-files.ts";
import { advanceCursor } from "../../project/cursor.ts";
import type { ProjectReader } from "../../project/open.ts";
import { type Operation, operationIn } from "../../project/operation.ts";
import type { StateReader } from "../../project/record-kind.ts";
import { CANDIDATES, RUNS, readWaiting, saveWaiting } from "../../project/records.ts";
import { type StagedProject, withStaged } from "../../project/staged-project.ts";
import { waitingAfter } from "../../project/suggestions.ts";
import { isAnothers } from "../../project/user-memory.ts";
import { stageBlockEdits } from "../../publish/publish.ts";
import { renderFiles } from "../../publish/render-files.ts";
import { archiveDiary, stageDiaryEntry } from "../../report/diary.ts";
import { reportFiles } from "../../report/outcome.ts";
import { reflectionPath, reflectOn } from "../../report/reflection.ts";
import { planNoteArchive } from "./old-notes.ts";
import { withoutRemembered } from "./remembered.ts";
import { restage } from "./restage.ts";
import { restsOnlyOn, stageTakenBack, type TakenBack, takenBackIn } from "./taken-back.ts";

type PlanOptions = { chosen?: Item[]; counts?: StateChange; takenBack?: TakenBack };

export interface PlannedDream {
  plan: Plan;
  report: Outcome & Pick<Report, "reflection" | "files" | "rejected">;
  /** Whether the plan does more than move the cursor. */
  changes: boolean;
}

/**
 * Works out every write that the accepted changes call for: the `chosen` items, and all that is kept in step with them.
 * The project's diary, reflection and run, which others may read, are told nothing of the user's memory.
 */
export function planDream(
  operation: Operation,
  accepted: AcceptedChanges,
  { chosen: given = accepted.items, counts = {}, takenBack: known }: PlanOptions = {},
): Promise<PlannedDream> {
  const { project } = operation;
  const { id, started_at, engine, mode, reviewed, themes, direct } = accepted;
  return withStaged(operation, async (staged) => {
    staged.state.put(counts);
    const chosen = direct ? given : await withoutRemembered(project, given);
    const withdrawn = direct ? [] : (known ?? takenBackIn(await project.threads.activity()));
    const takenBack = new Set([...withdrawn, ...(accepted.progress.taken_back ?? [])]);
    const { applied, conflicts, ...own } = await stageScope(staged, accepted, chosen, takenBack);
    const { state, counts: suggested } = await planSuggestions(project, staged.knowledge, accepted, takenBack);
    const outcome: Outcome = { id, started_at, engine, mode, reviewed, ...own, themes, suggested };

    const reflection = applied.length > 0 && !direct ? reflectionPath(started_at) : null;
    if (reflection) await staged.write(reflectOn(outcome, project.name, await project.knowledge.read(reflection)));
    const archived = !direct && mode === "organize" ? await archiveDiary(staged) : [];
    if (!direct) await stageDiaryEntry(staged, id, outcome);
    const renames = mode === "organize" ? await planNoteArchive(project, accepted) : [];

    const users = await planUserPart(operation, accepted, chosen, takenBack);
    const changes = staged.hasChanges || renames.length > 0 || users.plan !== undefined;
    if (changes || suggested.added + suggested.repeated > 0) {
      const known = (await RUNS.read(project.knowledge, id))?.summary;
      const figures = { stored: own.stored.length, prompt_edits: own.prompt_edits.length };
      const summary =
        known?.reason === UNFINISHED_RUN ? { ...known, ...figures, status: "applied" as const, reason: null } : known;
      staged.recordRun(headOf(accepted), { ...outcome, ...(summary && { summary }) }, { renames, archived });
    }
    const closing = await closingOf(project.knowledge, accepted);
    const plan = await staged.toPlan({ renames, state, closing, user: users.plan });
    const stored = [...own.stored, ...users.stored];
    const rejected = [...conflicts, ...users.conflicts];
    return { plan, changes, report: { ...outcome, stored, reflection, files: reportFiles(plan), rejected } };
  });
}

type Staged = Pick<Outcome, "stored" | "prompt_edits"> & { applied: Item[]; conflicts: Rejection[] };

/** What a dream does in either scope: it takes in edits of published blocks, its items and withdrawals, and renders. */
async function stageScope(
  staged: StagedProject,
  accepted: AcceptedChanges,
  chosen: Item[],
  takenBack: TakenBack,
): Promise<Staged> {
  const byHand = accepted.direct ? [] : await stageBlockEdits(staged);
  const { applied, conflicts } = await restage(staged, accepted, chosen);
  const stored = [
    ...byHand,
    ...entryItems(applied).map((item) => item.change),
    ...(await stageTakenBack(staged, takenBack)),
    ...(accepted.direct ? [] : await stageUnstated(staged)),
  ];
  const prompt_edits = [...promptItems(applied).map((item) => item.change), ...(await renderFiles(staged, stored))];
  return { applied, conflicts, stored, prompt_edits };
}

/** The user's memory records its part under the same id. There is no plan if nothing changes there. */
async function planUserPart(
  operation: Operation,
  accepted: AcceptedChanges,
  chosen: Item[],
  takenBack: TakenBack,
): Promise<Pick<Staged, "stored" | "conflicts"> & { plan?: Plan }> {
  const { project, observer } = operation;
  const forUser = entryItems(accepted.items).filter(({ change }) => isUsers(change));
  const items: EntryItem[] = [];
  for (const { change, ...item } of forUser.filter((each) => chosen.includes(each))) {
    if (project.user && !(await isAnothers(project, change)))
      items.push({ ...item, change: { ...change, scope: undefined } });
    else observer.warn(`${change.logical_path} is for another person's own memory, and was not stored.`);
  }
  const user = await (items.length > 0 ? project.user?.open() : project.user?.find());
  if (!user) return { stored: [], conflicts: [] };
  // A path's first write says what was stored when it was verified.
  const writes = forUser.flatMap((item) => item.writes).reverse();
  const versions = writes.map((write): [string, number] => [write.logical_path, write.expected_version]);
  const part: AcceptedChanges = { ...accepted, mode: "consolidate", items, versions };
  return withStaged(operationIn(user, operation), async (staged) => {
    const { stored, prompt_edits, conflicts } = await stageScope(staged, part, items, takenBack);
    staged.recordRun({ ...headOf(part), kind: "write" }, { stored, prompt_edits });
    const plan = staged.hasChanges ? await staged.toPlan() : undefined;
    const inUser = <T>(each: T): T & { scope: "user" } => ({ ...each, scope: "user" });
    return { plan, conflicts: conflicts.map(inUser), stored: stored.map(inUser) };
  });
}

/** The cursor, and the candidates that were drawn from the messages that it passes. */
export async function closingOf(knowledge: StateReader, accepted: AcceptedChanges): Promise<StateChange> {
  const { progress, candidates, engine } = accepted;
  return { ...(await advanceCursor(knowledge, progress)), ...(candidates ? CANDIDATES.put(candidates, engine) : {}) };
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
