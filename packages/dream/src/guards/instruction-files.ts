import { type EntryChange, itemFor, nextWrite } from "../core/changes.ts";
import { oneLine } from "../core/text.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { readTarget } from "../project/targets.ts";
import { outsideBlocks } from "../publish/markdown.ts";

export interface InstructionFile {
  file: string;
  /** What people wrote in it, without published memory and comments. */
  text: string;
}

const FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md"];

/** The project's own. One that cannot be read, or leads out of the project, is left out. */
export async function readInstructionFiles(dir: string): Promise<InstructionFile[]> {
  const found: InstructionFile[] = [];
  for (const file of FILES) {
    const text = await readTarget(dir, file).catch(() => null);
    if (text !== null) found.push({ file, text: outsideBlocks(text).replace(/<!--.*?-->/gs, "") });
  }
  return found;
}

/** Retires each rule that was taken from an instruction file which no longer states it. */
export async function stageUnstated(staged: StagedProject): Promise<EntryChange[]> {
  const entries = (await staged.knowledge.list({ guarded: true })).filter(({ guard }) => guard?.file);
  const files = entries.length > 0 ? await readInstructionFiles(staged.project.dir) : [];
  const items = entries
    .filter(({ content }) => files.length > 0 && !files.some(({ text }) => oneLine(text).includes(content)))
    .map((entry) => nextWrite(entry, { retired: true, change_note: `${entry.guard?.file} no longer says it.` }))
    .map((write) => itemFor("retired", write));
  for (const { writes } of items) await staged.write(...writes);
  return items.map(({ change }) => change);
}
