import { createBrief, type Mode } from "@botholomew/dream";
import { parseTime } from "@botholomew/threads";
import { windowOptions, withProject } from "../../project.ts";
import { describeTally, describeTime } from "../../report/wording.ts";
import { printNote, printResult, printWarning, safe } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

export async function briefCommand(args: GlobalArgs & { since?: string; mode?: Mode }): Promise<void> {
  const since = args.since === undefined ? undefined : parseTime(args.since);
  const brief = await withProject(args, (project, config) =>
    createBrief(project, {
      ...windowOptions(project, config),
      since,
      mode: args.mode ?? config.dream_mode,
    }),
  );
  for (const warning of brief.warnings) printWarning(warning);
  printResult(args, brief, ({ text }) => safe(text));
  const owed =
    brief.owed.messages > 0
      ? ` ${describeTally(brief.owed)} did not fit, and will be in the next brief.`
      : ` It is the last${since ? ": once it is applied, --since starts again from the first" : ""}.`;
  printNote(
    `This brief holds ${describeTally(brief.reviewed)}${brief.since ? `, since ${describeTime(brief.since)}` : ""}.${owed} Apply the answer with \`botholomew dream apply FILE\`.`,
  );
}
