import { messageOf } from "@botholomew/base";
import { type ForgetReport, forget } from "@botholomew/dream";
import { forgetUsersFact, listHeldThreads, scopedKnowledge, teamFileOf } from "@botholomew/dream/internal";
import { removeAbandonedScratch } from "../../backup/scratch.ts";
import { CliError } from "../../errors.ts";
import { withProject } from "../../project.ts";
import { warnOfAgentsNotes } from "../../projects/agents-notes.ts";
import { isThere } from "../../projects/recognise.ts";
import { listRegistrations } from "../../projects/registry.ts";
import { confirm } from "../../terminal/confirm.ts";
import { count, joinParts, printResult, printWarning, renderList, safe, safeLine } from "../../terminal/output.ts";
import type { PathArgs } from "./args.ts";
import { forgetInOtherCheckouts } from "./other-checkouts.ts";

export async function forgetCommand(args: PathArgs & { yes?: boolean }): Promise<void> {
  const remaining: string[] = [];
  const report = await withProject(args, async (project) => {
    const entry = await scopedKnowledge(project, args.scope).read(args.path);
    if (entry?.team && !(await project.knowledge.read(args.path)))
      throw new CliError("not_found", `${args.path} is the team's, and is in no store of yours.`, {
        hint: `Delete ${teamFileOf(args.path)}, and commit that.`,
      });
    if (entry)
      await confirm(args, `Erase “${safeLine(entry.content, 80)}” and its history for good? This cannot be undone.`);
    const others =
      entry?.scope === "user" ? listRegistrations().filter((each) => each.id !== project.id && isThere(each)) : [];
    const said = entry?.evidence.map(({ thread_id }) => thread_id) ?? [];
    for (const { dir } of new Map(others.map((each) => [each.id, each])).values())
      await withProject({ dir }, async (other) => {
        await forgetUsersFact(other, args.path);
        remaining.push(...(await listHeldThreads(other, [...new Set(said)])).map((id) => `${id} --dir ${dir}`));
      }).catch((error: unknown) => printWarning(`${dir} may still recall it. ${messageOf(error)}`));
    const wordings =
      entry?.scope === "user" ? [] : (await project.knowledge.versions(args.path)).map(({ content }) => content);
    const inNotes = await warnOfAgentsNotes(project, args.path, args.scope);
    const forgotten = await forget(project, args.path, { scope: args.scope });
    forgotten.warnings.push(...inNotes);
    forgotten.files.push(...(await forgetInOtherCheckouts(project, args.path, wordings)));
    remaining.unshift(...(await listHeldThreads(project, forgotten.source_threads)));
    return forgotten;
  });
  removeAbandonedScratch();
  for (const warning of report.warnings) printWarning(warning);
  printResult(args, report, renderForgotten(report, remaining));
}

function renderForgotten({ logical_paths, versions, files }: ForgetReport, threads: string[]): string {
  const remaining = "It is still in the threads where it was said. `botholomew thread delete ID` removes one:";
  const lines = [
    `Forgot ${logical_paths.join(", ")}: ${count(versions, "version")}, and every trace in reflections, history and audit threads.`,
    files.length > 0 && `Also removed from ${files.join(", ")}.`,
    renderList(remaining, threads),
  ];
  return safe(joinParts("\n", lines));
}
