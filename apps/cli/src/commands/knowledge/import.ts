import { mkdtempSync } from "node:fs";
import path from "node:path";
import { type Located, mergeCopy, prepareCopy, recordFinalRun } from "@botholomew/dream/internal";
import { type ImportSummary, importKnowledge, type ProjectIdentity } from "@botholomew/knowledge";
import { emptySummary } from "@botholomew/knowledge/internal";
import { withScratch, withStored } from "../../backup/scratch.ts";
import { dropGuardCaches } from "../../hooks/guard-cache.ts";
import { readInput } from "../../input.ts";
import { count, joinParts, printResult, printWarning, safeLine } from "../../terminal/output.ts";
import type { ImportArgs } from "./args.ts";
import { withScope } from "./scope.ts";

export function importStore(args: ImportArgs): Promise<void> {
  return withScope(args, async (project, location): Promise<void> => {
    const input = readInput(args.file, "Name a file that `botholomew knowledge export` wrote, or pipe one in.");
    const summary = emptySummary();
    await withScratch(async (scratch) => {
      const store = path.join(scratch, "knowledge.db");
      const { projects } = await importKnowledge({ location: store, input });
      const withCopy = (each: ProjectIdentity, use: (copy: Located) => Promise<void>): Promise<void> =>
        withStored({ ...each, location: store }, path.join(scratch, `${projects.indexOf(each)}`), use);
      for (const each of projects) await withCopy(each, (copy) => prepareCopy(copy.project));
      for (const each of projects) {
        const merge = async (target: Located): Promise<void> => {
          const before = countChanged(summary);
          await withCopy(each, async (copy) => (await mergeCopy(copy, target, { summary })).forEach(printWarning));
          await recordFinalRun(target.project, "import", countChanged(summary) - before);
        };
        if (each.id === project.id) await merge({ project, location });
        else await withStored({ ...each, location }, mkdtempSync(path.join(scratch, "store-")), merge);
      }
    });
    dropGuardCaches();
    printResult(args, summary, renderSummary);
    const [first] = summary.projects;
    if (first && !summary.projects.some(({ id }): boolean => id === project.id)) {
      printWarning(
        `The export holds nothing of this project, so it shows only with --all-projects. If this folder is ${first.name}, ` +
          `set "id" in dreams/project.json to ${first.id}.`,
      );
    }
  });
}

export function countChanged({ entries }: ImportSummary): number {
  return entries.added + entries.updated;
}

export function renderSummary(
  { projects, entries, clashes, state }: ImportSummary,
  done: string = `Imported ${count(projects.length, "project")}`,
): string {
  const added = count(entries.added, "entry", "entries");
  return joinParts("\n", [
    `${done}: ${added} added, ${entries.updated} updated, ${entries.unchanged} already here.`,
    clashes.map(
      ({ logical_path, current }) =>
        `Both sides changed ${safeLine(logical_path)}. Both histories are kept, and the ${current}'s text is current.`,
    ),
    state.kept > 0 &&
      `The store keeps its own value for ${count(state.kept, "record")} of dream state, such as what was read.`,
  ]);
}
