import { existsSync } from "node:fs";
import path from "node:path";
import { HOST_NAMES, type HostName, hostOf } from "@botholomew/hosts";
import { findHistory } from "@botholomew/threads/import";
import { type Config, readConfig } from "../config/read.ts";
import { findEmbedder } from "../embedder.ts";
import { whereabouts } from "../project.ts";
import { readConnected } from "./connections.ts";
import type { Target } from "./target.ts";

/** What there is before anything is asked or changed. */
export interface Survey {
  /** Whether the engine is to be `local` unless one is chosen. An agent's own folder that is in use keeps `auto`. */
  startsLocal: boolean;
  config: Config;
  /** Those that this person uses, and of them, those that can be run from here. */
  agents: HostName[];
  runnable: HostName[];
  /** Null unless setup has been run here. */
  connected: HostName[] | null;
  history: Awaited<ReturnType<typeof findHistory>>;
  hasModel: boolean;
}

export async function survey(target: Target): Promise<Survey> {
  const history = await findHistory(whereabouts(target));
  return {
    ...surveyMachine(readConfig(target.filesDir)),
    startsLocal: target.isNew || target.kind === "repository",
    connected: readConnected(target.id),
    history,
  };
}

export function surveyMachine(config: Config): Pick<Survey, "config" | "agents" | "runnable" | "hasModel"> {
  const runnable = HOST_NAMES.filter((name) => isOnPath(hostOf(name).program));
  const agents = HOST_NAMES.filter((name) => runnable.includes(name) || existsSync(hostOf(name).home()));
  return { config, agents, runnable, hasModel: findEmbedder(config) !== undefined };
}

function isOnPath(program: string): boolean {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return folders.some((folder) => ["", ".cmd", ".exe"].some((end) => existsSync(path.join(folder, program + end))));
}
