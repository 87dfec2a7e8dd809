import { createHash } from "node:crypto";
import path from "node:path";
import { askGit, writePrivate } from "@botholomew/base";
import { readRemote } from "@botholomew/threads/checkout";
import { hasProjectId, projectIdPath } from "../project-id.ts";
import { isThere } from "./recognise.ts";
import {
  filesDirOf,
  listRegistrations,
  type ProjectKey,
  type Registration,
  readRegistration,
  removeRegistration,
  saveRegistration,
} from "./registry.ts";
import { type Site, siteOf } from "./sites.ts";

const LONGEST_WALK_MS = 60_000;

/**
 * Records that a folder is a project's, with its remote and first commits as they now are. A hook has no time to walk
 * a long history, so it passes the commits that it knows, and the pass after the conversation looks them up.
 */
export function register({ id, kind, dir, explicit }: ProjectKey, firstCommits?: string[]): Registration {
  const { inside, inode, checkout } = siteOf(dir);
  const others = listRegistrations().filter((other) => other.id === id);
  const known = readRegistration({ dir, inode })?.first_commits ?? [];
  const registration: Registration = {
    ...{ id, kind, dir, inside, inode },
    explicit: explicit || others.some((other) => other.explicit),
    remote: checkout && readRemote(checkout),
    first_commits: [...new Set([...known, ...(firstCommits ?? (checkout ? findFirstCommits(dir) : []))])],
  };
  giveId(filesDirOf(registration), { id, name: path.basename(dir) });
  saveRegistration(registration);
  for (const other of others.filter((each) => each.dir !== dir || each.inode !== inode)) {
    // One that is gone may be on a disk that is not mounted, so it stays if nothing else would make it known again.
    const isCovered =
      other.inode === inode || other.dir === dir || (other.remote && other.remote === registration.remote);
    if (isCovered && !isThere(other)) removeRegistration(other);
    else if (registration.explicit && !other.explicit) saveRegistration({ ...other, explicit: true });
  }
  return registration;
}

/**
 * An id for a new repository. It follows from the remote, so that teammates who share a store reach one project, and
 * two hooks that take a repository up at once agree.
 */
export function newProjectId({ checkout, inside, dir, inode }: Site): string {
  const remote = checkout && readRemote(checkout);
  const shared = remote && !path.isAbsolute(remote) && uuidOf(path.posix.join(remote, ...inside.split(path.sep)));
  return shared && !isClaimed(shared) ? shared : uuidOf(`${dir}\n${inode}`);
}

/** A folder that has an id keeps it. */
export function giveId(filesDir: string, { id, name }: { id: string; name: string }): void {
  if (!hasProjectId(filesDir))
    writePrivate(projectIdPath(filesDir), `${JSON.stringify({ format: 1, id, name }, null, 2)}\n`);
}

export function isClaimed(id: string): boolean {
  return listRegistrations().some((other) => other.id === id);
}

function findFirstCommits(dir: string): string[] {
  return askGit(dir, ["rev-list", "--max-parents=0", "--first-parent", "HEAD", "--"], LONGEST_WALK_MS);
}

/** A version 8 UUID, which is the kind that is made from a hash of one's own choice. */
function uuidOf(text: string): string {
  const digits = createHash("sha256").update(text).digest("hex");
  return digits.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}
