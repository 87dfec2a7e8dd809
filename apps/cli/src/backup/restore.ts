import fs from "node:fs";
import path from "node:path";
import { writePrivate } from "@botholomew/base";
import { type Located, mergeCopy, prepareCopy, recordFinalRun } from "@botholomew/dream/internal";
import { type HostName, hostOf } from "@botholomew/hosts";
import { connectHost } from "@botholomew/hosts/settings";
import { type ImportSummary, importKnowledge } from "@botholomew/knowledge";
import { emptySummary } from "@botholomew/knowledge/internal";
import type { GlobalArgs } from "../commands/command.ts";
import { hideOurFiles } from "../commands/init/layout.ts";
import { countChanged, renderSummary } from "../commands/knowledge/import.ts";
import { withUserMemory } from "../commands/knowledge/scope.ts";
import {
  type ConfigFile,
  newProjectsConfigPath,
  personalConfigPath,
  projectConfigPath,
  readConfigFile,
  userConfigPath,
} from "../config/file.ts";
import { readConfig } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { dropGuardCaches } from "../hooks/guard-cache.ts";
import { userMemoryDir } from "../locations.ts";
import { withProjectAt } from "../project.ts";
import { readProjectId } from "../project-id.ts";
import { isThere } from "../projects/recognise.ts";
import { giveId, register } from "../projects/register.ts";
import { findRegistered } from "../projects/registered.ts";
import { filesDirOf, readRegistration, saveRegistration } from "../projects/registry.ts";
import { connectedElsewhere } from "../setup/connections.ts";
import { applyEdit } from "../setup/file-edit.ts";
import { hookProgram, programWords, writeLauncher } from "../setup/launcher.ts";
import { confirm } from "../terminal/confirm.ts";
import { count, joinParts, printResult, printWarning, safe, safeLine } from "../terminal/output.ts";
import { copyMissing, isThread, listFiles } from "./files.ts";
import { describeProjects, EXPORT, type SavedProject, unpackBackup } from "./format.ts";
import { findPlace, listPlaces, type Place, storeOf } from "./places.ts";
import { withScratch, withStored } from "./scratch.ts";
import { portable } from "./settings.ts";

interface Restored extends ImportSummary {
  threads: number;
  /** Agents' own folders that this machine lacks, and where each was made. */
  folders: { name: string; dir: string }[];
}

/** Nothing changes until all of the backup is unpacked and checked. Every step after that is safe to repeat. */
export function restoreCommand(args: GlobalArgs & { file: string; yes?: boolean }): Promise<void> {
  return withScratch(async (scratch) => {
    const { created_at, settings, projects } = await unpackBackup(args.file, scratch);
    const withCopy = (saved: SavedProject, use: (copy: Located) => Promise<void>): Promise<void> => {
      const dir = path.join(scratch, `${projects.indexOf(saved)}`);
      return withStored({ ...saved, location: path.join(dir, "knowledge.db") }, dir, use);
    };
    for (const saved of projects) await withCopy(saved, loadCopy);
    if (process.stdin.isTTY)
      await confirm(args, `Add the backup of ${safeLine(created_at, 16)} to this machine's memory?`);

    adoptSettings(userConfigPath(), settings.user);
    const restored: Restored = { ...emptySummary(), threads: 0, folders: [] };
    const places = listPlaces(args);
    for (const saved of projects) {
      const place = findPlace(saved, places, projects) ?? makePlace(saved);
      await settleIn(saved, place, restored);
      await withCopy(saved, (copy) => withPlace(place, scratch, (target) => merge(copy, target, place, restored)));
      dropGuardCaches();
    }
    if (settings.new_projects) adoptSettings(newProjectsConfigPath(), settings.new_projects);
    const agents = connectedElsewhere(null);
    if (agents.length > 0) writeLauncher();
    for (const agent of agents)
      for (const edit of connectHost(hostOf(agent), hookProgram(), programWords())) await applyEdit(edit);
    printResult(args, { ...restored, agents }, renderRestored(restored, projects, agents));
  });
}

