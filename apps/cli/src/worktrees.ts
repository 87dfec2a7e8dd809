import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";

/** A folder's place in a git repository. It is read from git's own files, since a hook has no time to start git. */
export interface Checkout {
  root: string;
  /** The `.git` folder that all of the repository's worktrees share. */
  commonDir: string;
  isLinked: boolean;
}

export function findCheckout(dir: string): Checkout | null {
  const root = foldersUpFrom(dir).find((folder) => existsSync(path.join(folder, ".git")));
  if (root === undefined) return null;
  const marker = path.join(root, ".git");
  const gitDir = statSync(marker).isDirectory() ? marker : readPointer(marker);
  const commonDir = gitDir && readPointer(path.join(gitDir, "commondir"));
  return gitDir === null ? null : { root, commonDir: commonDir ?? gitDir, isLinked: commonDir !== null };
}

/** The top folder of the repository's main worktree. A bare repository has none. */
export function mainWorktree({ root, commonDir, isLinked }: Checkout): string | null {
  if (!isLinked) return root;
  return path.basename(commonDir) === ".git" ? path.dirname(commonDir) : null;
}

/** The top folders of all the repository's worktrees, the main one first. */
export function listWorktrees(checkout: Checkout): string[] {
  const folder = path.join(checkout.commonDir, "worktrees");
  const markers = (existsSync(folder) ? readdirSync(folder).sort() : []).flatMap(
    (name) => readPointer(path.join(folder, name, "gitdir")) ?? [],
  );
  return [mainWorktree(checkout) ?? [], markers.map((marker) => path.dirname(marker))].flat();
}

/** The folder, with links resolved, and then each above it. */
export function foldersUpFrom(dir: string): string[] {
  const folders = [existsSync(dir) ? realpathSync(dir) : dir];
  for (let last = folders[0] ?? dir; last !== path.dirname(last); folders.push(last)) last = path.dirname(last);
  return folders;
}

function readPointer(file: string): string | null {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return null;
  const target = readFileSync(file, "utf8")
    .replace(/^gitdir:/, "")
    .trim();
  return target === "" ? null : path.resolve(path.dirname(file), target);
}
