import type { ImportSummary } from "@botholomew/knowledge";
import { mergeProject, type StoredProject } from "@botholomew/knowledge/internal";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import { planOf } from "../core/plan.ts";
import { markOf } from "../core/refusal.ts";
import { withFormerFiles } from "../forget/forget.ts";
import { planForget } from "../forget/plan.ts";
import { findTraces } from "../forget/traces.ts";
import { planMigration } from "../project/migrations/migrate.ts";
import type { Project } from "../project/open.ts";
import { beginOperation, type Operation } from "../project/operation.ts";
import { JOURNAL, readEverWaiting, readRefusals, UNFINISHED } from "../project/records.ts";
import { planRendering } from "../publish/render-files.ts";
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
  /** Also forget in the project what was forgotten in the copy. */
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
  await Promise.all([listPaths(copy), readRefusals(knowledge)]);
}

/**
 * Merges a prepared copy into a project, and returns warnings. What the project has forgotten is first forgotten in the
 * copy, so it never reaches the project's store or files. The store changes last and at once, so a kill loses nothing.
 */
export function mergeCopy(from: Located, to: Located, options: MergeOptions): Promise<string[]> {
  const [copy, project] = [from.project, to.project];
  const stored = ({ project: { id, name }, location }: Located): StoredProject => ({ id, name, location });
  return withLock(project, {}, async (operation) => {
    if (options.bothWays) await forgetAsIn(copy, project, await withFormerFiles(operation));
    await forgetAsIn(project, copy, beginOperation(copy, {}));
    options.copyFiles?.();
    const state = await mergeState(project.knowledge, copy.knowledge, options.summary.state);
    await mergeProject(stored(from), stored(to), state, options.summary);
    if (!to.isStandIn) await applyPlan(project, await planRendering(operation), operation);
    return [...operation.observer.warnings];
  });
}

/** Forgets in `project` each fact that was forgotten in `other`, unless it has been said again since. */
async function forgetAsIn(other: Project, project: Project, operation: Operation): Promise<void> {
  const forgotten = (await readRefusals(other.knowledge)).filter(({ why }) => why === "forgotten");
  for (const path of forgotten.length > 0 ? await listPaths(project) : []) {
    const mark = markOf(path);
    for (const refusal of forgotten.filter(({ marks }) => marks.includes(mark))) {
      const traces = await findTraces(project, path);
      if (!traces?.contents.some((content) => refusal.marks.includes(markOf(content)))) continue;
      const times = [
        ...traces.versions.flatMap(({ retired, as_of }) => (retired ? [] : as_of)),
        ...traces.citations.flatMap((citation) => ("said_at" in citation ? String(citation.said_at) : [])),
      ];
      if (times.every((time) => time <= refusal.as_of))
        await applyPlan(project, await planForget(operation, traces, refusal), operation);
    }
  }
}

/** The paths of all that is stored, waits, or was once proposed. */
async function listPaths({ knowledge }: Project): Promise<Set<string>> {
  const waiting = await readEverWaiting(knowledge);
  const all = [
    ...(await knowledge.list({ includeRetired: true })),
    ...waiting.flatMap((each) => (each.type === "suggestion" ? each.parts : [])),
    ...waiting.flatMap((each) => (each.type === "dream" ? each.items.map(({ change }) => change) : [])),
  ];
  return new Set(all.flatMap(({ logical_path }) => logical_path ?? []));
}
