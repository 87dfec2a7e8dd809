import { v7 as uuidv7 } from "uuid";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import { isCurrent } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import { nameOf } from "../core/file-change.ts";
import type { ChangeOptions } from "../core/options.ts";
import type { Scope } from "../core/scope.ts";
import { wording } from "../core/text.ts";
import { type ForgetReport, forget as forgetIn } from "../forget/forget.ts";
import type { Project } from "../project/open.ts";
import { beginOperation } from "../project/operation.ts";
import { HISTORY, UNDOING } from "../project/records.ts";
import { scopeOf } from "../project/scoped-knowledge.ts";
import { type UndoOptions, type UndoReport, undoDream as undoIn } from "../undo/undo.ts";
import { planScopeMove } from "./move-scope.ts";

export interface MoveReport {
  /** For `undoDream`, which takes the move back in both scopes. */
  id: string;
  files: string[];
  warnings: string[];
}

/** Moves entries, with their evidence, from the other scope into `to`. */
export function moveToScope(
  project: Project,
  paths: string[],
  to: Scope,
  options: ChangeOptions = {},
): Promise<MoveReport> {
  return withLock(project, options, async (operation) => {
    if (!project.user) {
      const hint = "Give openProject the option `user`.";
      throw new DreamError("invalid_option", "This project was opened without a user's memory.", { hint });
    }
    const { observer } = operation;
    const user = { ...beginOperation(await project.user.open(), {}), observer };
    const id = uuidv7();
    const plan = await planScopeMove({ project: operation, user }, { id, paths, to });
    await applyPlan(project, plan, operation);
    return { id, files: [...plan.files, ...(plan.user?.files ?? [])].map(nameOf), warnings: [...observer.warnings] };
  });
}

/** Puts back what a dream changed: the latest one still standing, unless an id or a prefix of one is given. */
export async function undoDream(project: Project, id?: string, options: UndoOptions = {}): Promise<UndoReport> {
  const user = await project.user?.find();
  const { signal, onEvent, onReport } = options;
  const withUsersPart = async (own: UndoReport): Promise<UndoReport> => {
    const record = user ? await HISTORY.read(user.knowledge, own.id) : undefined;
    if (!user || !record || (record.undone_at && (await UNDOING.read(user.knowledge))?.id !== own.id)) return own;
    const users = await undoIn(user, own.id, { signal, onEvent });
    return {
      ...own,
      status: users.status === "undone" ? own.status : users.status,
      restored: union(own.restored, users.restored),
      refused: union(own.refused, users.refused),
      warnings: union(own.warnings, users.warnings),
    };
  };
  return undoIn(project, id, options, withUsersPart).catch(async (error: unknown) => {
    // The project's part may be done while the user's was refused.
    if (user && id && (await HISTORY.list(user.knowledge, id)).size > 0 && isCode(error, "nothing_to_undo"))
      return undoIn(user, id, { signal, onEvent, onReport });
    throw error;
  });
}

/**
 * Erases a fact for good, from everywhere that a dream put it: in the scope that its path means, and in the other if it
 * was moved from there. The threads in which it was said are left.
 */
export async function forget(
  project: Project,
  logicalPath: string,
  options: ChangeOptions & { scope?: Scope } = {},
): Promise<ForgetReport> {
  const user = await project.user?.find();
  if (!user && options.scope !== "user") return forgetIn(project, logicalPath, options);
  const scope = options.scope ?? (await scopeOf(project, logicalPath));
  const inUser = async (): Promise<ForgetReport> => {
    if (user) return forgetIn(user, logicalPath, { signal: options.signal, onEvent: options.onEvent });
    throw new DreamError("unknown_entry", "The user's memory is empty.", { hint: "Leave the scope out." });
  };
  const inProject = (): Promise<ForgetReport> => forgetIn(project, logicalPath, options);
  const [home, other] = scope === "user" ? [user, project] : [project, user];
  const [first, last] = scope === "user" ? [inProject, inUser] : [inUser, inProject];
  // What a move left behind goes first, so that if this is cut short, doing it again finds the rest.
  const left = home && other && (await wasMoved(logicalPath, other, home)) ? await first() : null;
  const report = await last();
  if (!left) return report;
  return {
    ...report,
    logical_paths: union(report.logical_paths, left.logical_paths),
    versions: report.versions + left.versions,
    files: union(report.files, left.files),
    source_threads: union(report.source_threads, left.source_threads),
    warnings: union(report.warnings, left.warnings),
  };
}

async function wasMoved(logicalPath: string, from: Project, to: Project): Promise<boolean> {
  const left = await from.knowledge.read(logicalPath);
  if (!left || isCurrent(left)) return false;
  return (await to.knowledge.versions(logicalPath)).some(({ content }) => wording(content) === wording(left.content));
}

function isCode(error: unknown, code: string): boolean {
  return error instanceof DreamError && error.code === code;
}

function union(first: string[], second: string[]): string[] {
  return [...new Set([...first, ...second])];
}
