import { applyPlan } from "../apply/apply.ts";
import { onWholeProject } from "../apply/with-lock.ts";
import type { RunResult } from "../core/report.ts";
import { planLeftForModel } from "../project/left-for-model.ts";
import type { Project } from "../project/open.ts";
import type { DreamOperation } from "../project/operation.ts";
import { withStaged } from "../project/staged-project.ts";
import { findDeadPaths } from "../recall/dead-paths.ts";
import type { Window } from "../recall/window.ts";
import { dropAnswers, SavedAnswers } from "./answers.ts";
import { withCommonPreferences } from "./common-preferences.ts";
import { distill } from "./distill.ts";
import { stagePending } from "./plan/restage.ts";
import { planRun } from "./plan/run.ts";
import { stageTakenBack, takenBackIn } from "./plan/taken-back.ts";
import type { RunSetting } from "./with-run.ts";

export async function dreamOver(
  project: Project,
  run: DreamOperation,
  window: Window,
  setting: RunSetting,
): Promise<RunResult> {
  await setting.engine.ready?.();
  // The local engine costs nothing, an answer from outside is in hand, and a caller's own messages are written nowhere.
  const isPaid = setting.engine.name !== "local" && !window.progress;
  const saved = isPaid ? new SavedAnswers(project, run, setting.engine, setting.dryRun === true) : undefined;
  const takenBack = takenBackIn(window.activity ?? (await project.threads.activity()));
  const distilled = await withStaged(run, async (staged) => {
    if (setting.review) await stagePending(staged);
    await stageTakenBack(staged, takenBack);
    return distill(run, staged, window, setting, saved);
  });
  distilled.accepted = await withCommonPreferences(run, distilled.accepted);
  const conclude = async (): Promise<RunResult> => {
    // While an engine works, an import may withdraw more. A dream with nothing to read need not look again.
    const isIdle = run.mode === "consolidate" && !window.answered && distilled.accepted.reviewed.messages === 0;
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
