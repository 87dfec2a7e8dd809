import { existsSync } from "node:fs";
import { openProject, type Project, type Scope } from "@botholomew/dream";
import { scopedKnowledge } from "@botholomew/dream/internal";
import { type Config, readConfig } from "../../config/read.ts";
import { findEmbedder } from "../../embedder.ts";
import { dropGuardCaches } from "../../hooks/guard-cache.ts";
import { knowledgeLocation, userMemoryDir, userStore } from "../../locations.ts";
import { withProject } from "../../project.ts";
import { isOutside } from "../../project-dir.ts";
import { userOptions } from "../../user-memory.ts";
import type { GlobalArgs } from "../command.ts";

type Args = GlobalArgs & { scope?: Scope };
type Use<T> = (memory: Project) => Promise<T>;

/** Gives `use` the user's memory with `--scope user`, which needs no project, and else the project. */
export function withScope<T>(args: Args, use: (memory: Project, location: string) => Promise<T>): Promise<T> {
  if (args.scope === "user") return withUserMemory(readConfig(userMemoryDir()), (memory) => use(memory, userStore()));
  return withProject(args, (project, config) => use(project, knowledgeLocation(project.filesDir, config)));
}

/** The user's memory is opened as a project that has no user of its own. */
export async function withUserMemory<T>(config: Config, use: Use<T>): Promise<T> {
  const { dir, publish } = userOptions(userMemoryDir(), config);
  const embedder = findEmbedder(config);
  const memory = await openProject(dir, { publish, diaryPath: null, embedder, onChange: dropGuardCaches });
  return use(memory).finally(memory.close);
}

/** As `withScope`, for reading. Outside a project it gives the user's memory, if they have one. */
export function withScopeOrUser<T>(args: Args, use: Use<T>): Promise<T> {
  return args.scope || !existsSync(userMemoryDir()) ? withScope(args, use) : withProjectOrUser(args, use);
}

/** The user's own memory needs no project, so outside one it stands in for it. */
export function withProjectOrUser<T>(args: GlobalArgs, use: Use<T>): Promise<T> {
  return withProject(args, use).catch((error: unknown) => {
    if (isOutside(args, error)) return withScope({ scope: "user" }, use);
    throw error;
  });
}

/** The entries of both scopes, or of the one named. Each says which it is in, even if `memory` is the user's. */
export function knowledgeIn(memory: Project, scope?: Scope): ReturnType<typeof scopedKnowledge> {
  if (memory.user) return scopedKnowledge(memory, scope);
  return scopedKnowledge({ ...memory, user: { find: async () => memory } }, "user");
}

/** The user's memory if the current entry at `path` is there, and else `memory`. */
export async function ownerOf(memory: Project, path: string): Promise<Project> {
  const entry = await scopedKnowledge(memory).read(path);
  return entry?.scope === "user" && !entry.retired && memory.user ? memory.user.open() : memory;
}
