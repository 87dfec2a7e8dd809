import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { messageOf } from "@botholomew/base";
import { hostOf } from "@botholomew/hosts";
import { listHistoryFolders } from "@botholomew/threads/import";
import type { SetupArgs } from "../commands/setup/args.ts";
import { botholomewHome, newProjectsConfigPath, personalConfigPath, readConfigFile } from "../config/file.ts";
import { expandHome, readConfig } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { userMemoryDir } from "../locations.ts";
import { runFreePass } from "../pass/pass.ts";
import { withProject } from "../project.ts";
import { locateProject } from "../projects/locate.ts";
import { holdsMemory } from "../projects/own-folder.ts";
import { registryDir } from "../projects/registry.ts";
import { isHomeOrAbove, listSites } from "../projects/sites.ts";
import { count, printResult, printWarning, safeLine } from "../terminal/output.ts";
import { connectProject, planChanges, settingsOf } from "./changes.ts";
import { connectedIn } from "./connections.ts";
import { Dialog } from "./dialog.ts";
import { applyEdit, setConfig } from "./file-edit.ts";
import { downloadModelFor } from "./learn.ts";
import { type Answers, askQuestions } from "./questions.ts";
import { DISCONNECTED } from "./remove.ts";
import { type Survey, surveyMachine } from "./survey.ts";
import { chooseTarget } from "./target.ts";

interface Repository {
  dir: string;
  conversations: number;
  isLeftOut: boolean;
}

/** Takes up every repository that has history, and lets hooks take up later ones. It runs only the local engine. */
export async function setupAll(args: SetupArgs): Promise<void> {
  const dialog = new Dialog(args);
  const history = await listHistoryFolders({ projectDir: os.homedir(), env: process.env, homeDir: os.homedir() });
  const repositories = listRepositories(history, args.except ?? []);
  const sources = [...new Set(history.map(({ source }) => source))];
  const found: Survey = {
    ...surveyMachine(readConfig(userMemoryDir())),
    startsLocal: !existsSync(newProjectsConfigPath()),
    connected: connectedIn(newProjectsConfigPath()),
    history: sources.map((source) => ({
      source,
      conversations: history.filter((log) => log.source === source).length,
    })),
  };
  await askWhich(dialog, repositories);
  const answers = await askQuestions(dialog, { ...args, publish: "none" }, found);
  const changes = planChanges(args, found, answers, null);
  const forNew = setConfig(
    newProjectsConfigPath(),
    "the settings of repositories that you use later",
    settingsOf(answers),
  );
  const files = [
    ...changes.listed,
    { path: forNew.path, why: forNew.why },
    { path: path.join(botholomewHome(), "projects"), why: "each repository's settings, conversations and diary" },
    { path: registryDir(), why: "which folders are which project" },
  ];
  await dialog.approve(files);
  const [taken, left] = [false, true].map((isLeftOut) =>
    repositories.filter((each) => each.isLeftOut === isLeftOut).map(({ dir }) => dir),
  );
  const planned = { agents: answers.agents, sources: answers.sources, repositories: taken, left_out: left, files };
  if (args.dryRun) return printResult(args, { ...planned, status: "dry_run" }, () => "Nothing was changed.");

  for (const dir of left ?? []) await connectProject(chooseTarget({ dir }, false), DISCONNECTED);
  await changes.apply();
  await applyEdit(forNew);
  if (answers.embeddings) await downloadModelFor(dialog, found.config);
  const failed: string[] = [];
  for (const dir of taken ?? []) {
    await takeUp(dialog, dir, { ...answers, engine: args.engine ?? (dialog.asks ? answers.engine : undefined) }).catch(
      (error: unknown) => {
        failed.push(dir);
        printWarning(`${dir}: ${messageOf(error)}`);
      },
    );
  }
  dialog.close();
  if (failed.length > 0) process.exitCode = 1;
  const summary = [
    `Botholomew remembers ${count((taken?.length ?? 0) - failed.length, "repository", "repositories")}, and takes up others as you use an agent in them.`,
    ...answers.agents.flatMap((agent) => hostOf(agent).afterSetup ?? []),
    "`botholomew setup --remove` in a repository leaves it out. `botholomew dream status` outside one shows them all.",
  ];
  printResult(args, { ...planned, failed, status: failed.length > 0 ? "failed" : "ready" }, () => summary.join("\n"));
}

/** One that is set up already keeps its own settings, but for those that were asked for now. */
async function takeUp(dialog: Dialog, dir: string, answers: Answers): Promise<void> {
  const target = chooseTarget({ dir }, false);
  const sources = [...new Set([...readConfig(target.filesDir).dream_sources, ...answers.sources])];
  const own = settingsOf({ ...answers, sources, publish: undefined });
  await connectProject(target, target.isNew ? { ...readConfigFile(newProjectsConfigPath()), ...own } : own);
  const { error, stored } = await withProject({ dir }, (project, config) => runFreePass(project, config));
  if (error) throw new Error(error.message);
  dialog.tell(`${dir}: learned ${count(stored.length, "thing")}.`);
}

function listRepositories(history: { folder: string }[], except: string[]): Repository[] {
  const topOf = (folder: string): string | undefined => {
    const top = path.isAbsolute(folder) && existsSync(folder) ? listSites(folder).at(-1) : undefined;
    return top?.checkout && !isHomeOrAbove(top.dir) ? top.dir : undefined;
  };
  const excepted = except.map((folder) => {
    const dir = topOf(path.resolve(expandHome(folder)));
    if (dir) return dir;
    throw new CliError("usage", `--except names ${folder}, which is not a repository.`, { hint: "Check the path." });
  });
  const dirs = history.flatMap(({ folder }) => topOf(folder) ?? []);
  return [...new Set([...dirs, ...excepted])].sort().flatMap((dir) => {
    // An agent's own folder needs the user's yes by name.
    const found = locateProject(dir);
    if (holdsMemory(dir) && !found?.isTrusted) return [];
    const own = found?.isTrusted ? readConfigFile(personalConfigPath(found.id)) : {};
    const isLeftOut = excepted.includes(dir) || (own.hook_enabled === false && !own.setup_was_on);
    return { dir, conversations: dirs.filter((each) => each === dir).length, isLeftOut };
  });
}

async function askWhich(dialog: Dialog, repositories: Repository[]): Promise<void> {
  const hintOf = ({ conversations }: Repository): string => count(conversations, "conversation");
  if (!dialog.asks || repositories.length === 0) {
    const lines = repositories.map((each) => `  ${each.dir}  ${each.isLeftOut ? "left out" : hintOf(each)}`);
    return dialog.tell(lines.length > 0 ? `Repositories:\n${lines.join("\n")}` : "No repository has history yet.");
  }
  const options = repositories.map((each) => ({ value: each.dir, label: safeLine(each.dir), hint: hintOf(each) }));
  const usual = repositories.filter(({ isLeftOut }) => !isLeftOut).map(({ dir }) => dir);
  const chosen = await dialog.chooseAny("Which repositories should be remembered?", options, usual);
  for (const each of repositories) each.isLeftOut = !chosen.includes(each.dir);
}
