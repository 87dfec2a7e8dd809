import { existsSync, rmSync } from "node:fs";
import { HOST_NAMES, hostOf } from "@botholomew/hosts";
import { disconnectHost } from "@botholomew/hosts/settings";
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
import { filesDirOf, listRegistrations } from "../projects/registry.ts";
import { siteOf } from "../projects/sites.ts";
import { hookLoginPath } from "../schedule/login.ts";
import { printResult, safe } from "../terminal/output.ts";
import { publishUser, usersFile } from "./changes.ts";
import { connectedElsewhere, connectedIn, listPersonalConfigs } from "./connections.ts";
import { Dialog } from "./dialog.ts";
import { applyEdit, changesAnything, setConfig } from "./file-edit.ts";
import { launcherPath } from "./launcher.ts";
import { planPurge } from "./purge.ts";
import { titlesOf } from "./summary.ts";
import { chooseTarget } from "./target.ts";
import { listUnpublished, listUsersUnpublished } from "./unpublish.ts";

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
  const isNoProject = target?.isNew === true && (!siteOf(target.dir).checkout || target.kind === "folder");
  const kept = target ? connectedElsewhere(target.id) : [];
  const configs = target ? [personalConfigPath(target.id)].filter(() => !isNoProject) : listPersonalConfigs();
  const wasOn = configs.filter((file) => existsSync(file) && readConfigFile(file).hook_enabled !== false);
  const isLast =
    target !== null &&
    [...listPersonalConfigs(), newProjectsConfigPath()].every((file) => configs.includes(file) || !connectedIn(file));
  const ids = [...new Set(listRegistrations().map(({ id }) => id))];
  const unpublished = [
    ...(target ? [target] : ids.map((id) => ({ id }))).flatMap((each) => listUnpublished(each)),
    ...(!target || isLast ? listUsersUnpublished(target ? usersFile() : undefined) : []),
  ];
  const hooks = HOST_NAMES.filter((agent) => !kept.includes(agent)).flatMap((agent) => disconnectHost(hostOf(agent)));
  const edits = [
    ...hooks,
    ...(target ? [] : [setConfig(userConfigPath(), "stop publishing your memory", { dream_publish_user: undefined })]),
    ...(isLast ? [publishUser(false)] : []),
    ...(target ? configs : wasOn).map((file) =>
      setConfig(file, "turn hooks off for its project", { ...DISCONNECTED, ...(!target && { setup_was_on: true }) }),
    ),
  ].filter(changesAnything);
  const unused = [
    ...(target ? [] : [newProjectsConfigPath()]),
    ...(kept.length > 0 ? [] : [...(isAnyScheduled() ? [] : [launcherPath()]), hookLoginPath()]),
  ].filter(existsSync);
  const purge = args.purge ? await planPurge(target) : null;
  const files = [
    ...[...edits, ...unpublished].map(({ path, why }) => ({ path, why })),
    ...unused.map((path) => ({ path, why: "delete" })),
  ];
  if (purge) dialog.tell(purge.description);
  await dialog.approve([...files, ...(purge?.listed ?? [])], target?.dir, !purge);
  const result = { dir: target?.dir ?? null, files, kept, purged: purge?.amount ?? null };
  if (args.dryRun) return printResult(args, { status: "dry_run", ...result }, () => "Nothing was changed.");

  // These come first, since they clear the published blocks that the settings name.
  for (const { clear } of unpublished) await clear();
  await purge?.apply();
  for (const edit of edits) await applyEdit(edit);
  if (target?.isNew && !isNoProject) register(target);
  for (const file of unused) rmSync(file);
  dialog.close();
  const wasConnected = wasOn.length > 0 || edits.some((edit) => hooks.includes(edit));
  const lines = [
    wasConnected ? "Disconnected." : `Nothing was connected here${isNoProject ? "" : ", and it will not be taken up"}.`,
    purge ? "The memory is deleted." : wasConnected && "What is remembered is kept; --purge deletes it.",
    kept.length > 0 && `The hooks in ${titlesOf(kept)} stay, for other projects; --all removes them.`,
  ];
  printResult(args, { status: "removed", ...result }, () => safe(lines.filter(Boolean).join("\n")));
}

/** A scheduled dream runs the launcher too. */
function isAnyScheduled(): boolean {
  const files = [userConfigPath(), ...listRegistrations().map((each) => projectConfigPath(filesDirOf(each)))];
  return files.some((file) => readConfigFile(file).dream_enabled === true);
}
