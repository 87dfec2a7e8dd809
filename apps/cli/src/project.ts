import os from "node:os";
import { codeOf } from "@botholomew/base";
import { openProject, type Project, type WindowOptions } from "@botholomew/dream";
import type { findHistory } from "@botholomew/threads/import";
import type { GlobalArgs } from "./commands/command.ts";
import { type Config, readConfig } from "./config/read.ts";
import { findEmbedder } from "./embedder.ts";
import { CliError } from "./errors.ts";
import { keepHeapSmall } from "./heap.ts";
import { dropGuardCaches } from "./hooks/guard-cache.ts";
import { knowledgeLocation } from "./locations.ts";
import { findProject, type ProjectFolders } from "./project-dir.ts";
import { readProjectId } from "./project-id.ts";
import { listClones } from "./projects/locate.ts";
import { findRegistered } from "./projects/registered.ts";
import { filesDirOf, listRegistrations } from "./projects/registry.ts";
import { userOptions } from "./user-memory.ts";

type Use<T> = (project: Project, config: Config) => Promise<T>;

export async function withProject<T>(args: GlobalArgs, use: Use<T>): Promise<T> {
  return withProjectAt(findProject(args), use).catch((error: unknown) => {
    if (codeOf(error) === "project_moved") return withProjectAt(findProject(args), use);
    throw error;
  });
}

export async function withProjectAt<T>(folders: ProjectFolders, use: Use<T>): Promise<T> {
  keepHeapSmall();
  const { dir, filesDir, worktreeDir, explicit } = folders;
  const config = readConfig(filesDir);
  const project = await openProject(dir, {
    filesDir,
    teamDir: explicit ? worktreeDir : undefined,
    knowledge: knowledgeLocation(filesDir, config),
    user: userOptions(filesDir, config),
    embedder: findEmbedder(config),
    onChange: dropGuardCaches,
    diaryPath: config.dream_diary_path,
    publish: config.dream_publish.map((target) =>
      typeof target === "string"
        ? target
        : { path: target.path, format: target.format, maxCharacters: target.max_characters },
    ),
  });
  refuseLocksOnceMoved(project);
  try {
    return await use(project, config);
  } finally {
    await project.close();
  }
}

/** Setup may move the files out of the working tree while the project is open. What was then written there would be lost. */
function refuseIfMoved({ dir, filesDir }: Pick<Project, "dir" | "filesDir">): void {
  const found = filesDir === dir ? findRegistered(dir) : null;
  if (found?.dir !== dir || found.filesDir === dir) return;
  throw new CliError("project_moved", `Setup has moved this project's files to ${found.filesDir}.`, {
    hint: "Nothing was changed. Start the command or the conversation again.",
  });
}

/** The move holds the locks, so it may end while this waits for one. */
function refuseLocksOnceMoved(project: Project): void {
  const tryLock = project.knowledge.tryLock.bind(project.knowledge);
  project.knowledge.tryLock = async (name) => {
    refuseIfMoved(project);
    const release = await tryLock(name);
    try {
      refuseIfMoved(project);
    } catch (error) {
      await release?.();
      throw error;
    }
    return release;
  };
}

export function windowOptions(project: Project, config: Config): WindowOptions {
  return {
    mode: config.dream_mode,
    lookbackHours: config.dream_lookback_hours,
    patternDays: config.dream_pattern_days,
    sources: { names: config.dream_sources, all: config.dream_sources_all, ...whereabouts(project) },
  };
}

/** What tells an import which conversations are the project's, and where they go. */
export function whereabouts({ dir, filesDir }: { dir: string; filesDir: string }): Parameters<typeof findHistory>[0] {
  refuseIfMoved({ dir, filesDir });
  const id = readProjectId(filesDir) ?? "";
  const all = listRegistrations();
  const others = [...new Set(all.flatMap((other) => (other.id === id ? [] : filesDirOf(other))))];
  const clones = listClones({ id, dir }, all);
  return { projectDir: dir, filesDir, clones, others, env: process.env, homeDir: os.homedir() };
}
