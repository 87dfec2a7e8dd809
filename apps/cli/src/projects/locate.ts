import { existsSync } from "node:fs";
import { personalConfigPath } from "../config/file.ts";
import { readProjectId } from "../project-id.ts";
import { findOwnFolder } from "./own-folder.ts";
import { isThere, recognise } from "./recognise.ts";
import { type FoundProject, readRegistered, toFound } from "./registered.ts";
import { listRegistrations, type Registration } from "./registry.ts";
import { listSites, type Site } from "./sites.ts";
import { wasMadeHere, wasUsedBefore } from "./trust.ts";

export interface LocatedProject extends FoundProject {
  site: Site;
  /** False for an id or a store that arrived with a clone or a copy. Commands can read it, but hooks give nothing from it. */
  isTrusted: boolean;
  /** What it was known by, if it is in the registry at all. */
  knownBy: Registration | null;
}

/** The project that a folder is in, be it moved, cloned again or never registered. It writes nothing. */
export function locateProject(start: string): LocatedProject | null {
  let all: Registration[] | undefined;
  for (const site of listSites(start)) {
    const registered = readRegistered(site);
    if (registered) return { ...toFound(registered, site), site, isTrusted: true, knownBy: registered };
    all ??= listRegistrations();
    const found = asKnown(site, all) ?? asOwnFolder(site, all);
    if (found) return found;
  }
  return null;
}

/** The project's folder in each of its other clones. */
export function listClones(
  { id, dir }: Pick<FoundProject, "id" | "dir">,
  all: Registration[] = listRegistrations(),
): string[] {
  return all.flatMap((other) => (other.id === id && other.dir !== dir && isThere(other) ? other.dir : []));
}

function asKnown(site: Site, all: Registration[]): LocatedProject | null {
  const known = recognise(site, all);
  if (!known) return null;
  // An agent's own folder may be in any worktree. In a bare repository, each worktree is registered like a clone.
  const isWorktree = known.kind === "folder" && known.inode === site.inode && isThere(known);
  const dir = isWorktree ? known.dir : site.dir;
  // A clone of an agent's own folder may lack its files.
  const holder = known.kind === "repository" ? dir : [dir, known.dir].find((each) => readProjectId(each) === known.id);
  return holder ? { ...toFound({ ...known, dir: holder }, site), dir, site, isTrusted: true, knownBy: known } : null;
}

function asOwnFolder(site: Site, all: Registration[]): LocatedProject | null {
  const dir = findOwnFolder(site);
  if (!dir) return null;
  const id = readProjectId(dir) ?? "";
  const isTrusted =
    id !== "" && (wasMadeHere(dir, id) || (!all.some((other) => other.id === id) && wasUsedBefore(dir, id)));
  // Merely opening a folder gives it an id, so only an earlier `setup` is a yes to what teammates have put in it.
  const explicit = isTrusted && existsSync(personalConfigPath(id));
  const where = { dir, worktreeDir: site.folder, filesDir: dir, site };
  return { id, kind: "folder", ...where, explicit, isTrusted, knownBy: null };
}
