import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { HOST_NAMES, type HostName } from "@botholomew/hosts";
import { personalConfigPath, readConfigFile } from "../config/file.ts";

/** The agents that setup connected for a project, or null if it never ran there or was removed. */
export function readConnected(projectId: string): HostName[] | null {
  return connectedIn(personalConfigPath(projectId));
}

/** Each project's file of personal settings. */
export function listPersonalConfigs(): string[] {
  const folder = path.dirname(personalConfigPath("any"));
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => path.join(folder, name));
}

/** An agent's hooks serve every project, so they stay while any other than this one wants them. */
export function connectedElsewhere(projectId: string | null): HostName[] {
  const others = listPersonalConfigs().filter((file) => projectId === null || file !== personalConfigPath(projectId));
  return [...new Set(others.flatMap((file) => connectedIn(file) ?? []))];
}

function connectedIn(file: string): HostName[] | null {
  const { setup_agents: agents } = readConfigFile(file);
  return Array.isArray(agents) ? HOST_NAMES.filter((name) => agents.includes(name)) : null;
}
