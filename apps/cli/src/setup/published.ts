import { existsSync } from "node:fs";
import path from "node:path";
import { messageOf } from "@botholomew/base";
import { editKnowledge, type Project } from "@botholomew/dream";
import { unpublish } from "@botholomew/dream/internal";
import { hostOf } from "@botholomew/hosts";
import { listWorktreeFolders } from "@botholomew/threads/checkout";
import { withUserMemory } from "../commands/knowledge/scope.ts";
import { personalConfigPath, readConfigFile, userConfigPath } from "../config/file.ts";
import { expandHome, readConfig } from "../config/read.ts";
import { userMemoryDir } from "../locations.ts";
import { withProject } from "../project.ts";
import { listClones, locateProject } from "../projects/locate.ts";
import { printWarning } from "../terminal/output.ts";
import { type Change, planEdits, setConfig } from "./file-edit.ts";

type Open = (use: (memory: Project) => Promise<string[]>) => Promise<string[]>;

/** A published file, and the copies of it that the folder's other worktrees have. */
export function withCopies(dir: string, name: string): string[] {
  const copies = listWorktreeFolders(dir).map((folder) => path.resolve(folder, name));
  return [...new Set([path.resolve(dir, name), ...copies.filter(existsSync)])];
}

/** Clears the files that setup had a project publish to, in each of its clones, but for those that stay. */
export function planUnpublish(project: { id: string; dir: string }, staying: string[] = []): Change[] {
  const { dream_publish: chosen } = readConfigFile(personalConfigPath(project.id));
  const names = [chosen].flat().filter((name): name is string => typeof name === "string" && !staying.includes(name));
  // Another repository may have taken the project's path.
  const folders = [project.dir, ...listClones(project)].filter((dir) => locateProject(dir)?.id === project.id);
  return folders.flatMap((dir) =>
    names.flatMap((name) => planClearing(withCopies(dir, expandHome(name)), (use) => withProject({ dir }, use))),
  );
}

/** Starts or stops publishing the user's own memory to setup's file. Their `others` stay, unless that is false. */
export function planUsersFile(isWanted: boolean, { others }: { others: boolean } = { others: true }): Change[] {
  const { home, userInstructions } = hostOf("claude-code");
  const own = path.join(home(), userInstructions);
  const fileOf = (name: string): string => path.resolve(userMemoryDir(), expandHome(name));
  const before = [readConfigFile(userConfigPath()).dream_publish_user ?? []].flat().map(String);
  const after = [...before.filter((name) => others && fileOf(name) !== own), ...(isWanted ? [own] : [])];
  const dropped = before.map(fileOf).filter((file) => !after.map(fileOf).includes(file));
  const settings = { dream_publish_user: after.length > 0 ? after : undefined };
  // With no edit, this renders the file that has just been chosen.
  const render = (): Promise<unknown> => inUserMemory((memory) => editKnowledge(memory, []));
  return [
    ...planClearing(dropped, inUserMemory),
    ...planEdits(setConfig(userConfigPath(), "where your memory is published", settings)),
    ...(isWanted ? [{ path: own, why: "a marked block of your memory for all projects", apply: render }] : []),
  ];
}

function inUserMemory<T>(use: (memory: Project) => Promise<T>): Promise<T> {
  return withUserMemory(readConfig(userMemoryDir()), use);
}

/**
 * These must be applied while the settings still name the files. A store or a file that cannot be opened does not keep
 * the rest from being disconnected.
 */
function planClearing(files: string[], open: Open): Change[] {
  return files.filter(existsSync).map((file) => ({
    path: file,
    why: "take our marked block out",
    async apply() {
      const failed = (error: unknown): string[] => [`Our block is still in ${file}. ${messageOf(error)}`];
      for (const warning of await open((memory) => unpublish(memory, file)).catch(failed)) printWarning(warning);
    },
  }));
}
