import path from "node:path";
import type { Project, Report } from "@botholomew/dream";
import { redact } from "@botholomew/threads/redact";
import type { GlobalArgs } from "../commands/command.ts";
import { botholomewHome } from "../config/file.ts";
import { type Config, readConfig } from "../config/read.ts";
import { describeError } from "../errors.ts";
import { openLog } from "../logs/dream-log.ts";
import { findProject } from "../project-dir.ts";
import { describeEnding } from "../report/wording.ts";
import { capped, printWarning, safeLine } from "../terminal/output.ts";
import { postSummary } from "./webhook.ts";

const CHANGES_SHOWN = 5;
const LINE_WIDTH = 160;

/** Sends a summary if the dream changed something, saved changes for review, or failed. */
export async function deliverReport({ filesDir, name }: Project, config: Config, report: Report): Promise<void> {
  const { prompt_edits, stored, error } = report;
  const changes = [
    ...prompt_edits.map((edit): string => `edited the prompt ${edit.name}: ${edit.reason}`),
    ...stored.map(({ action, content }): string => `${action}: ${content}`),
  ].map((change): string => safeLine(`• ${change}`, LINE_WIDTH));
  if (changes.length === 0 && !error) return;
  const [verdict, ...nextSteps] = describeEnding(report);
  const outcome = [`Botholomew dreamed in ${name}. ${verdict}`, error?.message, error?.hint];
  await deliver(filesDir, config, [...outcome, ...capped(changes, CHANGES_SHOWN), ...nextSteps]);
}

/** Logs and delivers a failure that left no report, as when the store is down. A mistyped command is neither. */
export async function announceFailure(args: GlobalArgs & { dryRun?: boolean }, error: unknown): Promise<void> {
  const { code, message, hint, isUsage } = describeError(error);
  if (isUsage || code === "no_project") return;
  const reason = redact(message);
  const { dir, filesDir } = findProject(args);
  // When the project's config is what failed, the user's own still says where to deliver.
  const config = readConfigIfValid(filesDir) ?? readConfigIfValid(botholomewHome());
  openLog(filesDir, config?.log_level ?? "info").error(
    { status: "failed", error: code, reason },
    "dream could not start",
  );
  if (config && !args.dryRun)
    await deliver(filesDir, config, [`Botholomew could not dream in ${path.basename(dir)}.`, reason, hint]);
}

async function deliver(dir: string, config: Config, lines: (string | null | undefined)[]): Promise<void> {
  const summary = lines.flatMap((line) => (line ? safeLine(line, 2 * LINE_WIDTH) : [])).join("\n");
  const { webhook, command } = config.dream_delivery ?? {};
  const reasons = await Promise.all([
    webhook && postSummary(webhook, summary),
    command && (await import("./command.ts")).pipeSummary(command, summary),
  ]);
  for (const reason of reasons) {
    if (!reason) continue;
    printWarning(`The summary was not delivered: ${reason}. Check dream_delivery.`);
    openLog(dir, config.log_level).warn({ reason }, "delivery failed");
  }
}

function readConfigIfValid(dir: string): Config | null {
  try {
    return readConfig(dir);
  } catch {
    return null;
  }
}
