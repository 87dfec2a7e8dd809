import { existsSync } from "node:fs";
import { writePrivate } from "@botholomew/base";
import { newProjectsConfigPath, personalConfigPath, readConfigFile } from "../config/file.ts";
import { saveNotice, TAKEN_UP } from "../pass/notice.ts";
import { learnsAfterConversations, startPass } from "../pass/start.ts";
import { locateProject } from "../projects/locate.ts";
import { holdsMemory } from "../projects/own-folder.ts";
import { newProjectId, register } from "../projects/register.ts";
import { type FoundProject, readRegistered, toFound } from "../projects/registered.ts";
import { isHomeOrAbove, listSites } from "../projects/sites.ts";
import { readHookConfig } from "./handler.ts";

const PLUGIN_SETTINGS = { setup_agents: [], dream_sources: ["claude-code"] };

/** Registers a folder that is met for the first time, if it is a known project's or is to be taken up. */
export function meetFolder(start: string): FoundProject | null {
  const found = locateProject(start);
  if (found?.isTrusted) {
    const holdsItsFiles = found.kind === "repository" || found.filesDir === found.dir;
    if (holdsItsFiles && !readRegistered(found.site)) register(found, found.knownBy?.first_commits);
    return found;
  }
  const isForAll = existsSync(newProjectsConfigPath());
  const top = listSites(start).at(-1);
  if (!(isForAll || process.env.BOTHOLOMEW_PLUGIN) || !top?.checkout || isHomeOrAbove(top.dir)) return null;
  // Commands read the memory that such a folder holds, and a new project would stand in front of it.
  if (holdsMemory(top.folder) || (found && found.site.folder !== top.folder)) return null;
  const id = newProjectId(top);
  const settings = isForAll ? readConfigFile(newProjectsConfigPath()) : PLUGIN_SETTINGS;
  if (!existsSync(personalConfigPath(id)))
    writePrivate(personalConfigPath(id), `${JSON.stringify(settings, null, 2)}\n`);
  const project = toFound(register({ id, kind: "repository", dir: top.dir, explicit: false }, []), top);
  saveNotice(id, TAKEN_UP, "Botholomew now remembers this repository. `botholomew setup --remove` leaves it out.");
  if (learnsAfterConversations(id, readHookConfig(project))) startPass(project);
  return project;
}
