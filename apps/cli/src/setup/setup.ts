import { editKnowledge, listReview } from "@botholomew/dream";
import { scopedKnowledge } from "@botholomew/dream/internal";
import type { SetupArgs } from "../commands/setup/args.ts";
import { CliError } from "../errors.ts";
import { withProject } from "../project.ts";
import { filesDirOf } from "../projects/registry.ts";
import { isHomeOrAbove } from "../projects/sites.ts";
import { printResult, printWarning } from "../terminal/output.ts";
import { connectProject, listProjectFiles, planChanges, settingsOf } from "./changes.ts";
import { Dialog } from "./dialog.ts";
import { askToReview, downloadModelFor, dreamOnce, importHistory } from "./learn.ts";
import { askQuestions } from "./questions.ts";
import { describeDream, describeFound, describeImports, renderSetup, type SetupResult } from "./summary.ts";
import { type Survey, survey } from "./survey.ts";
import { chooseTarget } from "./target.ts";

/** Looks, asks, lists what will change, and only then changes it. Every step is safe to repeat. */
export async function runSetup(args: SetupArgs): Promise<void> {
  const dialog = new Dialog(args);
  const target = chooseTarget(args);
  if (target.isNew && isHomeOrAbove(target.dir)) {
    throw new CliError("usage", `${target.dir} holds all of your projects, and they should not share one memory.`, {
      hint: "Run `botholomew setup` in a repository, or `botholomew setup --all` for every one.",
    });
  }
  const found = await survey(target);
  dialog.tell(describeFound(target.dir, found));
  const answers = await askQuestions(dialog, args, found);
  const changes = planChanges(args, found, answers, target);
  const files = [...changes.listed, ...listProjectFiles(target, found.config, answers)].filter(
    (file, at, all) => all.findIndex(({ path }) => path === file.path) === at,
  );
  await dialog.approve(files, target.dir);
  const { agents, sources } = answers;
  const planned = { dir: target.dir, files_dir: filesDirOf(target), agents, sources, files };
  if (args.dryRun) return printResult(args, { ...planned, status: "dry_run" }, () => "Nothing was changed.");

  await changes.apply();
  await connectProject(target, settingsOf(answers));
  if (answers.embeddings) await downloadModelFor(dialog, found.config);
  const learned = await learn(dialog, args, target.dir, found);
  dialog.close();
  const status = learned.dream?.status === "failed" ? "failed" : "ready";
  if (status === "failed") process.exitCode = 1;
  printResult<SetupResult>(args, { ...planned, ...learned, status }, renderSetup);
}

type Learned = Pick<SetupResult, "imported" | "dream" | "entries" | "waiting" | "dream_hours">;

function learn(dialog: Dialog, args: SetupArgs, dir: string, found: Survey): Promise<Learned> {
  return withProject({ dir }, async (project, config) => {
    const imported = await importHistory(project, config, found);
    if (imported.length > 0) dialog.tell(describeImports(imported));
    const dream = await dreamOnce(dialog, args, project, config, found);
    for (const warning of dream?.warnings ?? []) printWarning(warning);
    if (dream) dialog.tell(describeDream(dream));
    await askToReview(dialog, args, project);
    // With no edit, this renders a file that has just been chosen for publishing.
    if (config.dream_publish.length > 0) await editKnowledge(project, []);
    await project.threads.index({ waitMs: 0 });
    const known = await scopedKnowledge(project, "project").list();
    const [entries, waiting] = [
      known.filter(({ kind }) => kind !== "reflection").length,
      (await listReview(project)).length,
    ];
    return { imported, dream, entries, waiting, dream_hours: config.hook_dream_hours ?? null };
  });
}
