import type { ImportSummary } from "@botholomew/knowledge";
import { mergeProject, type StoredProject } from "@botholomew/knowledge/internal";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import { planOf } from "../core/plan.ts";
import { withFormerFiles } from "../forget/forget.ts";
import { hideForgotten } from "../forget/replays.ts";
import { planMigration } from "../project/migrations/migrate.ts";
import type { Project } from "../project/open.ts";
import { beginOperation } from "../project/operation.ts";
import { JOURNAL, readRefusals, UNFINISHED } from "../project/records.ts";
import { planRendering } from "../publish/render-files.ts";
import { deleteAsIn, forgetAsIn, listStatements } from "./erased.ts";
import { mergeState } from "./merge-state.ts";

/** A project and where its store is. */
export interface Located {
  project: Project;
  location: string;
  /** Its folder is not where its agent works, so nothing is published there. */
  isStandIn?: boolean;
}

export interface MergeOptions {
  /** What is merged is added to it. */
  summary: ImportSummary;
  /** Also forget in the project what was forgotten in the copy, and delete in each what was deleted in the other. */
  bothWays?: boolean;
  /** Called under the project's lock, once the copy's files hold nothing forgotten. */
  copyFiles?(): void;
}

/**
 * Readies a scratch copy of a project, which came from a backup or an export, and throws if a later release wrote it.
 * Only the store's part of a change that was under way is finished, since its files are another machine's.
 */
export async function prepareCopy(copy: Project): Promise<void> {
  const { knowledge } = copy;
  const { erase, amend, closing } = (await JOURNAL.read(knowledge)) ?? planOf({});
  await knowledge.commit({ erase, amend, state: { ...closing, ...JOURNAL.drop(), ...UNFINISHED.drop() } });
  await knowledge.commit({ state: (await planMigration(knowledge)) ?? {} });
  await Promise.all([listStatements(copy), readRefusals(knowledge)]);
}

/**
 * Merges a prepared copy into a project, and returns warnings. What the project has forgotten is first forgotten in the
 * copy, so it never reaches the project's store or files. The store changes last and at once, so a kill loses nothing.
 */
export async function mergeCopy(from: Located, to: Located, options: MergeOptions): Promise<string[]> {
  const [copy, project] = [from.project, to.project];
  const stored = ({ project: { id, name }, location }: Located): StoredProject => ({ id, name, location });
  if (options.bothWays) {
    await deleteAsIn(project, copy);
    await deleteAsIn(copy, project);
  }
  const warnings = await withLock(project, {}, async (operation) => {
    if (options.bothWays) await forgetAsIn(copy, project, await withFormerFiles(operation));
    await forgetAsIn(project, copy, beginOperation(copy, {}));
    options.copyFiles?.();
    const state = await mergeState(project.knowledge, copy.knowledge, options.summary.state);
    await mergeProject(stored(from), stored(to), state, options.summary);
    if (!to.isStandIn) await applyPlan(project, await planRendering(operation), operation);
    return [...operation.observer.warnings];
  });
  await hideForgotten(project);
  return warnings;
}
