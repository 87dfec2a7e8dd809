import { applyPlan } from "../apply/apply.ts";
import { onWholeProject } from "../apply/with-lock.ts";
import type { RunResult } from "../core/report.ts";
import { planLeftForModel } from "../project/left-for-model.ts";
import type { Project } from "../project/open.ts";
import type { DreamOperation } from "../project/operation.ts";
import { withStaged } from "../project/staged-project.ts";
import { findDeadPaths } from "../recall/dead-paths.ts";
import type { Window } from "../recall/window.ts";
import { dropAnswers, openAnswers } from "./answers.ts";
import { nothingDistilled } from "./distilled.ts";
import { planRun } from "./plan/run.ts";
import { takenBackIn } from "./plan/taken-back.ts";
import type { RunSetting } from "./with-run.ts";

export async function dreamOver(
  project: Project,
  run: DreamOperation,
  window: Window,
  setting: RunSetting,
): Promise<RunResult> {
  const { engine } = setting;
  await engine.ready?.();
  const takenBack = takenBackIn(window.activity ?? (await project.threads.activity()));
  const isIdle = window.threads.length === 0 && !window.answered && run.mode !== "organize";
  const distilled = isIdle
    ? nothingDistilled(run, window, engine)
    : await withStaged(run, async (staged) => {
        // The local engine costs nothing, an answer from outside is in hand, and a caller's own messages are written nowhere.
        const saved = engine.name !== "local" && !window.progress ? await openAnswers(project, run, engine) : undefined;
        return (await import("./distill.ts")).distill(run, staged, window, setting, takenBack, saved);
      });
  const conclude = async (): Promise<RunResult> => {
    // While an engine works, an import may withdraw more. A dream with nothing to read need not look again.
    const { plan, report } = await planRun(run, distilled, setting, isIdle ? takenBack : undefined);
    if (plan && !window.progress && !setting.leaveUnread)
      Object.assign(plan.closing, await dropAnswers(project.knowledge));
    const left = await planLeftForModel(project.knowledge, distilled.accepted.progress.read, setting);
    if (plan) await applyPlan(project, { ...plan, closing: { ...plan.closing, ...left } }, run);
    return report;
  };
  // What was remembered while the engine worked is in the store by now, and the plan is made against that.
  const report = await (setting.dryRun ? conclude() : onWholeProject(project, run, conclude));
  const dead_paths = await findDeadPaths(project.dir);
  const { contradictions } = distilled;
  return { dead_paths, contradictions, since: window.since, unread_history: window.unreadHistory ?? null, ...report };
}