function renderRestored(restored: Restored, projects: SavedProject[], agents: HostName[]): string {
  return joinParts("\n", [
    renderSummary(restored, `Restored ${describeProjects(projects)}`),
    `Added ${count(restored.threads, "thread")}.${agents.length > 0 ? ` Connected ${agents.map((agent) => hostOf(agent).title).join(", ")}.` : ""}`,
    agents.map((agent) => hostOf(agent).afterSetup),
    restored.folders.map(({ name, dir }) =>
      safe(`${name} is now in ${dir}. Move that folder where you like, or restore again from inside a clone of it.`),
    ),
  ]);
}

async function loadCopy({ project, location }: Located): Promise<void> {
  const file = path.join(project.dir, EXPORT);
  if (!fs.existsSync(file))
    throw new CliError("invalid_backup", `The backup lacks the entries of ${project.name}.`, {
      hint: "Nothing was changed.",
    });
  await importKnowledge({ location, input: fs.createReadStream(file) });
  await prepareCopy(project);
}

/** A backup chooses no folder to write in, but for one that already has the project's id. */
function makePlace(saved: SavedProject): Place {
  const { id, kind, registrations } = saved;
  const own = kind === "folder" ? registrations.find(({ dir }) => readProjectId(dir) === id)?.dir : undefined;
  const filesDir = kind === "user" ? userMemoryDir() : (own ?? filesDirOf({ id, kind: "repository", dir: "" }));
  return { ...saved, registrations: [], filesDir: kind === "store" ? undefined : filesDir };
}

/** Gives the project its id, settings and registrations, where it has none. They are how its clones are recognised. */
async function settleIn(saved: SavedProject, place: Place, restored: Restored): Promise<void> {
  const { id, kind, filesDir } = place;
  if (!filesDir) return;
  // A folder that has threads and does not hide them commits them by choice.
  if (kind === "folder" && ![...listFiles(filesDir).keys()].some(isThread)) await hideOurFiles(filesDir);
  giveId(filesDir, place);
  adoptSettings(projectConfigPath(filesDir), saved.settings.project);
  if (kind === "user" || kind === "store") return;
  adoptSettings(personalConfigPath(id), saved.settings.personal);
  for (const each of id === saved.id && kind === saved.kind ? saved.registrations : [])
    if (!place.registrations.some(isThere) && !readRegistration(each)) saveRegistration({ ...each, id, kind });
  if (kind !== "folder") return;
  register({ id, kind, dir: filesDir, explicit: true });
  if (filesDir === filesDirOf({ id, kind: "repository", dir: "" }))
    restored.folders.push({ name: place.name, dir: filesDir });
}

/** Settings that were made on this machine stay as they are. */
function adoptSettings(file: string, settings: ConfigFile): void {
  if (Object.keys(readConfigFile(file)).length === 0 && Object.keys(settings).length > 0)
    writePrivate(file, `${JSON.stringify(portable(settings), null, 2)}\n`);
}

function withPlace(place: Place, scratch: string, use: (target: Located) => Promise<void>): Promise<void> {
  const { kind, filesDir, registrations } = place;
  const location = storeOf(place);
  if (!filesDir) return withStored({ ...place, location }, fs.mkdtempSync(path.join(scratch, "store-")), use);
  if (kind === "user") return withUserMemory(readConfig(filesDir), (project) => use({ project, location }));
  const [there, here] = [registrations.filter(isThere), findRegistered(process.cwd())?.dir];
  const dir = kind === "folder" ? filesDir : (there.find((each) => each.dir === here) ?? there[0])?.dir;
  // A repository that is not here yet has its files published by the first change in it.
  if (!dir) return withStored({ ...place, location }, filesDir, use);
  const explicit = registrations.some((each) => each.explicit);
  return withProjectAt({ dir, filesDir, worktreeDir: dir, explicit }, (project) => use({ project, location }));
}

async function merge(copy: Located, target: Located, { kind }: Place, restored: Restored): Promise<void> {
  const [from, to] = [copy.project, target.project];
  const copyFiles = (): void => {
    if (kind !== "store") restored.threads += copyMissing(from.filesDir, to.filesDir);
  };
  const before = countChanged(restored);
  for (const warning of await mergeCopy(copy, target, { summary: restored, bothWays: true, copyFiles }))
    printWarning(warning);
  await recordFinalRun(to, "import", countChanged(restored) - before);
}
