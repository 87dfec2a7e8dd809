import { existsSync } from "node:fs";
import path from "node:path";
import type { Entry } from "@botholomew/knowledge";
import { nextWrite } from "../core/changes.ts";
import type { FileChange } from "../core/file-change.ts";
import type { Plan } from "../core/plan.ts";
import { refusalOf } from "../core/refusal.ts";
import type { DreamRecord, Effects } from "../core/run.ts";
import { keptFiles, type Operation, parseTarget } from "../project/operation.ts";
import { addRefusals, HISTORY } from "../project/records.ts";
import { type StagedProject, withStaged } from "../project/staged-project.ts";
import { readTarget } from "../project/targets.ts";
import { findBlocks, withEntries } from "../publish/blocks.ts";
import { renderFiles } from "../publish/render-files.ts";
import { withoutDiaryEntry } from "../report/diary.ts";
import { withoutSection } from "../report/reflection.ts";
import { undoEdits } from "./edits.ts";
import { undoSuggestions } from "./suggestions.ts";

/** Puts back a dream's entries and its engine's edits, and renders the files from what results. */
export function planUndo(operation: Operation, record: DreamRecord): Promise<{ plan: Plan; left: Effects }> {
  const { project, published, diaries } = operation;
  const { id, effects, direct } = record;
  // The dream may have been given files that this call was not. A store can be shared, so only those in the project count.
  const more = effects.files.filter(({ target }) => !path.isAbsolute(target) && !keptFiles(operation).includes(target));
  const others = (role: FileChange["role"]): string[] =>
    more.flatMap((file) => (file.role === role ? [file.target] : []));
  return withStaged(
    { ...operation, published: [...published, ...others("published").map(parseTarget)] },
    async (staged) => {
      const entries: Effects["entries"] = [];
      for (const entry of effects.entries) if (!(await restoreEntry(staged, entry, id))) entries.push(entry);
      const prompts: Effects["files"] = [];
      for (const file of effects.files)
        if (file.role === "prompt" && !(await undoEdits(staged, file.target, record))) prompts.push(file);
      const there = (file: string): boolean => existsSync(path.join(project.dir, file));
      const movable = effects.renames.filter(({ from, to }) => there(to) && !there(from));
      const renames = effects.renames.filter((move) => !movable.includes(move));
      const whole = entries.length + prompts.length + renames.length === 0;

      await renderFiles(staged);
      if (whole) await unarchive(staged, diaries, effects.archived ?? []);
      // The diary keeps its entry, and with it the dream's id, until all is undone.
      for (const diary of whole ? [...diaries, ...others("diary")] : [])
        await staged.editFile("diary", diary, (text, isOurs) => withoutDiaryEntry(text, id, isOurs));

      const files = [...prompts, ...effects.files.filter(({ role }) => role !== "prompt" && !whole)];
      const left = { ...effects, entries, renames, files: files.map(({ role, target }) => ({ role, target })) };
      const cited = record.prompt_edits.filter((edit) => edit.evidence.length > 0);
      const refusals = [...record.stored, ...cited].map((change) => refusalOf(change, "undone", record.started_at));
      const plan = await staged.toPlan({
        renames: movable.map(({ from, to }) => ({ from: to, to: from })),
        state: {
          ...HISTORY.put({ ...record, effects: left, undone_at: whole ? staged.now : null }, id),
          ...(await addRefusals(project.knowledge, refusals)),
          ...(await undoSuggestions(staged, record)),
        },
        note: direct ? null : { id, content: whole ? "Undone." : "Undone in part." },
      });
      return { plan, left };
    },
  );
}

async function unarchive(staged: StagedProject, [diary, archive]: string[], ids: string[]): Promise<void> {
  if (!diary || !archive) return;
  const all = findBlocks((await readTarget(staged.project.dir, archive)) ?? "", "diary");
  const blocks = all.filter(({ label, edited }) => ids.includes(label) && !edited);
  await staged.editFile("diary", diary, (text) => withEntries(text ?? "", blocks) || text);
  await staged.editFile("diary", archive, (text, isOurs) =>
    ids.reduce((rest, id) => withoutDiaryEntry(rest, id, isOurs), text),
  );
}

async function restoreEntry(staged: StagedProject, effect: Effects["entries"][number], id: string): Promise<boolean> {
  const { logical_path, before, after } = effect;
  const versions = await staged.project.knowledge.versions(logical_path);
  const current = versions.at(-1);
  if (!current || (before === 0 && current.retired && current.author === "person")) return true;
  if (standingVersion(versions) !== after) {
    if (current.kind !== "reflection") return false;
    const write = withoutSection(current, id);
    if (write) await staged.write(write);
    return true;
  }
  const earlier = versions.find((entry) => entry.version === before);
  const fields = { expected_version: current.version, restores: before, change_note: `Undid dream ${id}` };
  await staged.write(
    nextWrite(earlier ?? current, { ...fields, ...(earlier ? { author: earlier.author } : { retired: true }) }),
  );
  return true;
}

/** The version in force: undoing later dreams adds versions, but leaves an entry as this one left it. */
function standingVersion(versions: Entry[]): number {
  let standing = versions.at(-1)?.version ?? 0;
  for (const { version, restores } of versions.toReversed()) if (version === standing) standing = restores ?? version;
  return standing;
}
