import { type ImportSummary, importKnowledge } from "@botholomew/knowledge";
import { dropGuardCaches } from "../../hooks/guard-cache.ts";
import { count, printResult, printWarning, safeLine } from "../../terminal/output.ts";
import type { ImportArgs } from "./args.ts";
import { readInput } from "./input.ts";
import { withScope } from "./scope.ts";

export function importStore(args: ImportArgs): Promise<void> {
  return withScope(args, async (project, location): Promise<void> => {
    const input = readInput(args.file, "Name a file that `botholomew knowledge export` wrote, or pipe one in.");
    const summary = await importKnowledge({ location, input });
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

export function renderSummary({ projects, entries, clashes, state }: ImportSummary): string {
  const added = count(entries.added, "entry", "entries");
  const lines = [
    `Imported ${count(projects.length, "project")}: ${added} added, ${entries.updated} updated, ${entries.unchanged} already here.`,
  ];
  for (const { logical_path, current } of clashes) {
    lines.push(
      `Both sides changed ${safeLine(logical_path)}. Both histories are kept, and the ${current}'s text is current.`,
    );
  }
  if (state.kept > 0) {
    lines.push(
      `The store keeps its own value for ${count(state.kept, "record")} of dream state, such as what was read.`,
    );
  }
  return lines.join("\n");
}
