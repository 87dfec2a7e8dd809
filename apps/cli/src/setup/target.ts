import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { realPathOf } from "@botholomew/base";
import { listHistoryFolders } from "@botholomew/threads/import";
import type { GlobalArgs } from "../commands/command.ts";
import { personalConfigPath, readConfigFile } from "../config/file.ts";
import { readConfig } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { readProjectId } from "../project-id.ts";
import { locateProject } from "../projects/locate.ts";
import { holdsMemory } from "../projects/own-folder.ts";
import { isThere } from "../projects/recognise.ts";
import { isClaimed, newProjectId } from "../projects/register.ts";
import {
  filesDirOf,
  listRegistrations,
  type ProjectKey,
  type Registration,
  readRegistration,
} from "../projects/registry.ts";
import { listSites, type Site, siteOf } from "../projects/sites.ts";
import { printWarning } from "../terminal/output.ts";
import { listPersonalConfigs } from "./connections.ts";
import { isLeftInTree } from "./move-out.ts";

export interface KnownProject extends ProjectKey {
  /** Where its files are now. */
  filesDir: string;
}

/** The project that setup is about to register. */
export interface Target extends KnownProject {
  isNew: boolean;
  /** Whether they are in the working tree, and are to be moved out. */
  moves: boolean;
}

/** The project that the folder is in, else its repository, else the folder. With `--dir`, that folder itself. */
export function chooseTarget({ dir: named }: GlobalArgs, explicit: boolean = true): Target {
  const start = realPathOf(named ?? ".");
  if (!existsSync(start)) throw new CliError("no_project", `There is no folder ${start}.`, { hint: "Check --dir." });
  const sites = listSites(start).slice(0, named === undefined ? undefined : 1);
  const found = locateProject(start);
  const nearest = sites.find(({ folder }) => folder === found?.worktreeDir || holdsMemory(folder));
  if (!found || !nearest || nearest.folder !== found.worktreeDir) {
    const site = nearest ?? sites.findLast(({ checkout }) => checkout) ?? siteOf(start);
    // An agent's own folder that lost its files to `git clean` still has its entries in the user's store.
    const target = asRepository(site, readRegistration(site)?.id ?? newProjectId(site), explicit);
    return nearest ? { ...target, kind: "folder", dir: site.folder, filesDir: site.folder } : target;
  }
  const { id, kind, dir, filesDir } = found;
  // What arrived with a clone counts from the user's yes on, unless it is another repository's, as a template's id is.
  const arrived = explicit && !found.explicit ? readProjectId(nearest.folder) : null;
  const adopted = arrived !== null && !isClaimed(arrived) ? arrived : null;
  if (!found.isTrusted && !(adopted && holdsMemory(dir)))
    return asRepository(nearest, adopted ?? newProjectId(nearest), explicit);
  if (adopted && kind === "repository" && readConfig(filesDir).knowledge_url)
    return asRepository(nearest, adopted, true);
  const place = { id, dir: kind === "folder" ? filesDir : dir, filesDir, explicit };
  const moves = kind === "folder" && isLeftInTree(filesDir);
  return { ...place, kind: moves ? "repository" : kind, isNew: false, moves };
}

/**
 * Each project once, through a folder that is still there if it has one. One that was set up before there was a
 * registry has only its settings on record, and is looked for where the agents have worked.
 */
export async function listEveryProject(): Promise<KnownProject[]> {
  // A copy of a repository that has been moved out may still be registered as a folder.
  const rank = (each: Registration): number => 2 * Number(each.kind === "repository") + Number(isThere(each));
  const registered = listRegistrations().toSorted((a, b) => rank(a) - rank(b));
  const projects = new Map<string, KnownProject>(
    registered.map((each) => [personalConfigPath(each.id), { ...each, filesDir: filesDirOf(each) }]),
  );
  const listMissing = (): string[] => listPersonalConfigs().filter((file) => !projects.has(file));
  const history = listMissing().length > 0 ? await listAllHistory() : [];
  for (const folder of new Set([process.cwd(), ...history.map(({ folder }) => folder)])) {
    const found = path.isAbsolute(folder) && existsSync(folder) ? locateProject(folder) : null;
    if (found?.isTrusted && listMissing().includes(personalConfigPath(found.id)))
      projects.set(personalConfigPath(found.id), found);
  }
  for (const file of listMissing().filter((each) => readConfigFile(each).dream_publish))
    printWarning(`The project of ${file} was not found. Delete by hand the marked block that it published.`);
  return [...projects.values()];
}

export function listAllHistory(): ReturnType<typeof listHistoryFolders> {
  return listHistoryFolders({ projectDir: os.homedir(), env: process.env, homeDir: os.homedir() });
}

function asRepository({ dir }: Site, id: string, explicit: boolean): Target {
  const project = { id, kind: "repository", dir } as const;
  return { ...project, explicit, filesDir: filesDirOf(project), isNew: true, moves: false };
}
