import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { projectConfigPath } from "../config/file.ts";
import { hasProjectId } from "../project-id.ts";
import type { Site } from "./sites.ts";

export const STORE = "dreams/knowledge.db";
const DAY = /^\d{4}-\d\d-\d\d$/;
const THREAD = /^[\da-f-]{36}\.csv$/;

/** Whether memory is kept in this folder, where a template or a clone may have brought no more than an id. */
export function holdsMemory(dir: string): boolean {
  const has = (name: string): boolean => existsSync(path.join(dir, name));
  return (
    (has("threads/") && holdsThread(path.join(dir, "threads"))) ||
    (hasProjectId(dir)
      ? has("dreams/cache") || has(STORE) || hasOurConfig(dir)
      : has("prompts/beliefs.md") && has("threads/"))
  );
}

/** An app may have dated folders of its own under `threads/`, so only a thread's file makes them ours. */
function holdsThread(folder: string): boolean {
  return readdirSync(folder, { withFileTypes: true }).some((each) =>
    each.isDirectory() ? DAY.test(each.name) && holdsThread(path.join(folder, each.name)) : THREAD.test(each.name),
  );
}

/** An app may have a `config/config.json` of its own, so only keys that no app has make it ours. */
export function hasOurConfig(dir: string): boolean {
  const file = projectConfigPath(dir);
  return (
    existsSync(file) &&
    /"(?:dream_\w+|membot_scope|hook_(?:enabled|max_characters))"\s*:/.test(readFileSync(file, "utf8"))
  );
}

/** The folder that has an id, in whichever worktree it was made. Another has at most a copy of that id, through git. */
export function findOwnFolder({ folder, inside, checkout }: Site): string | undefined {
  const twins = (checkout?.listRoots() ?? []).map((root) => path.join(root, inside));
  const all = [folder, ...twins].filter(hasProjectId);
  return all.find((dir) => existsSync(path.join(dir, "dreams", "cache"))) ?? [...twins, folder].find(hasProjectId);
}
