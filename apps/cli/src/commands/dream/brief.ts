import { applyProposal, createBrief } from "@botholomew/dream";
import { parseTime } from "@botholomew/threads";
import { readText } from "../../input.ts";
import { logReport, openLog } from "../../logs/dream-log.ts";
import { windowOptions, withProject } from "../../project.ts";
import { describeIdle } from "../../report/idle.ts";
import { describeTally, describeTime } from "../../report/wording.ts";
import { interruptibly } from "../../terminal/interrupt.ts";
import { printNote, printResult, printWarning, safe } from "../../terminal/output.ts";
import { concludeDream, type DreamArgs } from "./run.ts";

const HOW_TO_APPLY = "Name a file that holds the proposal, or pipe one in. Apply a large one in parts.";

export async function briefCommand(args: DreamArgs): Promise<void> {
  const since = args.since === undefined ? undefined : parseTime(args.since);
  await withProject(args, async (project, config) => {
    const mode = args.mode ?? config.dream_mode;
    const brief = await createBrief(project, { ...windowOptions(project, config), since, mode });
    for (const warning of brief.warnings) printWarning(warning);
    printResult(args, brief, safe(brief.text));
    const holds = `This brief holds ${describeTally(brief.reviewed)}${brief.since ? `, since ${describeTime(brief.since)}` : ""}.`;
    if (brief.reviewed.messages === 0) return printNote(`${holds} ${await describeIdle(project, config)}`);
    const rest =
      brief.owed.messages > 0
        ? `${describeTally(brief.owed)} did not fit, and will be in the next brief.`
        : `It is the last${since ? ": once it is applied, --since starts again from the first" : ""}.`;
    printNote(`${holds} ${rest} Apply the answer with \`botholomew dream apply FILE\`.`);
  });
}

export async function applyCommand(args: DreamArgs & { file: string }): Promise<void> {
  const answer = await readText(args.file, "proposal", 8, HOW_TO_APPLY);
  await withProject(args, async (project, config) => {
    const { dryRun, review = config.dream_review, mode = config.dream_mode } = args;
    const report = await interruptibly((signal) => applyProposal(project, answer, { dryRun, review, mode, signal }));
    logReport(openLog(project.filesDir, config.log_level), report);
    await concludeDream(project, config, args, report);
  });
}
