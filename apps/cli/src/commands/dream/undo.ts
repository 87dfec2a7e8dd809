import { type Project, type UndoReport, undoDream } from "@botholomew/dream";
import { printError } from "../../errors.ts";
import { withProject } from "../../project.ts";
import { renderEntryChange } from "../../report/terminal.ts";
import { capped, joinParts, printResult, printWarning, renderList, safeLine } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";
import { withProjectOrUser } from "../knowledge/scope.ts";

const SHOWN_CHANGES = 10;

export async function undoCommand(args: GlobalArgs & { id?: string }): Promise<void> {
  const undo = (project: Project): Promise<UndoReport> =>
    undoDream(project, args.id, { onReport: (report) => printUndo(args, report) });
  await (args.id === undefined ? withProject : withProjectOrUser)(args, undo);
}

function printUndo(args: GlobalArgs, report: UndoReport): void {
  for (const warning of report.warnings) printWarning(warning);
  printResult(args, report, renderUndo);
  if (report.refused.length === 0) return;
  printError({
    message: `These have changed since, and were left as they are: ${report.refused.join(", ")}`,
    hint: "Edit them by hand, or undo the later change first and run this again. To undo an older one, give its id.",
  });
  process.exitCode = 1;
}

function renderUndo({ id, kind, status, changes, restored }: UndoReport): string {
  const what = `${kind === "dream" || kind === "review" ? kind : "the change"} ${id}`;
  const extent = status === "undone" ? "" : `${restored.length > 0 ? "part" : "no more"} of `;
  const taken = changes.map((change) => renderEntryChange({ ...change, evidence: [] }, 0));
  return joinParts("\n", [
    `Undid ${extent}${what}.`,
    renderList("Taken back:", capped(taken, SHOWN_CHANGES, ", in --json")),
    renderList(
      "These are as they were before it:",
      restored.map((target) => safeLine(target)),
    ),
    kind === "review"
      ? "What it decided waits for review again."
      : kind !== "edit" && "What was undone is not learned again until someone says it again.",
  ]);
}
