import { importSources } from "./apply/import-sources.ts";
import type { DreamOptions } from "./core/options.ts";
import type { Report } from "./core/report.ts";
import { dreamOver } from "./distill/dream-over.ts";
import { withRun } from "./distill/with-run.ts";
import { localEngine } from "./engines/local/index.ts";
import type { Project } from "./project/open.ts";
import { recall } from "./recall/recall.ts";

/**
 * Reviews recent threads, keeps what is worth keeping, and reports. The engine only proposes; code verifies and writes.
 * A dream that fails resolves too, with the status `failed`, unless not even its audit thread can be written.
 */
export function dream(project: Project, options: DreamOptions = {}): Promise<Report> {
  const queue = options.messages !== undefined || (options.mode ?? "consolidate") !== "consolidate";
  const setting = { ...options, engine: options.engine ?? localEngine(), queue };
  return withRun(project, setting, async (run) => {
    run.observer.phase("recall");
    await importSources(project, run, options);
    const window = await recall(run, setting);
    return "skip" in window ? { status: "skipped", reason: window.skip } : dreamOver(project, run, window, setting);
  });
}
