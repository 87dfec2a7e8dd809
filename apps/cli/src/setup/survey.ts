import { existsSync } from "node:fs";
import path from "node:path";
import { HOST_NAMES, type HostName, hostOf } from "@botholomew/hosts";
import { newProjectsConfigPath, personalConfigPath } from "../config/file.ts";
import { type Config, readConfig } from "../config/read.ts";
import { userMemoryDir } from "../locations.ts";
import { connectedIn } from "./connections.ts";
import type { Target } from "./target.ts";

/** What there is before anything is asked or changed. */
export interface Survey {
  /** The one project that is being set up, or null for all. */
  target: Target | null;
  /** Whether the engine is to be `local` unless one is chosen. An agent's own folder that is in use keeps `auto`. */
  startsLocal: boolean;
  config: Config;
  /** Those that this person uses, and of them, those that can be run from here. */
  agents: HostName[];
  runnable: HostName[];
  /** Null unless setup has been run here. */
  connected: HostName[] | null;
  history: { source: string; conversations: number }[];
}

export function survey(target: Target | null, history: Survey["history"]): Survey {
  const runnable = HOST_NAMES.filter((name) => isOnPath(hostOf(name).program));
  return {
    target,
    startsLocal: target ? target.isNew || target.kind === "repository" : !existsSync(newProjectsConfigPath()),
    config: readConfig(target?.filesDir ?? userMemoryDir()),
    agents: HOST_NAMES.filter((name) => runnable.includes(name) || existsSync(hostOf(name).home())),
    runnable,
    connected: connectedIn(target ? personalConfigPath(target.id) : newProjectsConfigPath()),
    history,
  };
}

function isOnPath(program: string): boolean {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return folders.some((folder) => ["", ".cmd", ".exe"].some((end) => existsSync(path.join(folder, program + end))));
}
