import { existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { editKnowledge, openProject, type Project } from "@botholomew/dream";
import { countFacts, eraseAll } from "@botholomew/dream/internal";
import { isAuditThread, openThreads } from "@botholomew/threads";
import { storeOf } from "../backup/places.ts";
import { projectConfigPath } from "../config/file.ts";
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
    description: `This deletes ${held} for good. The agents' own logs stay, and a later setup would learn from them again, but for what you deleted or forgot, of which hashes are kept.${isShared ? " The entries in PostgreSQL stay too, since others may share them." : ""}`,
    changes: [
      ...projects.map((project) => ({ path: project.filesDir, why: "delete", apply: () => purgeProject(project) })),
      ...users.map((path) => ({ path, why: "delete", apply: purgeUser })),
    ],
  };
}

async function purgeUser(): Promise<void> {
  const kept = await eraseStore(userMemoryDir());
  removeAllBut(userMemoryDir(), kept.length > 0 ? [...kept, projectIdPath(userMemoryDir())] : []);
}

/**
 * Its id and settings stay, since they are what keeps the repository from being taken up again. So do the records of
 * deleted threads, without which the agents' logs would bring those back.
 */
async function purgeProject({ id, dir, filesDir }: KnownProject): Promise<void> {
  if (!readConfig(filesDir).knowledge_url && existsSync(dir) && locateProject(dir)?.id === id)
    await withProject({ dir }, retireAll);
  const kept = await eraseStore(filesDir);
  removeAllBut(filesDir, [...kept, projectIdPath(filesDir), path.join(filesDir, "threads", ".deleted")]);
  removeAllBut(projectHooksDir(id), []);
}

/** Returns the files that must stay if something had been forgotten: the store, and the settings that may say where it is. */
async function eraseStore(filesDir: string): Promise<string[]> {
  const hasMarks = await withOwnStore(filesDir, eraseAll);
  dropGuardCaches();
  const store = locationOf(filesDir);
  return hasMarks ? [store, `${store}-wal`, projectConfigPath(filesDir)] : [];
}

function removeAllBut(file: string, kept: string[]): void {
  if (kept.includes(file)) return;
  if (kept.some((each) => each.startsWith(file + path.sep) && existsSync(each)))
    for (const name of readdirSync(file)) removeAllBut(path.join(file, name), kept);
  else rmSync(file, { recursive: true, force: true });
}

function locationOf(filesDir: string): string {
  return storeOf({ kind: filesDir === userMemoryDir() ? "user" : "repository", filesDir });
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
  const location = locationOf(filesDir);
  if (!hasProjectId(filesDir) || !existsSync(location)) return null;
  const project = await openProject(filesDir, { knowledge: location });
  return use(project).finally(project.close);
}
