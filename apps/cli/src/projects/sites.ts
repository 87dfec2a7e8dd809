import { statSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { foldersUpFrom, realPathOf } from "@botholomew/base";
import { type Checkout, findCheckout } from "@botholomew/threads/checkout";

/** A folder that could be a project's. */
export interface Site {
  folder: string;
  /** The same folder in the main worktree, which stands for all of them. */
  dir: string;
  /** Its path within the repository. */
  inside: string;
  /** Of the `.git` folder, or else the folder itself. It survives a rename, but not a copy or a clone. */
  inode: string;
  checkout: Checkout | null;
}

/** The folder and those above it, nearest first. They end at the top of its repository, and below the home folder. */
export function listSites(start: string): Site[] {
  const [first, ...above] = foldersUpFrom(realPathOf(start));
  const homeAndAbove = foldersUpFrom(realPathOf(os.homedir()));
  const folders = [first ?? start, ...above.filter((folder) => !homeAndAbove.includes(folder))];
  const found = findCheckout(start);
  const checkout = found && folders.includes(found.root) ? found : null;
  if (!checkout)
    return folders.map((folder) => ({ folder, dir: folder, inside: "", inode: inodeOf(folder), checkout }));
  const inode = inodeOf(checkout.commonDir);
  return folders.slice(0, folders.indexOf(checkout.root) + 1).map((folder) => {
    const inside = path.relative(checkout.root, folder);
    return { folder, dir: path.join(checkout.mainRoot ?? checkout.root, inside), inside, inode, checkout };
  });
}

export function siteOf(folder: string): Site {
  return listSites(folder)[0] ?? { folder, dir: folder, inside: "", inode: "", checkout: null };
}

export function isHomeOrAbove(folder: string): boolean {
  return foldersUpFrom(realPathOf(os.homedir())).includes(folder);
}

/** A number alone is soon given to another file, so the time of its making goes with it. */
function inodeOf(folder: string): string {
  const stats = statSync(folder, { throwIfNoEntry: false });
  return stats ? `${stats.ino}-${stats.birthtimeMs}` : "";
}
