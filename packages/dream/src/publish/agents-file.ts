import path from "node:path";
import { readText } from "../project/read-text.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { identityOf } from "../project/targets.ts";
import { findBlocks } from "./blocks.ts";
import type { PublishSetting } from "./format.ts";
import { outsideBlocks } from "./markdown.ts";

const CODEX_BYTES = 32_768;

export interface AgentsFile {
  /** The line with which CLAUDE.md imports it. */
  line: string;
  text: string;
  isImportedBy(text: string): boolean;
}

/** The AGENTS.md that Claude Code stops reading once `target` exists, if `target` is a CLAUDE.md of the project. */
export async function findAgentsFile(dir: string, target: string): Promise<AgentsFile | undefined> {
  const file = path.resolve(dir, target);
  if (path.basename(file) !== "CLAUDE.md" || path.relative(dir, file).startsWith("..")) return undefined;
  const name = path.basename(path.dirname(file)) === ".claude" ? "../AGENTS.md" : "AGENTS.md";
  const agents = path.resolve(path.dirname(file), name);
  // One that we cannot read is still the project's.
  const text = await readText(agents).catch(() => "");
  if (text === null || identityOf(agents) === identityOf(file)) return undefined;
  const isImportedBy = (claude: string): boolean =>
    claude.split(/\s+/).some((word) => [`@${name}`, `@./${name}`].includes(word.replace(/[.,;]$/, "")));
  return { line: `@${name}`, text, isImportedBy };
}

/** Warns where publishing leaves an agent without instructions that it should have. */
export async function warnOfUnread(staged: StagedProject, target: string, setting: PublishSetting): Promise<void> {
  const text = (await staged.files.read("published", target)) ?? "";
  const block = findBlocks(text, "memory").find(({ label }) => label === setting.label);
  if (!block) return;
  const agents = await findAgentsFile(staged.project.dir, target);
  if (agents && outsideBlocks(text).trim() === "" && outsideBlocks(agents.text).trim() !== "")
    setting.warn(`it keeps Claude Code from reading AGENTS.md. Begin it with the line ${agents.line}`);
  const file = path.resolve(staged.project.dir, target);
  const isForCodex = ["AGENTS.md", "AGENTS.override.md"].some(
    (name) => identityOf(path.join(path.dirname(file), name)) === identityOf(file),
  );
  const end = Buffer.byteLength(text.slice(0, text.lastIndexOf("<!--", block.end - 5)));
  if (isForCodex && end > CODEX_BYTES)
    setting.warn(`its block ends at byte ${end}, and Codex reads only the first ${CODEX_BYTES}. Move the block up`);
}
