import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { foldersUpFrom } from "@botholomew/base";

/** A folder's place in a git repository. */
export interface Checkout {
  root: string;
  /** The `.git` folder that all of the repository's worktrees share. */
  commonDir: string;
  /** The one that is this worktree's own. */
  gitDir: string;
  isLinked: boolean;
  /** The top folder of the main worktree. A bare repository has none. */
  mainRoot: string | null;
  /** The top folder of each worktree, the main one first. Those deleted but not yet pruned are included. */
  listRoots(): string[];
}

/** Reads git's own files, since a hook has no time to start git. */
export function findCheckout(dir: string): Checkout | null {
  const above = foldersUpFrom(existsSync(dir) ? realpathSync(dir) : path.resolve(dir));
  const root = above.find((folder: string): boolean => existsSync(path.join(folder, ".git")));
  const repository = root === undefined ? null : findRepository(root);
  if (root === undefined || repository === null) return null;
  const { commonDir, isLinked } = repository;
  const isBare = path.basename(commonDir) !== ".git";
  const mainRoot = !isLinked ? root : isBare ? null : path.dirname(commonDir);
  const listRoots = (): string[] => [mainRoot ?? [], listLinked(commonDir)].flat();
  return { root, ...repository, mainRoot, listRoots };
}

/** The branch that is checked out in a folder. Null outside a repository, and on a detached HEAD. */
export function readBranch(dir: string): string | null {
  const checkout = findCheckout(dir);
  const head = checkout && path.join(checkout.gitDir, "HEAD");
  return (head && existsSync(head) && /^ref: refs\/heads\/(.+)/.exec(readFileSync(head, "utf8"))?.[1]) || null;
}

function findRepository(root: string): Pick<Checkout, "commonDir" | "gitDir" | "isLinked"> | null {
  const gitDir = readPointer(path.join(root, ".git")) ?? path.join(root, ".git");
  const shared = readPointer(path.join(gitDir, "commondir"));
  const commonDir = shared ?? gitDir;
  if (!existsSync(commonDir + path.sep)) return null;
  return { commonDir: realpathSync(commonDir), gitDir, isLinked: shared !== null };
}

function listLinked(commonDir: string): string[] {
  const registry = path.join(commonDir, "worktrees");
  return (existsSync(registry) ? readdirSync(registry).sort() : [])
    .flatMap((name: string): string | string[] => readPointer(path.join(registry, name, "gitdir")) ?? [])
    .map((marker: string): string => path.dirname(marker))
    .filter((root: string): boolean => !existsSync(root) || isWorktreeOf(root, commonDir));
}

/** Another repository may since have taken a worktree's place. Renaming the main folder leaves the link back dead. */
function isWorktreeOf(root: string, commonDir: string): boolean {
  const found = findRepository(root);
  return found ? found.commonDir === commonDir : readPointer(path.join(root, ".git")) !== null;
}

/** The path that one of git's one-line files names. Null if it is missing, empty or a folder. */
function readPointer(file: string): string | null {
  try {
    const target = readFileSync(file, "utf8")
      .replace(/^gitdir:/, "")
      .trim();
    return target === "" ? null : path.resolve(path.dirname(file), target);
  } catch {
    return null;
  }
}

/** The project's folder in each worktree of its repository. */
export function listWorktreeFolders(projectDir: string): string[] {
  const checkout = findCheckout(projectDir);
  if (!checkout) return [];
  return checkout.listRoots().map((root: string): string => path.join(root, path.relative(checkout.root, projectDir)));
}
