import path from "node:path";
import { hasProjectId, readProjectId } from "../project-id.ts";
import { filesDirOf, type ProjectKey, type Registration, readRegistration } from "./registry.ts";
import { listSites, type Site } from "./sites.ts";

/** A project, as it is reached from some folder. */
export interface FoundProject extends ProjectKey {
  /** Its folder in the worktree that it was reached from, where `dir` is in the main one. */
  worktreeDir: string;
  filesDir: string;
}

/** The usual way to a project, which every hook takes. It reads a few small files, and starts no process. */
export function findRegistered(start: string): FoundProject | null {
  const sites = listSites(start);
  for (const [at, site] of sites.entries()) {
    const found = readRegistered(site);
    if (found) return toFound(found, site);
    if (hasProjectId(site.folder)) return findInOtherWorktree(sites.slice(0, at + 1));
  }
  return findInOtherWorktree(sites);
}

/** An agent's own folder stays in the worktree where it was made, and serves the others from there. */
function findInOtherWorktree(sites: Site[]): FoundProject | null {
  const roots = sites[0]?.checkout?.listRoots() ?? [];
  for (const site of sites)
    for (const dir of roots.map((root) => path.join(root, site.inside))) {
      const found = readRegistered({ ...site, folder: dir, dir });
      if (found?.kind === "folder" && [null, found.id].includes(readProjectId(site.folder)))
        return toFound(found, site);
    }
  return null;
}

export function readRegistered({ folder, dir, inode }: Site): Registration | null {
  const found = (folder !== dir && readRegistration({ dir: folder, inode })) || readRegistration({ dir, inode });
  // A pull can change a committed id, and the yes was given to the one before.
  return found?.kind === "folder" && readProjectId(found.dir) !== found.id ? null : found;
}

export function toFound(registration: Registration, site: Site): FoundProject {
  const { id, kind, dir, explicit } = registration;
  const filesDir = filesDirOf(registration);
  return { id: readProjectId(filesDir) ?? id, kind, dir, explicit, worktreeDir: site.folder, filesDir };
}
