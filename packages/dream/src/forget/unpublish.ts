import path from "node:path";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import type { Project } from "../project/open.ts";
import { withStaged } from "../project/staged-project.ts";
import { stageFacts } from "../publish/publish.ts";
import { keepCopies } from "../publish/worktrees.ts";

/** Takes this store's lines out of one of its published files, given in full, and returns the warnings. No entry changes. */
export function unpublish(project: Project, file: string): Promise<string[]> {
  return withLock(project, {}, async (operation) => {
    const target = (await keepCopies(operation, "all")).find((each) => path.resolve(project.dir, each.path) === file);
    const warn = (): void => operation.observer.warn(`Our lines in ${file} were edited, so delete them by hand.`);
    const plan = await withStaged(operation, async (staged) => {
      if (target) await stageFacts(staged, target, [], warn);
      return staged.toPlan();
    });
    await applyPlan(project, plan, operation);
    return [...operation.observer.warnings];
  });
}
