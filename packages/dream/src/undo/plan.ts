import { existsSync } from "node:fs";
import path from "node:path";
import type { EntryChange } from "../core/changes.ts";
import { type FileChange, nameOf } from "../core/file-change.ts";
import type { Plan, Rename } from "../core/plan.ts";
import { refusalOf } from "../core/refusal.ts";
import type { Effects, Run } from "../core/run.ts";
import { type SuggestionPart, suggestionOf, withoutParts } from "../core/suggestions.ts";
import { keptFiles, type Operation, parseTarget } from "../project/operation.ts";
import { addRefusals, REFUSALS, RUNS, readRefusals, readRuns, readWaiting, saveWaiting } from "../project/records.ts";
import { type StagedProject, withStaged } from "../project/staged-project.ts";
import { TEAM_FOLDER } from "../project/team/files.ts";
import { publishFiles } from "../publish/publish.ts";
import { renderFiles } from "../publish/render-files.ts";
import { isSkillFile } from "../publish/skills.ts";
import { stageDiaryEntry, unarchiveDiary, withoutDiaryEntry } from "../report/diary.ts";
import { holdAgain } from "../review/held-dreams.ts";
import { undoEdits } from "./edits.ts";
import { listStuck, restoreEntry } from "./entries.ts";

/**
 * Takes back the dream or review `id` in one scope. `runs` are its parts there, newest first. Returns the names of what
 * has changed since, and is left as it is. `elsewhere` are the changes that cannot be taken back in the other scope.
 */
export function planUndo(
  operation: Operation,
  id: string,
  runs: Run[],
  elsewhere: EntryChange[],
): Promise<{ plan: Plan; refused: string[] }> {
  const inForce = runs.filter((run) => !run.undone_at);
  // A run may have been given files that this call was not. A store can be shared, so only those in the project count.
  const files = inForce
    .flatMap(({ effects }) => effects.files)
    .filter(({ target }) => !path.isAbsolute(target) && !keptFiles(operation).includes(target) && !isSkillFile(target));
  const others = (role: FileChange["role"]): string[] => [
    ...new Set(files.flatMap((file) => (file.role === role ? file.target : []))),
  ];
  return withStaged(operation, async (staged) => {
    const undone: Undone[] = [];
    for (const run of inForce) undone.push(await undoRun(staged, run, elsewhere));
    await renderFiles(staged);
    await publishFiles(staged, others("published").map(parseTarget));
    const review = runs.find((run) => run.id === id && run.kind === "review");
    if (review) await reopenReview(staged, review, runs);
    else await refuseChanges(staged, id, inForce);

    // The diary keeps a dream's entry, and with it the id, until all is undone.
    for (const { run } of undone.filter(({ refused }) => refused.length === 0)) {
      const [dreamId = ""] = run.id.split("/");
      await unarchiveDiary(staged, run.effects.archived ?? []);
      for (const diary of [...operation.diaries, ...others("diary")])
        await staged.files.edit("diary", diary, (text, isOurs) => withoutDiaryEntry(text, dreamId, isOurs));
      if ((await RUNS.read(staged.state, dreamId))?.kind === "dream") await stageDiaryEntry(staged, dreamId);
    }
    const refused = undone.flatMap((each) => each.refused);
    const isDream = inForce.length > 0 && (await RUNS.read(staged.state, id))?.kind === "dream";
    const note = isDream ? { id, content: refused.length === 0 ? "Undone." : "Undone in part." } : null;
    return { plan: await staged.toPlan({ renames: undone.flatMap((each) => each.renames), note }), refused };
  });
}

interface Undone {
  run: Run;
  refused: string[];
  renames: Rename[];
}

/** Puts back a run's entries and its engine's edits. Its record keeps only the effects that could not be put back. */
async function undoRun(staged: StagedProject, run: Run, elsewhere: EntryChange[]): Promise<Undone> {
  const { id, effects, stored } = run;
  const stuck = await listStuck(staged, run, elsewhere);
  const entries = effects.entries.filter(({ logical_path }) => stuck.has(logical_path));
  for (const entry of effects.entries)
    if (!stuck.has(entry.logical_path)) await restoreEntry(staged, entry, id.replace(/\/.*/, ""));
  const prompts: Effects["files"] = [];
  for (const file of effects.files)
    if (file.role === "prompt" && !(await undoEdits(staged, file.target, run))) prompts.push(file);
  const there = (file: string): boolean => existsSync(path.join(staged.project.dir, file));
  const movable = effects.renames.filter(({ from, to }) => there(to) && !there(from));
  const renames = effects.renames.filter((move) => !movable.includes(move));
  const refused = [
    ...entries.map((entry) => entry.logical_path),
    ...prompts.map(nameOf),
    ...renames.map((move) => move.to),
  ];

  const files = refused.length === 0 ? [] : [...prompts, ...effects.files.filter(({ role }) => role !== "prompt")];
  const undone_paths = [...new Set(stored.map((change) => change.logical_path))].filter(
    (each) => !refused.includes(each),
  );
  const progress = refused.length === 0 ? { undone_at: staged.now, undone_paths: undefined } : { undone_paths };
  staged.state.put(RUNS.put({ ...run, ...progress, effects: { ...effects, entries, renames, files } }, id));
  return { run, refused, renames: movable.map(({ from, to }) => ({ from: to, to: from })) };
}

/** What was undone must not be learned again, and what the dream suggested goes too. */
async function refuseChanges({ state }: StagedProject, id: string, runs: Run[]): Promise<void> {
  const refusals = runs.flatMap(({ stored, prompt_edits, started_at }) =>
    [...stored, ...prompt_edits.filter((edit) => edit.evidence.length > 0)].map((change) =>
      refusalOf(change, "undone", started_at),
    ),
  );
  state.put(await addRefusals(state, refusals));
  const saved = await readWaiting(state, "suggestion");
  const left = withoutParts(saved, ({ dream_id }) => dream_id === id);
  state.put(saveWaiting(saved, left));
}

/** Lets all that a review decided wait again, unless its dream has been undone since, and refuses none of it. */
async function reopenReview(staged: StagedProject, review: Run, parts: Run[]): Promise<void> {
  const { state } = staged;
  const runs = await readRuns(staged.project.knowledge);
  const undone = new Set(runs.flatMap((run) => (run.undone_at ? run.id.split("/", 1) : [])));
  const isUndone = (part: SuggestionPart): boolean => undone.has(part.dream_id);
  for (const waiting of review.undone_at ? [] : (review.decided ?? [])) {
    if (waiting.type === "suggestion" && suggestionOf(waiting).team)
      staged.operation.observer.warn(`If the review changed a file in ${TEAM_FOLDER}, only git takes that back.`);
    if (waiting.type === "suggestion") state.put(saveWaiting([], withoutParts([waiting], isUndone)));
    else if (!parts.some(({ id, undone_at }) => undone_at && id.startsWith(waiting.id)))
      await holdAgain(staged, waiting);
  }
  // What waits again is no longer a part of its dream.
  for (const { id } of parts.filter((part) => !part.undone_at)) {
    const run = await RUNS.read(state, id);
    if (run)
      state.put(id !== review.id && run.undone_at ? RUNS.drop(id) : RUNS.put({ ...run, decided: undefined }, id));
  }
  state.put(REFUSALS.put((await readRefusals(state)).filter(({ by }) => by !== review.id)));
}
