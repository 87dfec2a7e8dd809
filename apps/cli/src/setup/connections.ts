import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { messageOf } from "@botholomew/base";
import { HOST_NAMES, type HostName, hostOf } from "@botholomew/hosts";
import { connectHost, disconnectHost } from "@botholomew/hosts/settings";
import { newProjectsConfigPath, personalConfigPath, readConfigFile } from "../config/file.ts";
import { locateProject } from "../projects/locate.ts";
import { projectsDir } from "../projects/registry.ts";
import { type Change, planEdits } from "./file-edit.ts";
import { findLauncherProblem, hookProgram, programWords } from "./launcher.ts";

export function planConnect(agent: HostName): Change[] {
  return planEdits(...connectHost(hostOf(agent), hookProgram(), programWords()));
}

export function planDisconnect(agent: HostName): Change[] {
  return planEdits(...disconnectHost(hostOf(agent)));
}

/** The agents that setup connected for a project, or null if it never ran there or was removed. */
export function readConnected(projectId: string): HostName[] | null {
  return connectedIn(personalConfigPath(projectId));
}

/** Each project's file of personal settings. */
export function listPersonalConfigs(): string[] {
  const names = existsSync(projectsDir()) ? readdirSync(projectsDir()) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => path.join(projectsDir(), name));
}

/** An agent's hooks serve every project, so they stay while any other than this one wants them, or one to come may. */
export function connectedElsewhere(projectId: string | null): HostName[] {
  const others = listPersonalConfigs().filter((file) => projectId === null || file !== personalConfigPath(projectId));
  return [...new Set([...others, newProjectsConfigPath()].flatMap((file) => connectedIn(file) ?? []))];
}

/** What keeps a project's agents from being given its memory, each with how to mend it. */
export function listBrokenConnections({ id, dir }: { id: string; dir: string }): string[] {
  if (connectedElsewhere(null).length > 0 && locateProject(dir)?.isTrusted === false)
    return [
      "Hooks give nothing from this folder, which may have come with a clone or a download. Run `botholomew init` here if you trust it.",
    ];
  const agents = readConnected(id) ?? [];
  const problems = agents.flatMap((agent) => {
    const { title } = hostOf(agent);
    try {
      const [outdated] = planConnect(agent);
      return outdated ? `${title} is not fully connected: ${outdated.path} lacks our entries, or has old ones.` : [];
    } catch (error) {
      return `${title} cannot be reached: ${messageOf(error)}`;
    }
  });
  const launcher = agents.length > 0 && problems.length === 0 && findLauncherProblem();
  return (launcher ? [launcher] : problems).map((problem) => `${problem} Run \`botholomew setup\` to mend it.`);
}

export function connectedIn(file: string): HostName[] | null {
  const { setup_agents: agents } = readConfigFile(file);
  return Array.isArray(agents) ? HOST_NAMES.filter((name) => agents.includes(name)) : null;
}
