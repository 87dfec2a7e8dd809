import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { askGit } from "@botholomew/base";
import { DatabaseSync } from "@photostructure/sqlite";
import { personalConfigPath } from "../config/file.ts";
import { projectHooksDir } from "../hooks/activity.ts";
import { globalStore } from "../locations.ts";
import { STORE } from "./own-folder.ts";

/** How long after an id is made its files may have been written. */
const SAME_MOMENT_MS = 250;
/** The folder itself was there before, or was made in the very next step. A script's copy comes later than that. */
const NEXT_STEP_MS = 10;

/**
 * Whether a folder's id was made in that very folder, by an earlier release or a library. An id begins with its time,
 * and a file's `ctime` is one thing that no archive, copy or clone can bring along.
 */
export function wasMadeHere(dir: string, id: string): boolean {
  const madeAt = Number.parseInt(id.replace("-", "").slice(0, 12), 16);
  if (statSync(dir).birthtimeMs > madeAt + NEXT_STEP_MS) return false;
  return ["project.json", ".gitignore"].some((name) => {
    const stats = statSync(path.join(dir, "dreams", name), { throwIfNoEntry: false });
    return stats !== undefined && Math.abs(stats.ctimeMs - madeAt) < SAME_MOMENT_MS;
  });
}

/** Whether the user's own files show that they have worked in this project, as they do after a move to another disk. */
export function wasUsedBefore(dir: string, id: string): boolean {
  if (existsSync(personalConfigPath(id))) return true;
  const wasServed = existsSync(projectHooksDir(id));
  if (!existsSync(path.join(dir, STORE))) return wasServed || isInUsersStore(id);
  // It asks what is untracked, so that nothing is trusted when git is missing, slow or refuses the folder's owner.
  return wasServed && askGit(dir, ["ls-files", "--others", STORE]).includes(STORE);
}

/** Whether the user has stored an entry for it. A store that cannot be read vouches for nothing. */
function isInUsersStore(id: string): boolean {
  try {
    const store = new DatabaseSync(globalStore(), { readOnly: true, timeout: 1000 });
    try {
      return store.prepare("SELECT 1 FROM versions WHERE project = ?").get(id) !== undefined;
    } finally {
      store.close();
    }
  } catch {
    return false;
  }
}
