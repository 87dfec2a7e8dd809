import { foldersUpFrom } from "@botholomew/base";
import { type Call, listNamedFolders } from "@botholomew/dream/internal";
import type { LocatedProject } from "../projects/locate.ts";
import { type FoundProject, findRegistered } from "../projects/registered.ts";
import { isAnyRegistered } from "../projects/registry.ts";

const MOST_FOLDERS = 12;

/**
 * The projects, other than the conversation's own, that a call may work in. `withUnmet` adds the clones in which no
 * conversation has started. Telling those may start git, so it is for a call that a guard may match.
 */
export async function listReached(made: Call, own: FoundProject, withUnmet: boolean): Promise<FoundProject[]> {
  const folders = [...new Set(listNamedFolders(made))].filter((folder) => mayBeOthers(folder, own));
  const locate = withUnmet && folders.length > 0 ? (await import("../projects/locate.ts")).locateProject : undefined;
  const found = folders.slice(0, MOST_FOLDERS).flatMap((folder) => findAt(folder, locate) ?? []);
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
function findAt(folder: string, locate?: (folder: string) => LocatedProject | null): FoundProject | null {
  try {
    const registered = findRegistered(folder);
    const unmet = registered ? null : locate?.(folder);
    return unmet?.isTrusted ? unmet : registered;
  } catch {
    return null;
  }
}
