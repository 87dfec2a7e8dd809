import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { foldersUpFrom, realPathOf } from "@botholomew/base";
import { HOST_NAMES, type HostName, hostOf } from "@botholomew/hosts";
import { findCheckout } from "@botholomew/threads/checkout";
import { findHistory } from "@botholomew/threads/import";
import type { GlobalArgs } from "../commands/command.ts";
import { type Config, readConfig } from "../config/read.ts";
import { findEmbedder } from "../embedder.ts";
import { CliError } from "../errors.ts";
import { findOpenedProject } from "../project-dir.ts";
import { readProjectId } from "../project-id.ts";
import { readConnected } from "./connections.ts";

/** What there is before anything is asked or changed. */
export interface Survey {
  dir: string;
  /** Null if the folder is no project yet. */
  id: string | null;
  config: Config;
  /** Those that this person uses, and of them, those that can be run from here. */
  agents: HostName[];
  runnable: HostName[];
  /** Null unless setup has been run here. */
  connected: HostName[] | null;
  history: Awaited<ReturnType<typeof findHistory>>;
  hasModel: boolean;
}

export async function survey(args: GlobalArgs): Promise<Survey> {
  const dir = findSetupDir(args);
  const [id, config] = [readProjectId(dir), readConfig(dir)];
  const history = await findHistory({ projectDir: dir, env: process.env, homeDir: os.homedir() });
  const runnable = HOST_NAMES.filter((name) => isOnPath(hostOf(name).program));
  const agents = HOST_NAMES.filter((name) => runnable.includes(name) || existsSync(hostOf(name).home()));
  const connected = id === null ? null : readConnected(id);
  return { dir, id, config, agents, runnable, connected, history, hasModel: findEmbedder(config) !== undefined };
}

/** The project that the folder is in, else the top of its repository's main worktree, else the folder. */
export function findSetupDir(args: GlobalArgs): string {
  const start = path.resolve(args.dir ?? ".");
  if (!existsSync(start)) throw new CliError("no_project", `There is no folder ${start}.`, { hint: "Check --dir." });
  const above = foldersUpFrom(realPathOf(start));
  const checkout = findCheckout(start);
  const found = findOpenedProject(start);
  // A repository that lies inside some project's folder is not that project.
  const reach = args.dir === undefined ? (checkout ? above.indexOf(checkout.root) : above.length) : 0;
  if (found && above.indexOf(found) <= reach) return found;
  if (!checkout) return above[0] ?? start;
  const inside = args.dir === undefined ? "" : path.relative(checkout.root, above[0] ?? start);
  return path.join(checkout.mainRoot ?? checkout.root, inside);
}

function isOnPath(program: string): boolean {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return folders.some((folder) => ["", ".cmd", ".exe"].some((end) => existsSync(path.join(folder, program + end))));
}
