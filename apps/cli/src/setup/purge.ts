import { existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { editKnowledge, openProject, type Project } from "@botholomew/dream";
import { countFacts, withLock } from "@botholomew/dream/internal";
import { isAuditThread, openThreads } from "@botholomew/threads";
import { storeOf } from "../backup/places.ts";
import { readConfig } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { projectHooksDir } from "../hooks/activity.ts";
import { dropGuardCaches } from "../hooks/guard-cache.ts";
import { userMemoryDir } from "../locations.ts";
import { withProject } from "../project.ts";
import { hasProjectId, projectIdPath } from "../project-id.ts";
import { locateProject } from "../projects/locate.ts";
import { count, printWarning } from "../terminal/output.ts";
import type { Change } from "./file-edit.ts";
import { isLeftInTree } from "./move-out.ts";
import type { KnownProject, Target } from "./target.ts";

interface Purge {
  amount: { projects: number; entries: number; threads: number };
  description: string;
  changes: Change[];
}

/** Deleting the memory of the repositories among `all`, and with no one target, the user's own too. */
export async function planPurge(all: KnownProject[], target: Target | null): Promise<Purge> {
  if (target && (target.kind === "folder" || target.moves)) {
    const message = `--purge deletes only what setup keeps for a repository, and ${target.dir} holds its own files.`;
    const hint = target.moves
      ? "Run `botholomew setup` first, which moves them out."
      : "Erase an entry with `botholomew knowledge forget`.";
    throw new CliError("usage", message, { hint });
  }
  for (const { dir } of all.filter(({ kind, dir }) => kind === "folder" && isLeftInTree(dir)))
    printWarning(`The memory of ${dir} stays, in its working tree. Run \`botholomew setup\` there, and purge again.`);
  const projects = all.filter(({ kind }) => kind === "repository" && !target?.isNew);
  const users = target || !hasProjectId(userMemoryDir()) ? [] : [userMemoryDir()];
  const amount = { projects: projects.length, entries: 0, threads: 0 };
  for (const filesDir of [...projects.map(({ filesDir }) => filesDir), ...users]) {
    amount.entries += (await withOwnStore(filesDir, ({ knowledge }) => countFacts(knowledge))) ?? 0;
    const threads = await openThreads(filesDir).list({ limit: Number.MAX_SAFE_INTEGER });
    amount.threads += threads.filter((thread) => !isAuditThread(thread)).length;
  }
  const isShared = projects.some(({ filesDir }) => readConfig(filesDir).knowledge_url !== undefined);
  const held = `${count(amount.entries, "entry", "entries")} and ${count(amount.threads, "conversation")}`;
  return {
    amount,
    description: `This deletes ${held} for good. The agents' own logs stay, and a later setup would learn from all of them again, even what you deleted or forgot.${isShared ? " The entries in PostgreSQL stay too, since others may share them." : ""}`,
    changes: [
      ...projects.map((project) => ({ path: project.filesDir, why: "delete", apply: () => purgeProject(project) })),
      ...users.map((path) => ({ path, why: "delete", apply: purgeUser })),
    ],
  };
}

function purgeUser(): void {
  rmSync(userMemoryDir(), { recursive: true, force: true });
  dropGuardCaches();
}

/** Its id and settings stay, since they are what keeps the repository from being taken up again. */
async function purgeProject({ id, dir, filesDir }: KnownProject): Promise<void> {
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
