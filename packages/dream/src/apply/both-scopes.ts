import type { Journal, Plan } from "../core/plan.ts";
import type { Project } from "../project/open.ts";
import { beginOperation, type Operation, waitForLock } from "../project/operation.ts";
import { JOURNAL } from "../project/records.ts";

interface Writer {
  applyPlan(project: Project, plan: Plan, operation: Operation): Promise<void>;
  finishJournal(project: Project, journal: Journal, operation: Operation): Promise<void>;
}

/**
 * Two stores cannot commit together. The one that gains entries goes first, so a crash between the two can leave a
 * fact in both scopes, and never in neither.
 */
export async function applyInBothScopes(
  project: Project,
  { user: usersPlan, ...plan }: Plan,
  operation: Operation,
  { applyPlan, finishJournal }: Writer,
): Promise<void> {
  const user = await project.user?.open();
  if (!user || !usersPlan) return applyPlan(project, plan, operation);
  const inUser = { ...beginOperation(user, {}), observer: operation.observer };
  const userGains = usersPlan.writes.some((write) => !write.retired);
  const release = await waitForLock(user, operation.observer);
  try {
    const journal = await JOURNAL.read(user.knowledge);
    if (journal) await finishJournal(user, journal, inUser);
    if (userGains) await applyPlan(user, usersPlan, inUser);
    await applyPlan(project, plan, operation);
    if (!userGains) await applyPlan(user, usersPlan, inUser);
  } finally {
    await release();
  }
}
