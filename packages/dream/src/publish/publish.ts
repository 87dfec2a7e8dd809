import { statSync } from "node:fs";
import path from "node:path";
import type { Entry } from "@botholomew/knowledge";
import { type EntryChange, isCurrent, itemFor, nextWrite } from "../core/changes.ts";
import { latest } from "../core/text.ts";
import type { Target } from "../project/copies.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { resolveTarget } from "../project/targets.ts";
import { readRecurrences } from "../signals/recurrences.ts";
import { findAgentsFile, warnOfUnread } from "./agents-file.ts";
import { editedSum, renderingOf } from "./block-edits.ts";
import { findBlocks } from "./blocks.ts";
import type { PublishSetting } from "./format.ts";
import { hermesFormat } from "./hermes.ts";
import { findBlockEdits, markdownFormat, outsideBlocks } from "./markdown.ts";
import { readOwner } from "./own-blocks.ts";
import { type Publishable, selectFacts } from "./select.ts";
import { keepCopies } from "./worktrees.ts";

const FORMATS = { markdown: markdownFormat, hermes: hermesFormat };

/** Brings each of the files in step with the staged entries. */
export async function publishFiles(staged: StagedProject, targets: Target[]): Promise<void> {
  if (targets.length === 0) return;
  const entries = await listStanding(staged);
  const recurrences = await readRecurrences(staged.knowledge, staged.state);
  const flagged = new Set(recurrences.flatMap((each) => (each.flagged ? each.logical_path : [])));
  for (const target of targets) await stageFacts(staged, target, factsFor(staged, target, entries, flagged));
}

/** Makes this store's part of a file say these facts. With none, that part goes. */
export async function stageFacts(
  staged: StagedProject,
  target: Target,
  facts: Publishable[],
  warn?: () => void,
): Promise<void> {
  const setting = await settingFor(staged, target, warn);
  await staged.files.edit("published", target.path, (text, isOurs) =>
    FORMATS[target.format].update(text, facts, setting, isOurs),
  );
  if (facts.length > 0 && target.format === "markdown" && !target.worktree)
    await warnOfUnread(staged, target.path, setting);
}

/** Stages what a person did in the published blocks: a deleted line retires its fact, and a reworded one replaces it. */
export async function stageBlockEdits(staged: StagedProject): Promise<EntryChange[]> {
  const changes: EntryChange[] = [];
  for (const target of keepCopies(staged.operation).filter(({ format }) => format === "markdown")) {
    const text = (await staged.files.read("published", target.path)) ?? "";
    if (!findBlocks(text, "memory").some((block) => block.edited)) continue;
    const setting = await settingFor(staged, target);
    const found = findBlockEdits(text, factsFor(staged, target, await listStanding(staged)), setting);
    if (!found) continue;
    // What was said after the file was saved is newer than the edit.
    const { mtimeMs } = statSync(resolveTarget(staged.project.dir, target.path));
    const saved = new Date(Math.min(mtimeMs, Date.parse(staged.now))).toISOString();
    for (const { logical_path, content } of found.edits) {
      const entry = await staged.knowledge.read(logical_path);
      if (!isCurrent(entry)) continue;
      const write = nextWrite(entry, {
        ...(content === null ? { retired: true } : { content }),
        author: "person",
        as_of: latest([entry.as_of, saved]),
        change_note: `Its line was ${content === null ? "deleted from" : "reworded in"} ${target.path}.`,
      });
      await staged.write(write);
      const previous_content = content === null ? null : entry.content;
      changes.push(itemFor(content === null ? "retired" : "updated", write, { previous_content }).change);
    }
    setting.remember(renderingOf(found.block.body, editedSum(found.block)));
  }
  return changes;
}

/** The team's own entries are in the repository already, so a block holds only the store's. */
async function listStanding(staged: StagedProject): Promise<Entry[]> {
  const { overrules } = await staged.team;
  return (await staged.knowledge.list()).filter((entry) => !overrules(entry));
}

function factsFor(staged: StagedProject, target: Target, entries: Entry[], flagged?: Set<string>): Publishable[] {
  return selectFacts(entries, { today: staged.now, notes: path.basename(target.path) === "MEMORY.md", flagged });
}

async function settingFor(staged: StagedProject, target: Target, warn?: () => void): Promise<PublishSetting> {
  const { observer } = staged.operation;
  const agents = await findAgentsFile(target.worktree ?? staged.project.dir, target.path);
  const text = (await staged.files.read("published", target.path)) ?? agents?.line ?? "";
  return {
    ...(await readOwner(staged, target)),
    maxCharacters: target.maxCharacters ?? FORMATS[target.format].maxCharacters,
    isCopy: target.worktree !== undefined,
    opening: agents ? `${agents.line}\n` : "",
    imported: agents?.isImportedBy(text) ? outsideBlocks(agents.text) : "",
    warn: warn ?? ((why) => observer.warn(`${target.path}: ${why}.`)),
  };
}
