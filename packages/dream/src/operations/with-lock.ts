import { applyPlan, finishJournal } from "../apply/apply.ts";
import type { ChangeOptions } from "../domain/options.ts";
import { planForget } from "../plan/forget.ts";
import { findTraces } from "../plan/forget-traces.ts";
import type { Project } from "../project/open.ts";
import { beginOperation, type Operation, waitForLock } from "../project/operation.ts";
import { FORGETTING, JOURNAL } from "../project/records.ts";

/** Runs `change` alone, on a project with nothing half done. */
export async function withLock<T>(
  project: Project,
  options: ChangeOptions,
  change: (operation: Operation) => Promise<T>,
): Promise<T> {
  const operation = beginOperation(project, options);
  const release = await waitForLock(project, operation.observer);
  return recover(project, operation)
    .then(() => change(operation))
    .finally(release);
}

/** Completes whatever a process that died left half done. Call it holding the lock. */
export async function recover(project: Project, operation: Operation): Promise<void> {
  const journal = await JOURNAL.read(project.knowledge);
  if (journal) {
    await finishJournal(project, journal, operation);
    operation.observer.warn("An earlier change had been cut short. It is now complete.");
  }
  const forgetting = await FORGETTING.read(project.knowledge);
  const traces = forgetting && (await findTraces(project, forgetting));
  if (traces) await applyPlan(project, await planForget(operation, traces), operation);
}
