import { createReadStream } from "node:fs";
import { applyProposal, type Mode } from "@botholomew/dream";
import { CliError } from "../../errors.ts";
import { openDreamLog } from "../../logs/dream-log.ts";
import { withProject } from "../../project.ts";
import type { ReportArgs } from "../../report/print.ts";
import { interruptibly } from "../../terminal/interrupt.ts";
import type { GlobalArgs } from "../command.ts";
import { concludeDream } from "./conclude.ts";

const MAX_BYTES = 8_000_000;

interface ApplyArgs extends GlobalArgs, ReportArgs {
  file: string;
  dryRun?: boolean;
  review?: boolean;
  mode?: Mode;
}

export async function applyCommand(args: ApplyArgs): Promise<void> {
  const answer = await readAnswer(args.file);
  await withProject(args, async (project, config) => {
    const options = {
      dryRun: args.dryRun,
      review: args.review ?? config.dream_review,
      mode: args.mode ?? config.dream_mode,
    };
    const report = await interruptibly((signal) => applyProposal(project, answer, { ...options, signal }));
    openDreamLog(project.dir, config.log_level).report(report);
    await concludeDream(project, config, args, report);
  });
}

async function readAnswer(file: string): Promise<string> {
  const name = file === "-" ? "The input" : file;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    if (size > MAX_BYTES)
      throw new CliError("proposal_too_large", `${name} is over the limit of 8 MB.`, {
        hint: "Split it, and apply the parts in turn.",
      });
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
