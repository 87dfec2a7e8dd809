import { hasProjectId, readProjectId } from "../project-id.ts";
import { filesDirOf, type Registration, readRegistration } from "./registry.ts";
import { listSites, type Site } from "./sites.ts";

/** A project, as it is reached from some folder. */
export interface FoundProject extends Pick<Registration, "id" | "kind" | "dir" | "explicit"> {
  /** Its folder in the worktree that it was reached from, where `dir` is in the main one. */
  worktreeDir: string;
  filesDir: string;
}

/** The usual way to a project, which every hook takes. It reads a few small files, and starts no process. */
export function findRegistered(start: string): FoundProject | null {
  for (const site of listSites(start)) {
    const found = readRegistered(site);
    if (found) return toFound(found, site);
    if (hasProjectId(site.folder)) return null;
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
