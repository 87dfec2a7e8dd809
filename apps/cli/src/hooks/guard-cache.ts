import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { shortHash, writePrivate } from "@botholomew/base";
import type { GuardedRule } from "@botholomew/dream/guards";
import { listTeamFiles } from "@botholomew/dream/internal";
import { botholomewHome } from "../config/file.ts";
import type { FoundProject } from "../projects/registered.ts";

/** What the hook before every call needs, so that it opens no store and reads no settings. */
export interface GuardCache {
  rules: GuardedRule[];
  /** Whether the person is shown a line. */
  messages: boolean;
  /** The files that it was made from. It holds only while `stampOf` gives the same for them. */
  files: string[];
  stamp: string;
  /** Set if the store could not be read, to when that is tried again. */
  retry_at?: number;
}

/** Null if there is none, or it may be out of date. */
export function readGuardCache(project: FoundProject): GuardCache | null {
  try {
    const cache: GuardCache = JSON.parse(readFileSync(fileOf(project), "utf8"));
    return cache.stamp === stampOf(project, cache.files) && Date.now() < (cache.retry_at ?? Infinity) ? cache : null;
  } catch {
    return null;
  }
}

export function saveGuardCache(project: FoundProject, cache: GuardCache): void {
  writePrivate(fileOf(project), JSON.stringify(cache), { flush: false });
  // What was forgotten while this was being read must not stay here.
  if (cache.stamp !== stampOf(project, cache.files)) dropGuardCache(project);
}

export function dropGuardCache(project: FoundProject): void {
  rmSync(fileOf(project), { force: true });
}

/** For every change to a store. All go, since the user's guards are in each project's. */
export function dropGuardCaches(): void {
  if (!existsSync(path.dirname(root()))) return;
  writePrivate(`${root()}.changed`, "", { flush: false });
  rmSync(root(), { recursive: true, force: true, maxRetries: 3 });
}

/** It differs once one of the files, the team's memory, the settings in the environment, or any store on this machine has changed. */
export function stampOf({ id, explicit, worktreeDir }: FoundProject, files: string[]): string {
  const settings = Object.keys(process.env).flatMap((name) =>
    name.startsWith("BOTHOLOMEW_") ? `${name}=${process.env[name]}` : [],
  );
  const stats = [`${root()}.changed`, ...files].map((file) => {
    const found = statSync(file, { throwIfNoEntry: false });
    // Only reading a SQLite store makes an empty log beside it.
    return !found || (found.size === 0 && file.endsWith("-wal")) ? "" : `${found.ino} ${found.size} ${found.mtimeMs}`;
  });
  const team = explicit ? listTeamFiles(worktreeDir).map(({ stamp }) => stamp) : [];
  return [id, explicit, shortHash([...settings.sort(), ...team].join("\n")), ...stats].join("\n");
}

/** It lies with the guards, so that forgetting drops it too. */
export function teamCacheOf(worktreeDir: string): string {
  return path.join(root(), `${shortHash(worktreeDir)}-team.json`);
}

function root(): string {
  return path.join(botholomewHome(), "hooks", "guards-1");
}

function fileOf({ worktreeDir }: FoundProject): string {
  return path.join(root(), `${shortHash(worktreeDir)}.json`);
}
