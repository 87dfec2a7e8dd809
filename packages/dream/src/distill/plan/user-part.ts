import { type AcceptedChanges, NO_PROGRESS } from "../../core/accepted.ts";
import { type EntryChange, type EntryItem, entryItems, type Item } from "../../core/changes.ts";
import type { Plan } from "../../core/plan.ts";
import type { Report } from "../../core/report.ts";
import { isUsers } from "../../core/scope.ts";
import { type Operation, operationIn } from "../../project/operation.ts";
import { isAnothers } from "../../project/user-memory.ts";

interface Planned {
  plan: Plan;
  report: Pick<Report, "stored" | "files" | "rejected">;
  changes: boolean;
}

/**
 * Plans what a dream changes in the user's memory, as a dream of its own there with the same id. The project's diary,
 * reflection and history, which others may read, are told nothing of it.
 */
export async function planUserPart(
  operation: Operation,
  accepted: AcceptedChanges,
  chosen: Item[],
  planDream: (operation: Operation, accepted: AcceptedChanges) => Promise<Planned>,
): Promise<Planned | null> {
  const { project, observer } = operation;
  const items: EntryItem[] = [];
  for (const item of entryItems(chosen).filter(({ change }) => isUsers(change))) {
    if (project.user && !(await isAnothers(project, item.change))) items.push(item);
    else observer.warn(`${item.change.logical_path} is for another person's own memory, and was not stored.`);
  }
  const user = await (items.length > 0 ? project.user?.open() : project.user?.find());
  if (!user) return null;
  // A path's first write says what was stored when it was verified.
  const writes = entryItems(accepted.items)
    .filter((item) => isUsers(item.change))
    .flatMap((item) => item.writes);
  const { id, started_at, engine, reviewed } = accepted;
  const { plan, report, changes } = await planDream(operationIn(user, operation), {
    ...{ id, started_at, engine, reviewed, mode: "consolidate", themes: [], direct: true },
    items: items.map((item): EntryItem => ({ ...item, change: { ...item.change, scope: undefined } })),
    versions: writes.reverse().map((write) => [write.logical_path, write.expected_version]),
    progress: NO_PROGRESS,
    candidates: null,
  });
  const stored = report.stored.map((change): EntryChange => ({ ...change, scope: "user" }));
  return { plan, changes, report: { ...report, stored } };
}

/** Joins the user's part to the project's, in the plan and in what the person is told. */
export function withUserPart<T extends Planned>(own: T, users: Planned | null): T {
  if (!users) return own;
  const { stored, files, rejected } = users.report;
  return {
    ...own,
    plan: users.changes ? { ...own.plan, user: users.plan } : own.plan,
    report: {
      ...own.report,
      stored: [...own.report.stored, ...stored],
      files: [...own.report.files, ...files],
      rejected: [...own.report.rejected, ...rejected],
    },
  };
}
