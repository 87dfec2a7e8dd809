import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import type { ChangeOptions } from "../core/options.ts";
import { planOf } from "../core/plan.ts";
import { dropAnswers } from "../distill/answers.ts";
import type { Project } from "../project/open.ts";
import { planRefusedLessons } from "../recall/refused-lessons.ts";
import { countsWithoutThread } from "./counts.ts";

/** Deletes a thread for good, and takes it and its quotes out of what dreams have counted. Entries that cite it stay. */
export function deleteThread(project: Project, id: string, options: ChangeOptions = {}): Promise<void> {
  return withLock(project, options, async (operation) => {
    const whole = await project.threads.resolve(id);
    const closing = {
      ...(await planRefusedLessons(project)),
      ...(await countsWithoutThread(project.knowledge, whole)),
      ...(await dropAnswers(project.knowledge)),
    };
    await applyPlan(project, planOf({ closing, scrub: Object.keys(closing).length > 0 }), operation);
    await project.threads.delete(whole);
  });
}
