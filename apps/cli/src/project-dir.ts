import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { foldersUpFrom, realPathOf } from "@botholomew/base";
import { findCheckout } from "@botholomew/threads/checkout";
import type { GlobalArgs } from "./commands/command.ts";
import { CliError } from "./errors.ts";
import { readProjectId } from "./project-id.ts";

/** The folder named by `--dir`, or else the nearest project at or above the working folder. Creates nothing. */
export function findProjectDir(args: GlobalArgs): string {
  const start = path.resolve(args.dir ?? ".");
  // Source trees often hold a folder named `threads`, so a parent counts only with a surer sign.
  const isProject = (dir: string): boolean =>
    dir === start
      ? isFolder(dir, "threads") || isFolder(dir, "dreams")
      : hasIdentity(dir) || (isFolder(dir, "threads") && exists(dir, "config/config.json"));
  const found = firstProject(
    [start, ...(args.dir === undefined ? foldersUpFrom(realPathOf(start)).slice(1) : [])],
    isProject,
  );
  if (found) return found;
  throw new CliError("no_project", `${start} is not a Botholomew project: it has no threads/ or dreams/ folder.`, {
    hint: "Run `botholomew setup` or `botholomew init` to make one here, or name one with --dir.",
  });
}

/** The nearest project at or above a folder that has been given its id. */
export function findOpenedProject(start: string): string | undefined {
  return firstProject(foldersUpFrom(realPathOf(start)), hasIdentity);
}

function firstProject(folders: string[], isProject: (dir: string) => boolean): string | undefined {
  for (const dir of folders) {
    const found = inOtherWorktree(dir) ?? (isProject(dir) ? dir : undefined);
    if (found) return found;
  }
  return undefined;
}

/**
 * A repository has one project, in whichever worktree it was made. Another worktree has at most a copy of its id,
 * through git, and none of its threads.
 */
function inOtherWorktree(dir: string): string | undefined {
  const checkout = isUsed(dir) ? null : findCheckout(dir);
  if (!checkout?.isLinked) return undefined;
  const inside = path.relative(checkout.root, realPathOf(dir));
  const ownId = readProjectId(dir);
  const home = checkout
    .listRoots()
    .map((root) => path.join(root, inside))
    .find((twin) => hasIdentity(twin) && (ownId === null || readProjectId(twin) === ownId));
  return home === path.join(checkout.root, inside) ? undefined : home;
}

function isUsed(dir: string): boolean {
  return exists(dir, "dreams/cache") || exists(dir, "dreams/knowledge.db");
}

function hasIdentity(dir: string): boolean {
  return exists(dir, "dreams/project.json");
}

function isFolder(dir: string, name: string): boolean {
  return statSync(path.join(dir, name), { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function exists(dir: string, file: string): boolean {
  return existsSync(path.join(dir, file));
}
