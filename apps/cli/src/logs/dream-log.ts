import path from "node:path";
import { messageOf } from "@botholomew/base";
import type { Report } from "@botholomew/dream";
import pino, { type Logger } from "pino";
import type { Config } from "../config/read.ts";
import { printWarning } from "../terminal/output.ts";
import { appendLine } from "./append-line.ts";

/**
 * JSON lines in `logs/botholomew.log`. A log that cannot be written is one warning, and never fails the work.
 * `knowledge forget` does not reach the logs, so they take only ids, codes and counts: never a fact's text, quote or
 * path, nor a message that might hold one. The audit thread has those.
 */
export function openLog(dir: string, level: Config["log_level"]): Logger {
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

export function logReport(log: Logger, report: Report): void {
  const { id, status, engine, mode, reviewed, owed, usage, warnings, error } = report;
  const figures = {
    duration_ms: Date.parse(report.finished_at) - Date.parse(report.started_at),
    stored: report.stored.length,
    prompt_edits: report.prompt_edits.length,
    rejected: report.rejected.length,
    warnings: warnings.length,
    reason: status === "skipped" ? report.reason : undefined,
    error: error?.code,
  };
  const level = error ? "error" : status === "partial" || warnings.length > 0 ? "warn" : "info";
  log[level]({ id, status, engine, mode, reviewed, owed, usage, ...figures }, "dream finished");
}
