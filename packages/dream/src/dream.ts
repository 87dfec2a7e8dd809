import { applyPlan } from "./apply/apply.ts";
import { importSources } from "./apply/import-sources.ts";
import type { DreamOptions } from "./core/options.ts";
import type { Report, RunResult } from "./core/report.ts";
import { withCommonPreferences } from "./distill/common-preferences.ts";
import { distill } from "./distill/distill.ts";
import { stagePending } from "./distill/plan/restage.ts";
import { planRun } from "./distill/plan/run.ts";
import { readTakenBack, stageTakenBack } from "./distill/plan/taken-back.ts";
import { type RunSetting, withRun } from "./distill/with-run.ts";
import { localEngine } from "./engines/local/index.ts";
import type { Project } from "./project/open.ts";
import type { Run } from "./project/operation.ts";
import { withStaged } from "./project/staged-project.ts";
import { findDeadPaths } from "./recall/dead-paths.ts";
import { recall } from "./recall/recall.ts";
import type { Window } from "./recall/window.ts";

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
    const window = await recall(run, options);
    return "skip" in window ? { status: "skipped", reason: window.skip } : dreamOver(project, run, window, setting);
  });
}

export async function dreamOver(project: Project, run: Run, window: Window, setting: RunSetting): Promise<RunResult> {
  await setting.engine.ready?.();
  const distilled = await withStaged(run, async (staged) => {
    if (setting.review) await stagePending(staged);
    await stageTakenBack(staged, await readTakenBack(project));
    return distill(run, staged, window, setting.engine);
  });
  distilled.accepted = await withCommonPreferences(run, distilled.accepted);
  distilled.accepted.direct = setting.direct;
  const { plan, report } = await planRun(run, distilled, setting);
  if (plan) await applyPlan(project, plan, run);
  const dead_paths = setting.direct ? [] : await findDeadPaths(project.dir);
  return { dead_paths, since: window.since, unread_history: window.unreadHistory ?? null, ...report };
}
