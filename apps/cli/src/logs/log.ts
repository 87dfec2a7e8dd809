import path from "node:path";
import { messageOf } from "@botholomew/base";
import pino, { type Logger } from "pino";
import type { Config } from "../config/read.ts";
import { printWarning } from "../terminal/output.ts";
import { appendLine } from "./append-line.ts";

/** JSON lines in `logs/botholomew.log`. A log that cannot be written is one warning, and never fails the work. */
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
