import { applyProposal } from "@botholomew/dream";
import { decodeText } from "../../decode.ts";
import { CliError } from "../../errors.ts";
import { readWhole } from "../../input.ts";
import { openDreamLog } from "../../logs/dream-log.ts";
import { withProject } from "../../project.ts";
import type { ReportArgs } from "../../report/print.ts";
import { interruptibly } from "../../terminal/interrupt.ts";
import type { GlobalArgs } from "../command.ts";
import { concludeDream, type DreamFlags } from "./run.ts";

const MAX_BYTES = 8_000_000;

export async function applyCommand(args: GlobalArgs & DreamFlags & ReportArgs & { file: string }): Promise<void> {
  const answer = await readAnswer(args.file);
  await withProject(args, async (project, config) => {
    const options = {
      dryRun: args.dryRun,
      review: args.review ?? config.dream_review,
      mode: args.mode ?? config.dream_mode,
    };
    const report = await interruptibly((signal) => applyProposal(project, answer, { ...options, signal }));
    openDreamLog(project.filesDir, config.log_level).report(report);
    await concludeDream(project, config, args, report);
  });
}

async function readAnswer(file: string): Promise<string> {
  const name = file === "-" ? "The input" : file;
  const tooLarge = new CliError("proposal_too_large", `${name} is over the limit of 8 MB.`, {
    hint: "Split it, and apply the parts in turn.",
  });
  const bytes = await readWhole(file, "Name a file that holds the proposal, or pipe one in.", MAX_BYTES, tooLarge);
  return decodeText(bytes, name, "invalid_proposal");
}
