import { existsSync } from "node:fs";
import path from "node:path";
import { groupBy, messageOf } from "@botholomew/base";
import { hostOf } from "@botholomew/hosts";
import { multiselect } from "@clack/prompts";
import type { SetupArgs } from "../commands/setup/args.ts";
import { newProjectsConfigPath, personalConfigPath, readConfigFile } from "../config/file.ts";
import { expandHome, readConfig } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { runFreePass } from "../pass/pass.ts";
import { withProject } from "../project.ts";
import { locateProject } from "../projects/locate.ts";
import { holdsMemory } from "../projects/own-folder.ts";
import { projectsDir, registryDir } from "../projects/registry.ts";
import { isHomeOrAbove, listSites } from "../projects/sites.ts";
import { count, printWarning, safeLine } from "../terminal/output.ts";
import { connectProject, planSetup, settingsOf } from "./changes.ts";
import { ask, Dialog } from "./dialog.ts";
import { planEdits, setConfig } from "./file-edit.ts";
import { type Answers, askQuestions } from "./questions.ts";
import { DISCONNECTED } from "./remove.ts";
import { survey } from "./survey.ts";
import { chooseTarget, listAllHistory } from "./target.ts";

interface Repository {
  dir: string;
  conversations: number;
  isLeftOut: boolean;
}

/** Takes up every repository that has history, and lets hooks take up later ones. It runs only the local engine. */
export async function setupAll(args: SetupArgs): Promise<void> {
  const dialog = new Dialog({ ...args, publish: "none" });
  const history = await listAllHistory();
  const repositories = listRepositories(history, args.except ?? []);
  const bySource = [...groupBy(history, ({ source }) => source)];
  const found = survey(
    null,
    bySource.map(([source, logs]) => ({ source, conversations: logs.length })),
  );
  const taken = await askWhich(dialog, repositories);
  const left = repositories.map(({ dir }) => dir).filter((dir) => !taken.includes(dir));
  const answers = await askQuestions(dialog, found);
  const { agents, sources } = answers;
  const leaveOut = async (): Promise<void> => {
    for (const dir of left) await connectProject(chooseTarget({ dir }, false), DISCONNECTED);
  };
  const forNew = setConfig(
    newProjectsConfigPath(),
    "settings for repositories that you use later",
    settingsOf(answers),
  );
  const files = [
    // This comes first, so that no hook takes up one that is left out.
    { path: projectsDir(), why: "each repository's settings, conversations and diary", apply: leaveOut },
    { path: registryDir(), why: "which folders are which project" },
    ...planSetup(dialog, found, answers, planEdits(forNew)),
  ];
  const planned = { agents, sources, repositories: taken, left_out: left, files };
  if (!(await dialog.apply(planned))) return;

  const engine = dialog.asks ? answers.engine : args.engine;
  const failed: string[] = [];
  for (const dir of taken) {
    await takeUp(dialog, dir, { ...answers, engine }).catch((error: unknown) => {
      failed.push(dir);
      printWarning(`${dir}: ${messageOf(error)}`);
    });
  }
  dialog.finish({ ...planned, failed, status: failed.length > 0 ? "failed" : "ready" }, [
    `Botholomew remembers ${count(taken.length - failed.length, "repository", "repositories")}, and takes up others as you use an agent in them.`,
    ...agents.flatMap((agent) => hostOf(agent).afterSetup ?? []),
    "`botholomew setup --remove` in a repository leaves it out. `botholomew dream status` outside one shows them all.",
  ]);
}

/** One that is set up already keeps its own settings, but for those that were asked for now. */
async function takeUp(dialog: Dialog, dir: string, answers: Answers): Promise<void> {
  const target = chooseTarget({ dir }, false);
  const sources = [...new Set([...readConfig(target.filesDir).dream_sources, ...answers.sources])];
  const own = settingsOf({ ...answers, sources, publish: undefined });
  await connectProject(target, target.isNew ? { ...readConfigFile(newProjectsConfigPath()), ...own } : own);
  const { error, stored } = await withProject({ dir }, runFreePass);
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

async function askWhich(dialog: Dialog, repositories: Repository[]): Promise<string[]> {
  const hintOf = ({ conversations }: Repository): string => count(conversations, "conversation");
  const initialValues = repositories.filter(({ isLeftOut }) => !isLeftOut).map(({ dir }) => dir);
  if (!dialog.asks || repositories.length === 0) {
    const lines = repositories.map((each) => `  ${each.dir}  ${each.isLeftOut ? "left out" : hintOf(each)}`);
    dialog.tell(lines.length > 0 ? `Repositories:\n${lines.join("\n")}` : "No repository has history yet.");
    return initialValues;
  }
  const options = repositories.map((each) => ({ value: each.dir, label: safeLine(each.dir), hint: hintOf(each) }));
  const message = "Which repositories should be remembered?";
  return ask(multiselect<string>, { message, options, initialValues, required: false });
}
