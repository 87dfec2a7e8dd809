import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "./errors.ts";
import { realPathOf } from "./paths.ts";

const DRAFT = /\.botholomew-(\d+)(?:-\d+)?\.tmp$/;
/** A draft that is older was abandoned, even if some process has its writer's id by now. */
const LONGEST_WRITE_MS = 60_000;
/** The same for `updateFile`, whose files are small and whose callers wait for each other. */
const LONGEST_TURN_MS = 10_000;

/** Writes whole or not at all. The file keeps its permissions and symbolic links, and a read-only one is refused. */
export function writeAtomic(given: string, text: string): void {
  const file = realPathOf(given);
  removeDrafts(file);
  const draft = createDraft(file);
  try {
    fill(draft, file, text);
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Atomic, for a file that only this user may read. It makes the folder, and replaces a symbolic link in its place. */
export function writePrivate(file: string, text: string, { flush }: { flush: boolean } = { flush: true }): void {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  removeDrafts(file);
  withDraft(file, "", (draft: string): void => {
    fs.writeFileSync(draft, text, { flush });
    fs.renameSync(draft, file);
  });
}

/**
 * Replaces the text of a person's file, whole or not at all, keeping its links, owner and permissions. `update` runs
 * while no other caller, in any process, is updating that file; it returns null to delete the file, or undefined to leave it.
 */
export async function updateFile(
  given: string,
  update: () => string | null | undefined | Promise<string | null | undefined>,
): Promise<void> {
  const file = realPathOf(given);
  const draft = await takeTurn(file);
  try {
    const text = await update();
    if (text === null) fs.rmSync(file, { force: true });
    if (typeof text !== "string") return;
    fill(draft, file, text);
    const [old, ours] = [fs.statSync(file, { throwIfNoEntry: false }), fs.statSync(draft)];
    if (!old || (old.nlink === 1 && old.uid === ours.uid && old.gid === ours.gid)) return fs.renameSync(draft, file);
    // The draft has shown that there is room. Padding hides the old ending, should the file never be cut to length.
    fs.truncateSync(draft);
    fs.writeFileSync(file, text + "\n".repeat(Math.max(0, old.size - ours.size)), { flag: "r+", flush: true });
    fs.truncateSync(file, ours.size);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Gives `publish` a private file that holds `text`, beside `file`. It is gone afterwards, unless the process dies. */
export function withDraft(file: string, text: string, publish: (draft: string) => void): void {
  const draft = createDraft(file, true);
  try {
    fs.writeFileSync(draft, text);
    publish(draft);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Removes the drafts that killed writers left beside a file, since a copy must not outlive what is erased from a file. */
export function removeDrafts(file: string): void {
  const folder = path.dirname(realPathOf(file));
  for (const name of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
    if (DRAFT.test(name)) removeIfAbandoned(path.join(folder, name), Date.now() - LONGEST_WRITE_MS);
  }
}

/** Renaming over a file needs no permission on the file, so its bits are read here. They bind root too. */
export function isReadOnly(file: string): boolean {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) return false;
  try {
    fs.accessSync(file, fs.constants.W_OK);
    return (stats.mode & 0o222) === 0;
  } catch {
    return true;
  }
}

/** The draft is also the lock: a writer goes ahead once its own is the only one. So no lock outlives its holder. */
async function takeTurn(file: string): Promise<string> {
  for (const folder = path.dirname(file); ; await sleep(2 + Math.random() * 28)) {
    const draft = createDraft(file);
    // The file system may keep another time than this machine.
    const oldest = fs.statSync(draft).mtimeMs - LONGEST_TURN_MS;
    const rivals = fs
      .readdirSync(folder)
      .map((name): string => path.join(folder, name))
      .filter((other): boolean => DRAFT.test(other) && other.replace(DRAFT, "") === draft.replace(DRAFT, ""));
    if (rivals.every((other): boolean => other === draft || removeIfAbandoned(other, oldest))) return draft;
    fs.rmSync(draft, { force: true });
  }
}

/** It starts private, unless it is to become a new file with the usual permissions. */
function createDraft(file: string, isPrivate: boolean = fs.existsSync(file)): string {
  const name = [...path.basename(file)].slice(0, 50).join("");
  const draft = path.join(
    path.dirname(file),
    `${name}.botholomew-${process.pid}-${Math.floor(Math.random() * 1e9)}.tmp`,
  );
  fs.writeFileSync(draft, "", { flag: "wx", mode: isPrivate ? 0o600 : 0o666 });
  return draft;
}

function fill(draft: string, file: string, text: string): void {
  if (isReadOnly(file)) throw Object.assign(new Error(`${file} is read-only`), { code: "EACCES" });
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (stats) fs.chmodSync(draft, stats.mode);
  if (stats && process.getuid?.() === 0) fs.chownSync(draft, stats.uid, stats.gid);
  fs.writeFileSync(draft, text, { flush: true });
}

function removeIfAbandoned(draft: string, oldestMs: number): boolean {
  const isRecent = (fs.statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? 0) > oldestMs;
  if (isRecent && isRunning(Number(DRAFT.exec(draft)?.[1]))) return false;
  fs.rmSync(draft, { force: true });
  return true;
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
