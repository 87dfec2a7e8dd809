import { existsSync } from "node:fs";
import path from "node:path";
import type { Evidence } from "@botholomew/knowledge";
import type { FileOptions } from "../core/options.ts";
import { isUsers, type Scope } from "../core/scope.ts";

export interface UserOptions extends Pick<FileOptions, "publish"> {
  /** A folder of this one person's. Their memory is a SQLite store in it, wherever the project's own is. */
  dir: string;
  /** Whether this person is the one who speaks in a thread. What others say is never for all of their projects. */
  isOwnThread?(threadId: string): boolean | Promise<boolean>;
}

/** One person's memory for all of their projects. It is a project itself, with its own history, lock and files. */
export interface UserMemory<Opened> {
  /** Null while nothing has ever been put in it. */
  find(): Promise<Opened | null>;
  /** Creates it if need be. It is closed with the project that it was reached through. */
  open(): Promise<Opened>;
  isOwnThread(threadId: string): Promise<boolean>;
}

export function reachUserMemory<Opened extends { close(): Promise<void> }>(
  { dir, publish, isOwnThread }: UserOptions,
  openProject: (dir: string, files: FileOptions) => Promise<Opened>,
): UserMemory<Opened> & { close(): Promise<void> } {
  let opening: Promise<Opened> | undefined;
  const open = (): Promise<Opened> => {
    opening ??= openProject(dir, { publish, diaryPath: null });
    return opening;
  };
  return {
    open,
    find: async () => (opening || existsSync(path.join(dir, "dreams", "knowledge.db")) ? open() : null),
    isOwnThread: async (threadId) => isOwnThread?.(threadId) ?? true,
    close: async () => (await opening?.catch((): undefined => undefined))?.close(),
  };
}

/** Whether something for a user's memory rests only on other people's words, as a teammate's in a shared store may. */
export async function isAnothers(
  { user }: { user?: Pick<UserMemory<unknown>, "isOwnThread"> },
  item: { scope?: Scope; evidence: Evidence[] },
): Promise<boolean> {
  if (!user || !isUsers(item) || item.evidence.length === 0) return false;
  const said = item.evidence.filter(({ origin }) => origin === "human");
  return !(await Promise.all(said.map(({ thread_id }) => user.isOwnThread(thread_id)))).includes(true);
}
