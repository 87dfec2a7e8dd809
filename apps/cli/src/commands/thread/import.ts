import { openThreads } from "@botholomew/threads";
import { type ImportReport, importThreads } from "@botholomew/threads/import";
import { whereabouts } from "../../project.ts";
import { findProject } from "../../project-dir.ts";
import { count, printResult, printWarning } from "../../terminal/output.ts";
import { QUIET_MS, startBar } from "../../terminal/progress-bar.ts";
import type { GlobalArgs } from "../command.ts";
import { renderImport } from "./import-report.ts";

export async function runImport(
  args: GlobalArgs & { source: ImportReport["source"]; path?: string; all?: boolean },
): Promise<void> {
  const found = findProject(args);
  // yargs reads a lone dash as an empty value.
  const path = args.path && args.path !== "-" ? args.path : undefined;
  const readsStdin = args.source === "messages" && path === undefined && !process.stdin.isTTY;
  const bar = startBar(QUIET_MS);
  const report = await importThreads(openThreads(found.filesDir), {
    source: args.source,
    ...whereabouts(found),
    path,
    input: readsStdin ? process.stdin : undefined,
    all: args.all,
    onProgress: ({ done, total }) => bar.show(`Reading ${count(total, "log")}`, done, total),
  }).finally(bar.clear);
  for (const { file, line, message, count: times } of report.problems) {
    const repeats = times > 1 ? ` (and ${times - 1} more like it)` : "";
    printWarning(`Skipped ${line === null ? "" : `line ${line} of `}${file}: ${message}${repeats}`);
  }
  printResult(args, report, (value: ImportReport): string => renderImport(value, found.dir));
}
