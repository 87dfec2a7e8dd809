import { existsSync } from "node:fs";
import path from "node:path";
import { askGit } from "@botholomew/base";
import { readRemote } from "@botholomew/threads/checkout";
import { readProjectId } from "../project-id.ts";
import { holdsMemory } from "./own-folder.ts";
import type { Registration } from "./registry.ts";
import { type Site, siteOf } from "./sites.ts";

/** The registration of the same repository, or the same agent's folder, as it was seen elsewhere or earlier. */
export function recognise(site: Site, all: Registration[]): Registration | undefined {
  const ownId = readProjectId(site.folder);
  // A folder that has memory under an id of its own is that project, whatever it is a clone of.
  const known = all.filter(({ id, kind }) =>
    ownId === null || ownId === id ? true : kind === "repository" && !holdsMemory(site.folder),
  );
  const alike = known.filter(({ inside }) => inside === site.inside);
  const remote = site.checkout && readRemote(site.checkout);
  // One that is there goes by the remote that it has now, since the one on record may be its template's.
  const hasRemote = (other: Registration): boolean =>
    remote !== null &&
    (isThere(other)
      ? remoteOf(other.dir) === remote || other.dir === path.join(remote, site.inside)
      : other.remote === remote);
  const isGone = ({ id }: Registration): boolean => !all.some((other) => other.id === id && isThere(other));
  const here = known.filter(({ dir }) => dir === site.dir);
  return (
    alike.find(({ inode }) => inode === site.inode) ??
    alike.find(hasRemote) ??
    here.find((other) => other.first_commits.length === 0 && other.remote === null) ??
    findByFirstCommit(site, [...here, ...alike.filter((other) => !(remote && other.remote) && isGone(other))]) ??
    // Outside git, an agent's own folder has only its id to go by.
    known.find((other) => other.kind === "folder" && other.id === ownId && !site.checkout && !isThere(other))
  );
}

/** Whether the folder that was registered is still at its path. */
export function isThere({ dir, inode }: Registration): boolean {
  return existsSync(dir) && siteOf(dir).inode === inode;
}

function remoteOf(dir: string): string | null {
  const { checkout } = siteOf(dir);
  return checkout && readRemote(checkout);
}

/** Asking whether git has a commit takes no time, however long the history. */
function findByFirstCommit({ checkout, folder }: Site, candidates: Registration[]): Registration | undefined {
  const wanted = candidates.flatMap(({ first_commits }) => first_commits);
  if (!checkout || wanted.length === 0) return undefined;
  const present = askGit(folder, ["rev-list", "--no-walk", "--ignore-missing", "--missing=allow-any", ...wanted, "--"]);
  return candidates.find(({ first_commits }) => first_commits.some((commit) => present.includes(commit)));
}
