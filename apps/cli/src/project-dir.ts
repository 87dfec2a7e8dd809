import { existsSync } from "node:fs";
import path from "node:path";
import { codeOf, realPathOf } from "@botholomew/base";
import type { GlobalArgs } from "./commands/command.ts";
import { CliError } from "./errors.ts";
import { locateProject } from "./projects/locate.ts";
import { holdsMemory } from "./projects/own-folder.ts";
import type { FoundProject } from "./projects/registered.ts";
import { listSites } from "./projects/sites.ts";

export type ProjectFolders = Pick<FoundProject, "dir" | "worktreeDir" | "filesDir" | "explicit">;

/** The project that the working folder is in, or the one that `--dir` names. It creates nothing. */
export function findProject(args: GlobalArgs): ProjectFolders {
  const start = path.resolve(args.dir ?? ".");
  const found = existsSync(start) ? locateProject(start) : null;
  const folders = listSites(start).map(({ folder }) => folder);
  // Botholomew 0.18's folders have no id until they are first opened.
  const nearer = folders.slice(0, found ? folders.indexOf(found.worktreeDir) : undefined);
  const has = (name: string): boolean => existsSync(path.join(start, name) + path.sep);
  // An app's source may have folders of these names, which say nothing inside a repository that is set up.
  const isBare = (!found || (found.kind === "folder" && nearer.length > 0)) && (has("threads") || has("dreams"));
  const dir = isBare ? start : nearer.slice(0, args.dir === undefined ? undefined : 1).find(holdsMemory);
  if (dir) return { dir, worktreeDir: dir, filesDir: dir, explicit: false };
  if (found && (args.dir === undefined || found.kind === "repository" || found.worktreeDir === realPathOf(start)))
    return found;
  throw new CliError("no_project", `${start} is not a Botholomew project.`, {
    hint: "Run `botholomew setup` in a code repository, or `botholomew init` in an agent's own folder, or name one with --dir.",
  });
}

/** Whether a command failed only because it was run outside any project. */
export function isOutside({ dir }: GlobalArgs, error: unknown): boolean {
  return codeOf(error) === "no_project" && dir === undefined;
}

/** Where that project's threads, prompts and config are. */
export function findProjectDir(args: GlobalArgs): string {
  return findProject(args).filesDir;
}
