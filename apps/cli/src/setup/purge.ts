import { existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { editKnowledge, openProject, type Project } from "@botholomew/dream";
import { countFacts, withLock } from "@botholomew/dream/internal";
import { isAuditThread, openThreads } from "@botholomew/threads";
import { storeOf } from "../backup/places.ts";
import { withUserMemory } from "../commands/knowledge/scope.ts";
import { readConfig } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { projectHooksDir } from "../hooks/activity.ts";
import { dropGuardCaches } from "../hooks/guard-cache.ts";
import { userMemoryDir } from "../locations.ts";
import { withProject } from "../project.ts";
import { hasProjectId, projectIdPath } from "../project-id.ts";
import { locateProject } from "../projects/locate.ts";
import { filesDirOf, listRegistrations } from "../projects/registry.ts";
import { count } from "../terminal/output.ts";
import type { ListedFile } from "./dialog.ts";
import type { Target } from "./target.ts";

export interface Purge {
  amount: { projects: number; entries: number; threads: number };
  description: string;
  listed: ListedFile[];
  apply(): Promise<void>;
}

type Purged = Pick<Target, "id" | "kind" | "dir" | "filesDir">;

/** Deleting one repository's memory, or with no target, every repository's and the user's own. */
export async function planPurge(target: Target | null): Promise<Purge> {
  if (target && (target.kind === "folder" || target.moves)) {
    throw new CliError(
      "usage",
      `--purge deletes only what setup keeps for a repository, and ${target.dir} holds its own files.`,
      {
        hint: target.moves
          ? "Run `botholomew setup` first, which moves them out."
          : "Erase an entry with `botholomew knowledge forget`.",
      },
    );
  }
  const repositories = listRegistrations().filter(({ kind }) => kind === "repository");
  const all = [...new Map(repositories.map((each) => [each.id, { ...each, filesDir: filesDirOf(each) }])).values()];
  const projects: Purged[] = target ? [target].filter(({ isNew }) => !isNew) : all;
  const users = target || !hasProjectId(userMemoryDir()) ? [] : [userMemoryDir()];
  const folders = [...projects.map(({ filesDir }) => filesDir), ...users];
  const amount = { projects: projects.length, entries: 0, threads: 0 };
  for (const filesDir of folders) {
    amount.entries += (await withOwnStore(filesDir, ({ knowledge }) => countFacts(knowledge))) ?? 0;
    const threads = await openThreads(filesDir).list({ limit: Number.MAX_SAFE_INTEGER });
    amount.threads += threads.filter((thread) => !isAuditThread(thread)).length;
  }
  const isShared = projects.some(({ filesDir }) => readConfig(filesDir).knowledge_url !== undefined);
  const held = `${count(amount.entries, "entry", "entries")} and ${count(amount.threads, "conversation")}`;
  return {
    amount,
    description: `This deletes ${held} for good. The agents' own logs stay.${isShared ? " So do the entries in PostgreSQL, which others may share." : ""}`,
    listed: folders.map((dir) => ({ path: dir, why: "delete" })),
    async apply() {
      for (const project of projects) await purgeProject(project);
      for (const dir of users) {
        await withUserMemory(readConfig(dir), retireAll);
        rmSync(dir, { recursive: true, force: true });
      }
    },
  };
}

/** Its id and settings stay, since they are what keeps the repository from being taken up again. */
async function purgeProject({ id, dir, filesDir }: Purged): Promise<void> {
  if (!readConfig(filesDir).knowledge_url && existsSync(dir) && locateProject(dir)?.id === id)
    await withProject({ dir }, retireAll);
  // A dream that is still running would write some of it back.
  await withOwnStore(filesDir, (project) => withLock(project, {}, () => eraseAll(project)));
  const inside = (folder: string): string[] =>
    (existsSync(folder) ? readdirSync(folder) : []).map((name) => path.join(folder, name));
  const dreams = path.dirname(projectIdPath(filesDir));
  for (const file of [...inside(filesDir), ...inside(dreams), projectHooksDir(id)])
    if (file !== dreams && file !== projectIdPath(filesDir)) rmSync(file, { recursive: true, force: true });
}

async function eraseAll({ knowledge }: Project): Promise<void> {
  const erase = (await knowledge.list({ includeRetired: true })).map(({ logical_path }) => logical_path);
  const state = Object.fromEntries([...(await knowledge.readState("")).keys()].map((key) => [key, null]));
  await knowledge.commit({ erase, state, scrub: true });
  dropGuardCaches();
}

/** Published files and skills are a rendering of the entries, so this takes our lines out of them. */
async function retireAll(project: Project): Promise<void> {
  const entries = await project.knowledge.list();
  await editKnowledge(
    project,
    entries.map(({ logical_path }) => ({ action: "remove", logical_path })),
  );
}

/** Null where there is no store, or it is a shared one. */
async function withOwnStore<T>(filesDir: string, use: (project: Project) => Promise<T>): Promise<T | null> {
  const location = storeOf({ kind: filesDir === userMemoryDir() ? "user" : "repository", filesDir });
  if (!hasProjectId(filesDir) || !existsSync(location)) return null;
  const project = await openProject(filesDir, { knowledge: location });
  return use(project).finally(project.close);
}
