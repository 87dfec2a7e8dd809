import { foldersUpFrom } from "@botholomew/base";
import { type Call, listNamedFolders } from "@botholomew/dream/internal";
import { type FoundProject, findRegistered } from "../projects/registered.ts";
import { isAnyRegistered } from "../projects/registry.ts";

const MOST_FOLDERS = 12;

/** The projects, other than the conversation's own, that a call may work in. */
export function listReached(made: Call, own: FoundProject): FoundProject[] {
  const folders = [...new Set(listNamedFolders(made))].filter((folder) => mayBeOthers(folder, own));
  const found = folders.slice(0, MOST_FOLDERS).flatMap((folder) => findAt(folder) ?? []);
  const others = new Map(found.map((project) => [project.dir, project]));
  others.delete(own.dir);
  return [...others.values()];
}

/** Most calls stay inside the project, where only a folder that is registered itself can be another's. */
function mayBeOthers(folder: string, { worktreeDir, dir }: FoundProject): boolean {
  if (!`${folder}/`.startsWith(`${worktreeDir}/`)) return true;
  const below = foldersUpFrom(folder).filter((each) => each.length > worktreeDir.length + 1);
  return below.length > 0 && isAnyRegistered(below.flatMap((each) => [each, dir + each.slice(worktreeDir.length)]));
}

/** A word that only looks like a path may be too long for one, or lead through a file. */
function findAt(folder: string): FoundProject | null {
  try {
    return findRegistered(folder);
  } catch {
    return null;
  }
}
