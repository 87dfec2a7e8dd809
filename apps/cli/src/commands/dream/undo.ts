import { type UndoReport, undoDream } from "@botholomew/dream";
import { printError } from "../../errors.ts";
import { withProject } from "../../project.ts";
import { printResult, printWarning, safeLine } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

export async function undoCommand(args: GlobalArgs & { id?: string }): Promise<void> {
  await withProject(args, (project) => undoDream(project, args.id, { onReport: (report) => printUndo(args, report) }));
}

function printUndo(args: GlobalArgs, report: UndoReport): void {
  for (const warning of report.warnings) printWarning(warning);
  printResult(args, report, renderUndo);
  if (report.refused.length === 0) return;
  printError({
    message: `These have changed since the dream, and were left as they are: ${report.refused.join(", ")}`,
    hint: "Edit them by hand, or undo the later change first and run this again. To undo an older dream, give its id.",
  });
  process.exitCode = 1;
}

function renderUndo({ id, status, restored }: UndoReport): string {
  const heading =
    status === "undone"
      ? `Undid dream ${id}. These are as they were before it:`
      : `Undid ${restored.length > 0 ? "part" : "no more"} of dream ${id}.`;
  return [
    heading,
    ...restored.map((target) => `  ${safeLine(target)}`),
    "What was undone is not learned again until someone says it again.",
  ].join("\n");
}
