import { type ShareReport, share } from "@botholomew/dream";
import { describeGuard } from "@botholomew/dream/guards";
import { withProject } from "../project.ts";
import { findProject } from "../project-dir.ts";
import { joinParts, printResult, printWarning, safeLine } from "../terminal/output.ts";
import type { GlobalArgs } from "./command.ts";

export async function shareCommand(args: GlobalArgs & { paths: string[] }): Promise<void> {
  // Sharing one's own entry takes no yes to what teammates have shared.
  const { worktreeDir: teamDir, explicit } = findProject(args);
  const report = await withProject(args, (project) => share({ ...project, teamDir }, args.paths));
  if (!explicit)
    report.warnings.push("Your own agents use the team's files only once you have run `botholomew setup` here.");
  for (const warning of report.warnings) printWarning(warning);
  printResult(args, report, renderShared);
}

function renderShared({ shared }: ShareReport): string {
  return joinParts("\n", [
    shared.map(({ file, changed, content, guard, replaces }) => [
      safeLine(changed ? `Wrote ${file}` : `${file} already says so`),
      `  ${safeLine(content, 200)}`,
      guard && `  Its guard ${guard.action}s ${safeLine(describeGuard(guard))}.`,
      replaces && `  It replaces: ${safeLine(replaces, 200)}`,
    ]),
    shared.some(({ changed }) => changed) && "Commit and push, and your team has it with their next pull.",
  ]);
}
