import { existsSync, rmSync } from "node:fs";
import { HOST_NAMES } from "@botholomew/hosts";
import type { SetupArgs } from "../commands/setup/args.ts";
import {
  type ConfigFile,
  newProjectsConfigPath,
  personalConfigPath,
  projectConfigPath,
  readConfigFile,
  userConfigPath,
} from "../config/file.ts";
import { register } from "../projects/register.ts";
import { filesDirOf, listRegistrations, registryDir } from "../projects/registry.ts";
import { siteOf } from "../projects/sites.ts";
import { hookLoginPath } from "../schedule/login.ts";
import { connectedElsewhere, connectedIn, listPersonalConfigs, planDisconnect } from "./connections.ts";
import { Dialog } from "./dialog.ts";
import { planEdits, setConfig } from "./file-edit.ts";
import { launcherPath } from "./launcher.ts";
import { planUnpublish, planUsersFile } from "./published.ts";
import { planPurge } from "./purge.ts";
import { titlesOf } from "./summary.ts";
import { chooseTarget, listEveryProject } from "./target.ts";

/** The settings of a project that hooks leave alone, and that `setup --all` and the plugin do not take up again. */
export const DISCONNECTED: ConfigFile = {
  hook_enabled: false,
  setup_agents: undefined,
  setup_was_on: undefined,
  hook_dream_hours: undefined,
  dream_publish: undefined,
};

/** Takes out what setup put in the agents' settings and in published files. Memory and threads stay, unless `--purge` is given. */
export async function removeSetup(args: SetupArgs): Promise<void> {
  // Disconnecting can be undone, so only deleting needs a terminal or --yes.
  const dialog = new Dialog({ ...args, yes: args.yes || (!process.stdin.isTTY && !args.purge) });
  const target = args.everywhere || args.all ? null : chooseTarget(args, false);
  const projects = target ? [target] : await listEveryProject();
  const isNoProject = target?.isNew === true && (!siteOf(target.dir).checkout || target.kind === "folder");
  const kept = target ? connectedElsewhere(target.id) : [];
  const configs = target ? [personalConfigPath(target.id)].filter(() => !isNoProject) : listPersonalConfigs();
  const wasOn = configs.filter((file) => existsSync(file) && readConfigFile(file).hook_enabled !== false);
  const isLast = [...listPersonalConfigs(), newProjectsConfigPath()].every(
    (file) => !target || configs.includes(file) || !connectedIn(file),
  );
  const purge = args.purge ? await planPurge(projects, target) : null;
  const hooks = HOST_NAMES.filter((agent) => !kept.includes(agent)).flatMap(planDisconnect);
  const settings = { ...DISCONNECTED, ...(!target && { setup_was_on: true }) };
  const unused = [
    ...(target ? [] : [newProjectsConfigPath()]),
    ...(kept.length > 0 ? [] : [...(isAnyScheduled() ? [] : [launcherPath()]), hookLoginPath()]),
  ];
  const files = [
    ...projects.flatMap((project) => planUnpublish(project)),
    ...(isLast ? planUsersFile(false, { others: target !== null }) : []),
    ...(purge?.changes ?? []),
    ...hooks,
    ...planEdits(
      ...(target ? configs : wasOn).map((file) => setConfig(file, "turn its project's hooks off", settings)),
    ),
    ...(target?.isNew && !isNoProject
      ? [{ path: registryDir(), why: "leave it out", apply: () => register(target) }]
      : []),
    ...unused.filter(existsSync).map((path) => ({ path, why: "delete", apply: () => rmSync(path) })),
  ];
  if (purge) dialog.tell(purge.description);
  const planned = { dir: target?.dir ?? null, files, kept, purged: purge?.amount ?? null };
  if (!(await dialog.apply(planned))) return;

  const wasConnected = wasOn.length + hooks.length > 0;
  dialog.finish({ ...planned, status: "removed" }, [
    wasConnected ? "Disconnected." : `Nothing was connected here${isNoProject ? "" : ", and it will not be taken up"}.`,
    purge ? "The memory is deleted." : wasConnected && "What is remembered is kept; --purge deletes it.",
    kept.length > 0 && `The hooks in ${titlesOf(kept)} stay, for other projects; --all removes them.`,
  ]);
}

/** A scheduled dream runs the launcher too. */
function isAnyScheduled(): boolean {
  const files = [userConfigPath(), ...listRegistrations().map((each) => projectConfigPath(filesDirOf(each)))];
  return files.some((file) => readConfigFile(file).dream_enabled === true);
}
