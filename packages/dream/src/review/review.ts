import { messageOf } from "@botholomew/base";
import { v7 as uuidv7 } from "uuid";
import { applyPlan, recordFinalRun } from "../apply/apply.ts";
import { writeTeamFiles } from "../apply/team-files.ts";
import { withLock } from "../apply/with-lock.ts";
import type { ChangeOptions } from "../core/options.ts";
import { withRecords } from "../guards/summary.ts";
import type { Project } from "../project/open.ts";
import { teamFileOf } from "../project/team/files.ts";
import { shareEntries } from "../remember/share.ts";
import { planReview } from "./plan.ts";
import { readReviewables } from "./reviewables.ts";
import type { ReviewChoice, ReviewItem, ReviewReport } from "./types.ts";

/** All that waits for a person: the items of pending plans, then guards and suggestions. `all` adds what is stored. */
export async function listReview(project: Project, options: { all?: boolean } = {}): Promise<ReviewItem[]> {
  const items = (await readReviewables(project, options.all ?? false)).map(({ item }) => item);
  const waiting = items.flatMap(({ guard }) => guard ?? []);
  const guards = await withRecords(project, waiting);
  return items.map((item) => (item.guard ? { ...item, guard: guards.shift() } : item));
}

/**
 * Carries out a person's choices about items from `listReview` or `listSuggestions`, and publishes at once. It is no
 * dream, but one `undoDream` takes it all back. A choice that cannot be carried out does not stop the others.
 */
export function applyReview(
  project: Project,
  choices: ReviewChoice[],
  options: ChangeOptions = {},
): Promise<ReviewReport> {
  return withLock(project, options, async (operation) => {
    const { plan, report, teamWrites = [] } = await planReview(operation, uuidv7(), choices);
    writeTeamFiles(project.teamDir ?? "", teamWrites);
    report.files.push(...teamWrites.map(([path]) => teamFileOf(path)));
    if (plan) await applyPlan(project, plan, operation);
    for (const { id, logical_path } of report.kept) {
      if (!logical_path || !choices.some((choice) => choice.id === id && "share" in choice && choice.share)) continue;
      await shareEntries(project, operation, [logical_path]).then(
        (shared) => report.files.push(...shared.map(({ file }) => file)),
        (error: unknown) => report.refused.push({ id, detail: `It was kept. ${messageOf(error)}` }),
      );
    }
    if (!plan) await recordFinalRun(project, "share", report.files.length);
    return { ...report, warnings: [...operation.observer.warnings] };
  });
}
