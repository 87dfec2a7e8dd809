import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { DeadPath } from "../core/signal.ts";
import { readText } from "../project/read-text.ts";
import { pathsNamedIn } from "../signals/named-paths.ts";

const INSTRUCTION_FILES = ["CLAUDE.md", "CLAUDE.local.md", ".claude/CLAUDE.md", "AGENTS.md"];
const MOST_FOLDERS = 500;
const MOST_REPORTED = 20;

/** The lines of a person's own instructions that send an agent to a path which is not there. */
export async function findDeadPaths(dir: string): Promise<DeadPath[]> {
  const dead: DeadPath[] = [];
  const texts = new Set<string>();
  let bases: string[] | undefined;
  for (const file of INSTRUCTION_FILES) {
    const text = await readText(path.join(dir, file)).catch(() => null);
    // One file is often a link to another.
    if (!text || texts.has(text)) continue;
    texts.add(text);
    for (const named of pathsNamedIn(text)) {
      const isUnder = (base: string): boolean => existsSync(path.join(base, named.path));
      if (isUnder(dir) || isUnder(path.dirname(path.join(dir, file)))) continue;
      // Instructions often name a file from inside the package that they speak of.
      bases ??= listFolders(dir);
      if (!bases.some(isUnder)) dead.push({ file, ...named });
    }
  }
  return dead.slice(0, MOST_REPORTED);
}

/** The shallowest first. */
function listFolders(dir: string): string[] {
  const folders = [dir];
  for (const folder of folders) {
    if (folders.length >= MOST_FOLDERS) break;
    try {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (entry.isDirectory() && !/^(?:\.git|node_modules|threads)$/.test(entry.name))
          folders.push(path.join(folder, entry.name));
      }
    } catch {
      // A folder that cannot be read holds nothing that an agent could.
    }
  }
  return folders;
}
