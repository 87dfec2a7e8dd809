import path from "node:path";
import type { Failure, Project, Report } from "@botholomew/dream";
import { redact } from "@botholomew/threads/redact";
import type { GlobalArgs } from "../commands/command.ts";
import { botholomewHome } from "../config/file.ts";
import { type Config, readConfig } from "../config/read.ts";
import { describeError } from "../errors.ts";
import { openDreamLog } from "../logs/dream-log.ts";
import { findProject } from "../project-dir.ts";
import { printWarning } from "../terminal/output.ts";
import { summariseFailure, summariseReport } from "./summary.ts";
import { postSummary } from "./webhook.ts";

export async function deliverReport({ filesDir, name }: Project, config: Config, report: Report): Promise<void> {
  const summary = summariseReport(name, report);
  if (summary) await deliver(filesDir, config, summary);
}

/** Logs and delivers a failure that left no report, as when the store is down. A mistyped command is neither. */
export async function announceFailure(args: GlobalArgs & { dryRun?: boolean }, error: unknown): Promise<void> {
  const { code, message, hint, isUsage } = describeError(error);
  if (isUsage || code === "no_project") return;
  const failure: Failure = { code, message: redact(message), hint };
  const { dir, filesDir } = findProject(args);
  // When the project's config is what failed, the user's own still says where to deliver.
  const config = readConfigIfValid(filesDir) ?? readConfigIfValid(botholomewHome());
  openDreamLog(filesDir, config?.log_level ?? "info").failedToStart(failure);
  if (config && !args.dryRun) await deliver(filesDir, config, summariseFailure(path.basename(dir), failure));
}

async function deliver(dir: string, config: Config, summary: string): Promise<void> {
  const { webhook, command } = config.dream_delivery ?? {};
  const reasons = await Promise.all([
    webhook && postSummary(webhook, summary),
    command && (await import("./command.ts")).pipeSummary(command, summary),
  ]);
  for (const reason of reasons) {
    if (!reason) continue;
    printWarning(`The summary was not delivered: ${reason}. Check dream_delivery.`);
    openDreamLog(dir, config.log_level).deliveryFailed(reason);
  }
}

function readConfigIfValid(dir: string): Config | null {
  try {
    return readConfig(dir);
  } catch {
    return null;
  }
}
