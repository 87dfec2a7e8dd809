import { type Call, listNamedFolders } from "@botholomew/dream/internal";
import { type FoundProject, findRegistered } from "../projects/registered.ts";

const MOST_FOLDERS = 12;

/** The projects, other than the conversation's own, that a call may work in. */
export function listReached(made: Call, own: FoundProject): FoundProject[] {
  const folders = new Set(listNamedFolders(made));
  folders.delete(own.worktreeDir);
  const found = [...folders].slice(0, MOST_FOLDERS).flatMap((folder) => findAt(folder) ?? []);
  const others = new Map(found.map((project) => [project.dir, project]));
  others.delete(own.dir);
  return [...others.values()];
}

/** A word that only looks like a path may be too long for one, or lead through a file. */
function findAt(folder: string): FoundProject | null {
  try {
    return findRegistered(folder);
  } catch {
    return null;
  }
}
