import { applyPlan, closeAudit, openAudit } from "../apply/apply.ts";
import { onWholeProject } from "../apply/with-lock.ts";
import type { Engine } from "../core/engine.ts";
import type { RunOptions, WindowOptions } from "../core/options.ts";
import { planOf } from "../core/plan.ts";
import { NO_MESSAGES } from "../core/ranges.ts";
import { blankReport, failureOf, type Report, type RunResult } from "../core/report.ts";
import { blankRun, type RunHead, UNFINISHED_RUN } from "../core/run.ts";
import type { Project } from "../project/open.ts";
import { beginDream, beginOperation, type DreamOperation, keptFiles, waitForLock } from "../project/operation.ts";
import { JOURNAL, RUNS } from "../project/records.ts";
import { readTarget } from "../project/targets.ts";
import { readTeam } from "../project/team/team.ts";
import { planRefusedLessons } from "../recall/refused-lessons.ts";
import { renderAudit } from "../report/audit.ts";
import { planRunSummary } from "./plan/run.ts";

export interface RunSetting extends RunOptions, Pick<WindowOptions, "mode" | "patternDays"> {
  engine: Engine;
  /** Wait for a running dream to end, where by default this one is skipped. */
  queue: boolean;
}

type Work = (run: DreamOperation) => Promise<RunResult>;

/** Gives `work` an audit thread, the project's lock and a whole project, and reports on it whatever happens. */
export async function withRun(project: Project, setting: RunSetting, work: Work): Promise<Report> {
  const start = project.now();
  const id = await openAudit(project, start);
  const run = beginDream(beginOperation(project, setting), id, start, setting);
  const { observer, mode, startedAt: started_at } = run;
  const failed = (error: unknown): RunResult => ({ status: "failed", error: failureOf(error, observer.signal) });
  // The store takes writes in turn, so the dream's own record, which comes later, replaces this one.
  run.onSpend = (): void => {
    const head: RunHead = { id, kind: "dream", engine: setting.engine.name, mode, started_at, reviewed: NO_MESSAGES };
    const state = RUNS.put(blankRun(head, { status: "partial", reason: UNFINISHED_RUN, usage: run.usage }), id);
    applyPlan(project, planOf({ state }), run).catch((): void => undefined);
  };
  const lock = setting.queue ? waitForLock(project, observer) : project.knowledge.tryLock();
  const skipped: RunResult = { status: "skipped", reason: "Another dream is running in this project." };
  try {
    const result = await lock
      .then((held) => (held ? onCheckedProject(project, run, setting, work) : skipped))
      .catch(failed);
    observer.phase("report");
    const blank = blankReport({ id, mode, started_at, engine: setting.engine.name }, project.now().toISOString());
    const report: Report = { ...blank, ...result, usage: run.usage, warnings: [...observer.warnings] };
    const noteFailure = (error: unknown): Report => Object.assign(report, report.error ? {} : failed(error));
    await planRunSummary(project, report)
      .then((plan) => applyPlan(project, plan, run))
      .catch(noteFailure);
    await closeAudit(project, id, renderAudit(report)).catch(noteFailure);
    return report;
  } finally {
    // The figures go into the record that an undo or a review changes, so the lock is held until they are written.
    await lock.then(
      (release) => release?.(),
      () => undefined,
    );
  }
}

async function onCheckedProject(
  project: Project,
  run: DreamOperation,
  setting: RunSetting,
  work: Work,
): Promise<RunResult> {
  // A file that cannot be kept should fail the dream before an engine is paid.
  const check = (): Promise<unknown> => Promise.all(keptFiles(run).map((target) => readTarget(project.dir, target)));
  const prepare = async (): Promise<void> => {
    await check();
    const state = await planRefusedLessons(project);
    if (state) await applyPlan(project, planOf({ state }), run);
  };
  await (setting.dryRun ? check() : onWholeProject(project, run, prepare));
  if (setting.dryRun && (await JOURNAL.read(project.knowledge)))
    run.observer.warn("An earlier dream was cut short. The next real dream completes it.");
  for (const problem of (await readTeam(project)).problems) run.observer.warn(problem);
  return work(run);
}
