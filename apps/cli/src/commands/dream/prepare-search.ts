import type { Project, Report } from "@botholomew/dream";
import { describeError } from "../../errors.ts";
import { printWarning } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

const WAIT_MS = 120_000;

/**
 * Hooks go by the index as it stands, so every dream brings it up to date. Nobody waits for a scheduled dream, so that
 * also makes the vectors that the day's searches would otherwise wait for.
 */
export async function prepareSearch(
  { embedder, knowledge, threads }: Project,
  args: GlobalArgs & { scheduled?: boolean; dryRun?: boolean },
  { status }: Report,
): Promise<void> {
  if (args.dryRun || status === "failed" || status === "skipped") return;
  const waitMs = args.scheduled ? WAIT_MS : 0;
  try {
    if (embedder && args.scheduled) await knowledge.embed({ waitMs });
    await threads.index({ waitMs, afterActivity: true });
  } catch (error) {
    printWarning(`The dream is done, but search was not brought up to date. ${describeError(error).message}`);
  }
}
