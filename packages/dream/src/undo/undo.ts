import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import { DreamError } from "../core/errors.ts";
import { nameOf } from "../core/file-change.ts";
import type { ChangeOptions } from "../core/options.ts";
import { planOf, type Rename } from "../core/plan.ts";
import type { DreamRecord, Effects } from "../core/run.ts";
import type { Project } from "../project/open.ts";
import type { Operation } from "../project/operation.ts";
import { findRecord, HISTORY, readHistory, UNDOING } from "../project/records.ts";
import { planUndo } from "./plan.ts";

export interface UndoReport {
  id: string;
  /** `partial` if some target has changed since the dream. Undoing again retries only those. */
  status: "undone" | "partial";
  /** Logical paths and files. */
  restored: string[];
  refused: string[];
  warnings: string[];
}

export interface UndoOptions extends ChangeOptions {
  /** Called before the undo counts as reported. Until it does, undoing again finishes it, and takes back no other dream. */
  onReport?: (report: UndoReport) => void;
}

/**
 * Puts back what a dream changed: the latest one still standing, unless an id or a prefix of one is given. `extend`
 * does whatever else belongs to this undo, so that a retry covers that too.
 */
export function undoDream(
  project: Project,
  id?: string,
  options: UndoOptions = {},
  extend: (report: UndoReport) => Promise<UndoReport> = async (report) => report,
): Promise<UndoReport> {
  return withLock(project, options, async (operation) => {
    const history = await readHistory(project.knowledge);
    const newest = history[0]?.id ?? "";
    const undoing = await UNDOING.read(project.knowledge);
    // Once another dream has run, "the latest" means that one.
    const isRetry = id === undefined ? undoing?.newest === newest : id !== "" && undoing?.id.startsWith(id);
    const unreported = isRetry ? history.find((dream) => dream.id === undoing?.id) : undefined;
    if (unreported)
      operation.observer.warn("This finished an undo that was cut short. Run it again to take back another dream.");
    const record = unreported ?? (await chooseDream(project, history, id));
    const { restored, left } = unreported ? recallUndo(record) : await undo(project, operation, record, newest);
    const prompts = left.files.filter(({ role }) => role === "prompt");
    const refused = namesOf(left.entries, prompts, left.renames);
    const report = await extend({
      id: record.id,
      status: refused.length === 0 ? "undone" : "partial",
      restored: restored.filter((name) => !unreported || !refused.includes(name)),
      refused,
      warnings: [...operation.observer.warnings],
    });
    options.onReport?.(report);
    await applyPlan(project, planOf({ state: UNDOING.drop() }), operation);
    return report;
  });
}

interface Undone {
  restored: string[];
  left: Effects;
}

async function undo(project: Project, operation: Operation, record: DreamRecord, newest: string): Promise<Undone> {
  const { plan, left } = await planUndo(operation, record);
  await applyPlan(project, { ...plan, state: { ...plan.state, ...UNDOING.put({ id: record.id, newest }) } }, operation);
  return { restored: namesOf(plan.writes, plan.files, plan.renames), left };
}

function recallUndo({ stored, effects }: DreamRecord): Undone {
  return { restored: namesOf(stored, [], []), left: effects };
}

function namesOf(entries: { logical_path: string }[], files: Effects["files"], renames: Rename[]): string[] {
  return [...entries.map((entry) => entry.logical_path), ...files.map(nameOf), ...renames.map((move) => move.to)];
}

async function chooseDream({ knowledge }: Project, history: DreamRecord[], id?: string): Promise<DreamRecord> {
  const record =
    id === undefined ? history.find((dream) => !dream.undone_at) : await findRecord(knowledge, HISTORY, id);
  if (record && !record.undone_at) return record;
  const missing = id === undefined ? "There is no dream to undo." : `No dream ${id} changed anything.`;
  const message = record ? `Dream ${record.id} is already undone.` : missing;
  throw new DreamError("nothing_to_undo", message, {
    hint: "`botholomew dream diary` shows the dreams that can be undone.",
  });
}
