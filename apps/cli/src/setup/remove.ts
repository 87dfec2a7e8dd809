import { HOST_NAMES, hostOf } from "@botholomew/hosts";
import { disconnectHost } from "@botholomew/hosts/settings";
import type { SetupArgs } from "../commands/setup/args.ts";
import { personalConfigPath, readConfigFile } from "../config/file.ts";
import { readProjectId } from "../project-id.ts";
import { printResult, safe } from "../terminal/output.ts";
import { connectedElsewhere, listPersonalConfigs } from "./connections.ts";
import { Dialog } from "./dialog.ts";
import { applyEdit, changesAnything } from "./file-edit.ts";
import { setConfig } from "./own-files.ts";
import { titlesOf } from "./summary.ts";
import { findSetupDir } from "./survey.ts";

const DISCONNECTED = {
  hook_enabled: false,
  setup_agents: undefined,
  hook_dream_hours: undefined,
  dream_publish: undefined,
};

/** Takes out what setup put in the agents' settings. Memory and threads stay, and so stay hidden from git. */
export async function removeSetup(args: SetupArgs): Promise<void> {
  const dialog = new Dialog({ ...args, yes: args.yes || !process.stdin.isTTY });
  const dir = findSetupDir(args);
  const id = readProjectId(dir);
  const kept = args.everywhere ? [] : connectedElsewhere(id);
  const configs = args.everywhere ? listPersonalConfigs() : id === null ? [] : [personalConfigPath(id)];
  const wasPublishing = configs.some((file) => readConfigFile(file).dream_publish !== undefined);
  const edits = [
    ...HOST_NAMES.filter((agent) => !kept.includes(agent)).flatMap((agent) => disconnectHost(hostOf(agent))),
    ...configs.map((file) => setConfig(file, "turn hooks off for its project", DISCONNECTED)),
  ].filter(changesAnything);
  const files = edits.map(({ path, why }) => ({ path, why }));
  await dialog.approve(files, dir);
  if (args.dryRun) return printResult(args, { status: "dry_run", dir, files, kept }, () => "Nothing was changed.");
  for (const edit of edits) await applyEdit(edit);
  dialog.close();
  const lines = [
    edits.length > 0 ? "Disconnected. What is remembered is kept." : "Nothing was connected here.",
    kept.length > 0 && `The hooks in ${titlesOf(kept)} stay, for other projects; --everywhere removes them.`,
    wasPublishing && "The published block is no longer updated, and can be deleted.",
  ];
  printResult(args, { status: "removed", dir, files, kept }, () => safe(lines.filter(Boolean).join("\n")));
}
