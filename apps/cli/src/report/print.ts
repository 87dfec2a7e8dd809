import type { Report } from "@botholomew/dream";
import { printError } from "../errors.ts";
import { printResult, printWarning } from "../terminal/output.ts";
import { renderMarkdownReport } from "./markdown.ts";
import { renderReport } from "./terminal.ts";

export interface ReportArgs {
  json?: boolean;
  format?: "text" | "markdown";
}

/** The report goes to stdout, and its warnings and error to stderr. A failure sets the exit code. */
export function printReport(args: ReportArgs, report: Report): void {
  for (const warning of report.warnings) printWarning(warning);
  printResult(args, report, args.format === "markdown" ? renderMarkdownReport : renderReport);
  if (report.error) printError(report.error);
  if (report.status === "failed") process.exitCode = 1;
}
