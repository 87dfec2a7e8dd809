import { editKnowledge, listReview, openProject, type Project } from "@botholomew/dream";
import { downloadTo } from "../commands/models/download.ts";
import type { SetupArgs } from "../commands/setup/args.ts";
import { describeError } from "../errors.ts";
import { withProject } from "../project.ts";
import { printResult, printWarning } from "../terminal/output.ts";
import { type Changes, planChanges } from "./changes.ts";
import { Dialog } from "./dialog.ts";
import { applyEdit } from "./file-edit.ts";
import { dreamOnce, importHistory, offerReview } from "./learn.ts";
import { askQuestions } from "./questions.ts";
import { describeDream, describeFound, describeImports, renderSetup, type SetupResult } from "./summary.ts";
import { type Survey, survey } from "./survey.ts";

/** Looks, asks, lists what will change, and only then changes it. Every step is safe to repeat. */
export async function runSetup(args: SetupArgs): Promise<void> {
  const dialog = new Dialog(args);
  const found = await survey(args);
  dialog.tell(describeFound(found));
  const answers = await askQuestions(dialog, args, found);
  const changes = planChanges(args, found, answers);
  await dialog.approve(changes.listed, found.dir);
  const planned = { dir: found.dir, agents: answers.agents, sources: answers.sources, files: changes.listed };
  if (args.dryRun) return printResult(args, { ...planned, status: "dry_run" }, () => "Nothing was changed.");

  await connect(found, changes);
  if (answers.embeddings) await downloadTo(found.config).then(() => dialog.tell("Downloaded the model."), doWithout);
  const learned = await learn(dialog, args, found);
  dialog.close();
  const status = learned.dream?.status === "failed" ? "failed" : "ready";
  if (status === "failed") process.exitCode = 1;
  printResult<SetupResult>(args, { ...planned, ...learned, status }, renderSetup);
}

async function connect({ dir }: Survey, { edits, settingsFor }: Changes): Promise<void> {
  for (const edit of edits) await applyEdit(edit);
  const project = await openProject(dir, { knowledge: ":memory:" });
  await project.close();
  await applyEdit(settingsFor(project.id));
}

type Learned = Pick<SetupResult, "imported" | "dream" | "entries" | "waiting" | "dream_hours">;

function learn(dialog: Dialog, args: SetupArgs, found: Survey): Promise<Learned> {
  return withProject({ dir: found.dir }, async (project, config) => {
    const imported = await importHistory(project, config, found);
    if (imported.length > 0) dialog.tell(describeImports(imported));
    const dream = await dreamOnce(dialog, args, project, config);
    for (const warning of dream?.warnings ?? []) printWarning(warning);
    if (dream) dialog.tell(describeDream(dream));
    await offerReview(dialog, args, project);
    // With no edit, this renders a file that has just been chosen for publishing.
    for (const memory of [project, args.publishUser ? await project.user?.find() : null])
      if (memory?.files?.publish?.length) await editKnowledge(memory, []);
    const [entries, waiting] = [await countEntries(project), (await listReview(project)).length];
    return { imported, dream, entries, waiting, dream_hours: config.hook_dream_hours ?? null };
  });
}

async function countEntries({ knowledge }: Project): Promise<number> {
  return (await knowledge.count()) - (await knowledge.count({ prefix: "reflections/" }));
}

function doWithout(error: unknown): void {
  printWarning(`${describeError(error).message} Setup goes on without it; \`botholomew models download\` tries again.`);
}
