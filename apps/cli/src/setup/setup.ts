import { findHistory } from "@botholomew/threads/import";
import type { SetupArgs } from "../commands/setup/args.ts";
import { CliError } from "../errors.ts";
import { whereabouts, withProject } from "../project.ts";
import { filesDirOf, projectsDir, registryDir } from "../projects/registry.ts";
import { isHomeOrAbove } from "../projects/sites.ts";
import { connectProject, planSetup, settingsOf } from "./changes.ts";
import { Dialog } from "./dialog.ts";
import type { Change } from "./file-edit.ts";
import { learn } from "./learn.ts";
import { planUnpublish, withCopies } from "./published.ts";
import { type Answers, askQuestions } from "./questions.ts";
import { describeFound, describeSetup } from "./summary.ts";
import { type Survey, survey } from "./survey.ts";
import { chooseTarget, type Target } from "./target.ts";

/** Looks, asks, lists what will change, and only then changes it. Every step is safe to repeat. */
export async function runSetup(args: SetupArgs): Promise<void> {
  const dialog = new Dialog(args);
  const target = chooseTarget(args);
  const { dir } = target;
  if (target.isNew && isHomeOrAbove(dir)) {
    throw new CliError("usage", `${dir} holds all of your projects, and they should not share one memory.`, {
      hint: "Run `botholomew setup` in a repository, or `botholomew setup --all` for every one.",
    });
  }
  const found = survey(target, await findHistory(whereabouts(target)));
  dialog.tell(describeFound(dir, found));
  const answers = await askQuestions(dialog, found);
  const { agents, sources } = answers;
  const files = planSetup(dialog, found, answers, planProject(target, found, answers));
  const planned = { dir, files_dir: filesDirOf(target), agents, sources, files };
  if (!(await dialog.apply(planned))) return;

  const learned = await withProject({ dir }, (project, config) => learn(dialog, project, config, found));
  // If the dream failed, the agents are connected all the same.
  const status = learned.dream?.status === "failed" ? "failed" : "ready";
  dialog.finish({ ...planned, ...learned, status }, describeSetup(agents, learned));
}

function planProject(target: Target, { config }: Survey, answers: Answers): Change[] {
  const cleared = answers.publish ? planUnpublish(target, answers.publish) : [];
  const published = [...config.dream_publish, ...(answers.publish ?? [])]
    .flatMap((file) => withCopies(target.dir, typeof file === "string" ? file : file.path))
    .filter((file) => !cleared.some((change) => change.path === file));
  const [isOwn, files] = [target.kind === "folder", "its conversations and diary"];
  const moved = target.moves ? ", moved out of the working tree" : "";
  const why = `your settings for this project${isOwn ? "" : `, and ${files}${moved}`}`;
  return [
    ...cleared,
    { path: projectsDir(), why, apply: () => connectProject(target, settingsOf(answers)) },
    ...(isOwn ? [{ path: target.dir, why: files }] : []),
    { path: registryDir(), why: "which folders are which project" },
    ...[...new Set(published)].map((file) => ({ path: file, why: "a marked block of what is remembered" })),
  ];
}
