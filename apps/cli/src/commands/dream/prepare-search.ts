import type { Project, Report } from "@botholomew/dream";
import { describeError } from "../../errors.ts";
import { mentionModel } from "../../search-notes.ts";
import { printWarning } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

const WAIT_MS = 120_000;

/** Nobody waits for a scheduled dream, so it makes the vectors that the day's searches would otherwise wait for. */
export async function prepareSearch(
  { embedder, knowledge, threads }: Project,
  args: GlobalArgs & { scheduled?: boolean; dryRun?: boolean },
  { status }: Report,
): Promise<void> {
  if (args.dryRun || status === "failed" || status === "skipped") return;
  if (!args.scheduled) return mentionModel(args, embedder);
  if (!embedder) return;
  try {
    await knowledge.embed({ waitMs: WAIT_MS });
    await threads.index({ waitMs: WAIT_MS });
  } catch (error) {
    printWarning(`The dream is done, but nothing was embedded for search. ${describeError(error).message}`);
  }
}
