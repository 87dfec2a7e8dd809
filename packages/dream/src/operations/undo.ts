import { applyPlan } from "../apply/apply.ts";
import { DreamError } from "../domain/errors.ts";
import { nameOf } from "../domain/file-change.ts";
import type { DreamRecord, Effects } from "../domain/history.ts";
import type { ChangeOptions } from "../domain/options.ts";
import type { Rename } from "../domain/plan.ts";
import { planUndo } from "../plan/undo.ts";
import type { Project } from "../project/open.ts";
import { findRecord, HISTORY, readHistory } from "../project/records.ts";
import { withLock } from "./with-lock.ts";

export interface UndoReport {
  id: string;
  /** `partial` if some target has changed since the dream. Undoing again retries only those. */
  status: "undone" | "partial";
  /** Logical paths and files. */
  restored: string[];
  refused: string[];
  warnings: string[];
}

/** Puts back what a dream changed: the latest one still standing, unless an id or a prefix of one is given. */
export function undoDream(project: Project, id?: string, options: ChangeOptions = {}): Promise<UndoReport> {
  return withLock(project, options, async (operation) => {
    const record = await chooseDream(project, id);
    const { plan, left } = await planUndo(operation, record);
    await applyPlan(project, plan, operation);
    const refused = namesOf(
      left.entries,
      left.files.filter(({ role }) => role === "prompt"),
      left.renames,
    );
    return {
      id: record.id,
      status: refused.length === 0 ? "undone" : "partial",
      restored: namesOf(plan.writes, plan.files, plan.renames),
      refused,
      warnings: [...operation.observer.warnings],
    };
  });
}

function namesOf(entries: { logical_path: string }[], files: Effects["files"], renames: Rename[]): string[] {
  return [...entries.map((entry) => entry.logical_path), ...files.map(nameOf), ...renames.map((move) => move.to)];
}

async function chooseDream({ knowledge }: Project, id: string | undefined): Promise<DreamRecord> {
  const record =
    id === undefined
      ? (await readHistory(knowledge)).find((dream) => !dream.undone_at)
      : await findRecord(knowledge, HISTORY, id);
  if (record && !record.undone_at) return record;
  const missing = id === undefined ? "There is no dream to undo." : `No dream ${id} changed anything.`;
  const message = record ? `Dream ${record.id} is already undone.` : missing;
  throw new DreamError("nothing_to_undo", message, {
    hint: "`botholomew dream diary` shows the dreams that can be undone.",
  });
}
