import { existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { readJson, shortHash, writePrivate } from "@botholomew/base";
import { botholomewHome } from "../config/file.ts";
import { fileNameOf } from "../project-id.ts";
import type { Site } from "./sites.ts";

const FORMAT = 1;

/** The user's own record that a folder belongs to a project. A project has one for each of its clones. */
export interface Registration extends Pick<Site, "dir" | "inside" | "inode"> {
  id: string;
  /** A repository's files are kept in the user's home, and an agent's own folder holds its own. */
  kind: "repository" | "folder";
  /** Whether the user said yes to this one by name, where `setup --all` or the plugin only took it up. */
  explicit: boolean;
  remote: string | null;
  /** Those with no parent. There are none outside git, or before the first commit. */
  first_commits: string[];
}

/** What it takes to register a project. The rest is read from its folder. */
export type ProjectKey = Pick<Registration, "id" | "kind" | "dir" | "explicit">;

type Key = Pick<Site, "dir" | "inode">;

/** Every hook reads this, so each has a file of its own, found by name. Writers then need no lock either. */
export function readRegistration(key: Key): Registration | null {
  const found = readFile(fileOf(key));
  return found?.dir === key.dir ? found : null;
}

export function listRegistrations(): Registration[] {
  const names = existsSync(registryDir()) ? readdirSync(registryDir()).sort() : [];
  return names.flatMap((name) => (name.endsWith(".json") && readFile(path.join(registryDir(), name))) || []);
}

/** It goes by the files' names alone, so it may count a registration that no longer holds. */
export function isAnyRegistered(dirs: string[]): boolean {
  const names = readdirSync(registryDir()).join();
  return dirs.some((dir) => names.includes(`${shortHash(dir)}-`));
}

export function saveRegistration(registration: Registration): void {
  writePrivate(fileOf(registration), `${JSON.stringify({ ...registration, format: FORMAT }, null, 2)}\n`);
}

export function removeRegistration(key: Key): void {
  rmSync(fileOf(key), { force: true });
}

/** Where a project's threads, id, diary and logs are. */
export function filesDirOf({ id, kind, dir }: Pick<Registration, "id" | "kind" | "dir">): string {
  return kind === "folder" ? dir : path.join(projectsDir(), fileNameOf(id));
}

export function projectsDir(): string {
  return path.join(botholomewHome(), "projects");
}

export function registryDir(): string {
  return path.join(botholomewHome(), "registry");
}

function fileOf({ dir, inode }: Key): string {
  return path.join(registryDir(), `${shortHash(dir)}-${inode}.json`);
}

/** A file that is missing, damaged or in a later format registers nothing. */
function readFile(file: string): Registration | null {
  const stored = readJson<Registration & { format: number }>(file);
  if (!stored) return null;
  const { format, ...found } = stored;
  const isWhole = typeof found.id === "string" && typeof found.dir === "string" && Array.isArray(found.first_commits);
  return format === FORMAT && isWhole ? found : null;
}
