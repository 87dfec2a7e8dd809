import { messageOf } from "@botholomew/base";
import { type DreamEvent, dream, type Mode, type Project, type Report } from "@botholomew/dream";
import { parseTime } from "@botholomew/threads";
import type { Config } from "../../config/read.ts";
import { announceFailure, deliverReport } from "../../delivery/deliver.ts";
import { chooseEngine, type EngineChoice } from "../../engine.ts";
import { logReport, openLog } from "../../logs/dream-log.ts";
import { windowOptions, withProject } from "../../project.ts";
import { explainIdle } from "../../report/idle.ts";
import { printReport, type ReportArgs } from "../../report/print.ts";
import { showProgress } from "../../report/progress.ts";
import { interruptibly } from "../../terminal/interrupt.ts";
import { printWarning, showStatus } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

export interface DreamFlags extends EngineChoice {
  since?: string;
  dryRun?: boolean;
  review?: boolean;
  mode?: Mode;
  scheduled?: boolean;
  leaveUnread?: boolean;
}

export type DreamArgs = GlobalArgs & DreamFlags & ReportArgs;

const EMBEDDING_MS = 120_000;

export async function dreamCommand(args: DreamArgs): Promise<void> {
  await withProject(args, async (project, config) => {
    const report = await interruptibly((signal) => runDream(project, config, args, signal));
    await concludeDream(project, config, args, await explainIdle(project, config, report));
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
  const log = openLog(project.filesDir, config.log_level);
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
      showProgress(event);
      if (event.type === "phase") log.debug({ phase: event.phase }, "phase");
    },
  }).finally(() => showStatus(""));
  logReport(log, report);
  return report;
}

/** Tells everyone how a dream went: the terminal, the calling process, and `dream_delivery`. */
export async function concludeDream(project: Project, config: Config, args: DreamArgs, report: Report): Promise<void> {
  printReport(args, report);
  if (!args.dryRun) await deliverReport(project, config, report);
}

/**
 * Hooks go by the index as it stands, so every dream brings it up to date. Nobody waits for a scheduled dream, so that
 * also makes the vectors that the day's searches would otherwise wait for.
 */
async function prepareSearch(
  { embedder, knowledge, threads }: Project,
  args: DreamArgs,
  { status }: Report,
): Promise<void> {
  if (args.dryRun || status === "failed" || status === "skipped") return;
  const waitMs = args.scheduled ? EMBEDDING_MS : 0;
  try {
    if (embedder && args.scheduled) await knowledge.embed({ waitMs });
    await threads.index({ waitMs, afterActivity: true });
  } catch (error) {
    printWarning(`The dream is done, but search was not brought up to date. ${messageOf(error)}`);
  }
}
