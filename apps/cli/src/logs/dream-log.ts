import path from "node:path";
import { messageOf } from "@botholomew/base";
import type { DreamEvent, Failure, Report } from "@botholomew/dream";
import pino, { type Logger } from "pino";
import type { Config } from "../config/read.ts";
import { printWarning } from "../terminal/output.ts";
import { appendLine } from "./append-line.ts";

/**
 * What is logged of a dream: ids, codes and counts. `knowledge forget` does not reach the logs, so they never hold a
 * fact's text, quote or path, nor a message that might. The audit thread has those.
 */
export interface DreamLog {
  event(event: DreamEvent): void;
  report(report: Report): void;
  /** It failed before it had read anything, or had an audit thread. */
  failedToStart(failure: Failure): void;
  deliveryFailed(reason: string): void;
}

export function openDreamLog(dir: string, level: Config["log_level"]): DreamLog {
  const log = openLog(dir, level);
  return {
    event(event: DreamEvent): void {
      if (event.type === "phase") log.debug({ phase: event.phase }, "phase");
    },
    report(report: Report): void {
      const needsALook = report.status === "partial" || report.warnings.length > 0;
      log[report.error ? "error" : needsALook ? "warn" : "info"](summarise(report), "dream finished");
    },
    failedToStart({ code, message }: Failure): void {
      log.error({ status: "failed", error: code, reason: message }, "dream could not start");
    },
    deliveryFailed(reason: string): void {
      log.warn({ reason }, "delivery failed");
    },
  };
}

function summarise(report: Report): object {
  const { id, status, engine, mode, reviewed, owed, usage } = report;
  return {
    id,
    status,
    engine,
    mode,
    reviewed,
    owed,
    usage,
    duration_ms: Date.parse(report.finished_at) - Date.parse(report.started_at),
    stored: report.stored.length,
    prompt_edits: report.prompt_edits.length,
    rejected: report.rejected.length,
    warnings: report.warnings.length,
    reason: status === "skipped" ? report.reason : undefined,
    error: report.error?.code,
  };
}

/** JSON lines in `logs/botholomew.log`. A log that cannot be written is one warning, and never fails the work. */
function openLog(dir: string, level: Config["log_level"]): Logger {
  const file = path.join(dir, "logs", "botholomew.log");
  let isBroken = false;
  const write = (line: string): void => {
    try {
      if (!isBroken) appendLine(file, line);
    } catch (error) {
      isBroken = true;
      printWarning(`Cannot write ${file} (${messageOf(error)}).`);
    }
  };
  return pino({ level, base: { format: 1, pid: process.pid }, timestamp: pino.stdTimeFunctions.isoTime }, { write });
}
