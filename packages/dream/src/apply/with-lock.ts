import type { ChangeOptions } from "../core/options.ts";
import type { Project } from "../project/open.ts";
import { beginOperation, type Operation, waitForLock } from "../project/operation.ts";
import { planRendering } from "../publish/render-files.ts";
import { applyPlan, finishLeftHere, prepareStore } from "./apply.ts";
import { isCheckout } from "./checkout.ts";

/** In each round at least one of the projects that share a file gets its write in. */
const MOST_ROUNDS = 20;

/** Runs `change` alone, on a project with nothing half done. */
export async function withLock<T>(
  project: Project,
  options: ChangeOptions,
  change: (operation: Operation) => Promise<T>,
): Promise<T> {
  const operation = beginOperation(project, options);
  const release = await waitForLock(project, operation.observer);
  return onWholeProject(project, operation, () => change(operation)).finally(release);
}

/** Runs `work` after whatever a process that died left half done, and leaves the files in step. It holds the write lock. */
export async function onWholeProject<T>(project: Project, operation: Operation, work: () => Promise<T>): Promise<T> {
  const release = await waitForLock(project, operation.observer, "write");
  try {
    operation.outdated = new Set();
    await recover(project, operation);
    const result = await work();
    await renderOutdated(project, operation);
    return result;
  } finally {
    await release();
  }
}

async function recover(project: Project, operation: Operation): Promise<void> {
  const wasLeft = await finishLeftHere(project, operation);
  const journal = await prepareStore(project, operation);
  if (journal && !isCheckout(journal.checkout, project.dir))
    operation.observer.warn(`A change in ${journal.checkout?.dir} was cut short. The next dream there completes it.`);
  else if (journal || wasLeft) operation.observer.warn("An earlier change had been cut short. It is now complete.");
  if (journal || wasLeft) await applyPlan(project, await planRendering(operation), operation);
}

/** A person, or another project that publishes to the same file, may change it between planning and writing. */
async function renderOutdated(project: Project, operation: Operation): Promise<void> {
  const { outdated = new Set(), observer } = operation;
  for (let round = 0; outdated.size > 0 && round < MOST_ROUNDS; round++) {
    outdated.clear();
    await applyPlan(project, await planRendering(operation), operation);
  }
  for (const file of outdated) observer.warn(`${file} changed while a dream was writing it, and was left as it is.`);
}
