import { existsSync } from "node:fs";
import path from "node:path";
import { foldersUpFrom, realPathOf } from "@botholomew/base";
import { findCheckout, listWorktreeFolders } from "@botholomew/threads/checkout";
import { expandHome } from "./call.ts";

/**
 * Whether a folder is the project's: in it, in one of its worktrees, or above it in its repository. It is undefined if that
 * cannot be known, as of a variable, or of a missing folder that the call does not itself make.
 */
export function isProjectFolder(root: string, folder: string, isMade: boolean = false): boolean | undefined {
  const named = expandHome(folder);
  if (/[$`*]|^~/.test(named)) return undefined;
  try {
    const place = realPathOf(path.resolve(root, named));
    const roots = [root, ...listWorktreeFolders(root)].map(realPathOf);
    if (foldersUpFrom(place).some((each) => roots.includes(each))) return true;
    const top = findCheckout(place)?.root;
    if (roots.some((each) => foldersUpFrom(each).includes(place) && top && findCheckout(each)?.root === top))
      return true;
    return isMade || existsSync(place) ? false : undefined;
  } catch {
    return undefined;
  }
}
