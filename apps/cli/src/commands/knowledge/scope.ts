import { existsSync } from "node:fs";
import path from "node:path";
import { codeOf } from "@botholomew/base";
import { moveToScope, openProject, type Project, type Scope } from "@botholomew/dream";
import { scopedKnowledge } from "@botholomew/dream/internal";
import { type Config, readConfig } from "../../config/read.ts";
import { findEmbedder } from "../../embedder.ts";
import { dropGuardCaches } from "../../hooks/guard-cache.ts";
import { knowledgeLocation, userMemoryDir } from "../../locations.ts";
import { withProject } from "../../project.ts";
import { printNote, printResult, printWarning, safeLine } from "../../terminal/output.ts";
import { userOptions } from "../../user-memory.ts";
import type { GlobalArgs } from "../command.ts";
import type { PathArgs } from "./args.ts";

type Use<T> = (memory: Project, location: string) => Promise<T>;

/**
 * Gives `use` the memory that `--scope` names, and where its store is. The user's needs no project. With no scope it is
 * the project's, unless the entry at `existing` is the user's.
 */
export function withScope<T>(args: GlobalArgs & { scope?: Scope }, use: Use<T>, existing?: string): Promise<T> {
  if (args.scope === "user") return withUserMemory(readConfig(userMemoryDir()), use);
  return withProject(args, async (project, config) => {
    const entry = existing !== undefined && !args.scope ? await scopedKnowledge(project).read(existing) : null;
    return entry?.scope === "user"
      ? withUserMemory(config, use)
      : use(project, knowledgeLocation(project.filesDir, config));
  });
}

export async function withUserMemory<T>(config: Config, use: Use<T>): Promise<T> {
  const { dir, publish } = userOptions(userMemoryDir(), config);
  const memory = await openProject(dir, {
    publish,
    diaryPath: null,
    embedder: findEmbedder(config),
    onChange: dropGuardCaches,
  });
  return use(memory, path.join(dir, "dreams", "knowledge.db")).finally(() => memory.close());
}

export async function moveScope(args: PathArgs, to: Scope): Promise<void> {
  const { id, files, warnings, entry } = await withProject(args, async (project) => ({
    ...(await moveToScope(project, [args.path], to)),
    entry: await scopedKnowledge(project, to).read(args.path),
  }));
  for (const warning of warnings) printWarning(warning);
  if (files.length > 0) printNote(`Updated ${safeLine(files.join(", "))}.`);
  const where = to === "user" ? "all of your projects" : "this project alone";
  const done = `${safeLine(args.path)} is now for ${where}. \`botholomew dream undo\` takes that back.`;
  printResult(args, { ...entry, undo_id: id }, (): string => done);
}

/** As `withScope`, for reading. Outside a project it gives the user's memory, if they have one. */
export function withScopeOrUser<T>(args: GlobalArgs & { scope?: Scope }, use: Use<T>, existing?: string): Promise<T> {
  return withScope(args, use, existing).catch((error: unknown) => {
    if (!isOutside(args, error) || args.scope || !existsSync(userMemoryDir())) throw error;
    return withScope({ ...args, scope: "user" }, use);
  });
}

/** The user's own memory needs no project, so outside one it stands in for it. */
export function withProjectOrUser<T>(args: GlobalArgs, use: (project: Project) => Promise<T>): Promise<T> {
  return withProject(args, use).catch((error: unknown) => {
    if (isOutside(args, error)) return withScope({ ...args, scope: "user" }, use);
    throw error;
  });
}

function isOutside({ dir }: GlobalArgs, error: unknown): boolean {
  return codeOf(error) === "no_project" && dir === undefined;
}
