import { DreamError } from "../core/errors.ts";
import type { Project } from "../project/open.ts";
import { HISTORY, UNDOING } from "../project/records.ts";
import type { UndoOptions, UndoReport } from "./undo.ts";
import { undoDream as undoIn } from "./undo.ts";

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

function isCode(error: unknown, code: string): boolean {
  return error instanceof DreamError && error.code === code;
}

function union(first: string[], second: string[]): string[] {
  return [...new Set([...first, ...second])];
}
