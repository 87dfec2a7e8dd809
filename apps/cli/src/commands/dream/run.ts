import { type DreamEvent, dream, type Mode, type Project, type Report } from "@botholomew/dream";
import { parseTime } from "@botholomew/threads";
import type { Config } from "../../config/read.ts";
import { announceFailure, deliverReport } from "../../delivery/deliver.ts";
import { chooseEngine, type EngineChoice } from "../../engine.ts";
import { describeError } from "../../errors.ts";
import { openDreamLog } from "../../logs/dream-log.ts";
import { windowOptions, withProject } from "../../project.ts";
import { printReport, type ReportArgs } from "../../report/print.ts";
import { startProgress } from "../../report/progress.ts";
import { interruptibly } from "../../terminal/interrupt.ts";
import { printWarning } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

export interface DreamFlags extends EngineChoice {
  since?: string;
  dryRun?: boolean;
  review?: boolean;
  mode?: Mode;
  scheduled?: boolean;
  leaveUnread?: boolean;
}

const EMBEDDING_MS = 120_000;

export async function dreamCommand(args: GlobalArgs & DreamFlags & ReportArgs): Promise<void> {
  await withProject(args, async (project, config) => {
    const report = await interruptibly((signal) => runDream(project, config, args, signal));
    await concludeDream(project, config, args, report);
    await prepareSearch(project, args, report);
  }).catch(async (error: unknown): Promise<never> => {
    await announceFailure(args, error);
    throw error;
  });
}

/** A dream as the config and flags describe it, with its progress shown. Chat's `/dream` comes here too. */
export async function runDream(
  project: Project,
  config: Config,
  flags: DreamFlags,
  signal: AbortSignal,
): Promise<Report> {
  const since = flags.since === undefined ? undefined : parseTime(flags.since);
  const engine = await chooseEngine(project, config, flags);
  const progress = startProgress();
  const log = openDreamLog(project.filesDir, config.log_level);
  const report = await dream(project, {
    ...windowOptions(project, config),
    engine,
    since,
    mode: flags.mode ?? config.dream_mode,
    dryRun: flags.dryRun,
    leaveUnread: flags.leaveUnread,
    review: flags.review ?? config.dream_review,
    scheduled: flags.scheduled
      ? { enabled: config.dream_enabled, quietMinutes: config.dream_quiet_minutes }
      : undefined,
    signal,
    onEvent(event: DreamEvent): void {
      progress.show(event);
      log.event(event);
    },
  }).finally(progress.clear);
  log.report(report);
  return report;
}

/** Tells everyone how a dream went: the terminal, the calling process, and `dream_delivery`. */
export async function concludeDream(
  project: Project,
  config: Config,
  args: ReportArgs & { dryRun?: boolean },
  report: Report,
): Promise<void> {
  printReport(args, report);
  if (report.status === "failed") process.exitCode = 1;
  if (!args.dryRun) await deliverReport(project, config, report);
}

/**
 * Hooks go by the index as it stands, so every dream brings it up to date. Nobody waits for a scheduled dream, so that
 * also makes the vectors that the day's searches would otherwise wait for.
 */
async function prepareSearch(
  { embedder, knowledge, threads }: Project,
  args: GlobalArgs & { scheduled?: boolean; dryRun?: boolean },
  { status }: Report,
): Promise<void> {
  if (args.dryRun || status === "failed" || status === "skipped") return;
  const waitMs = args.scheduled ? EMBEDDING_MS : 0;
  try {
    if (embedder && args.scheduled) await knowledge.embed({ waitMs });
    await threads.index({ waitMs, afterActivity: true });
  } catch (error) {
    printWarning(`The dream is done, but search was not brought up to date. ${describeError(error).message}`);
  }
}
