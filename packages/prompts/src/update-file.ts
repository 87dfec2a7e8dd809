import { randomInt } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const DRAFT_ENDING = /^(\d+)-\d+\.tmp$/;
/** A draft that is older was abandoned, even if some process has its writer's id by now. */
const LONGEST_WRITE_MS = 10_000;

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
    else if (text !== undefined) replace(file, draft, Buffer.from(text));
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Removes what killed calls of `updateFile` left beside a file. */
export function removeDrafts(file: string): void {
  sweepDrafts(file, Date.now());
}

/** Returns the drafts that are still in use. */
function sweepDrafts(given: string, now: number): string[] {
  const prefix = draftPrefix(realPathOf(given));
  const folder = path.dirname(prefix);
  return (fs.existsSync(folder + path.sep) ? fs.readdirSync(folder) : []).flatMap((name: string): string[] => {
    const draft = path.join(folder, name);
    const [, pid] = (draft.startsWith(prefix) && DRAFT_ENDING.exec(draft.slice(prefix.length))) || [];
    if (pid === undefined) return [];
    const age = now - (fs.statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (age < LONGEST_WRITE_MS && isRunning(Number(pid))) return [draft];
    fs.rmSync(draft, { force: true });
    return [];
  });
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
  for (;;) {
    const draft = `${draftPrefix(file)}${process.pid}-${randomInt(1e6)}.tmp`;
    fs.writeFileSync(draft, "", { flag: "wx" });
    // The file system may keep another time than this machine.
    const { mtimeMs: now } = fs.statSync(draft);
    if (sweepDrafts(file, now).every((other: string): boolean => other === draft)) return draft;
    fs.rmSync(draft, { force: true });
    await sleep(randomInt(2, 30));
  }
}

function replace(file: string, draft: string, bytes: Buffer): void {
  if (isReadOnly(file)) throw Object.assign(new Error(`${file} is read-only`), { code: "EACCES" });
  const [stats, ours] = [fs.statSync(file, { throwIfNoEntry: false }), fs.statSync(draft)];
  if (stats) fs.chmodSync(draft, stats.mode);
  fs.writeFileSync(draft, bytes, { flush: true });
  const keepsIdentity = !stats || (stats.nlink === 1 && stats.uid === ours.uid && stats.gid === ours.gid);
  if (keepsIdentity) {
    fs.renameSync(draft, file);
    return;
  }
  // The draft has shown that there is room. Padding hides the old ending, should the file never be cut to length.
  fs.truncateSync(draft);
  const padding = Buffer.alloc(Math.max(0, stats.size - bytes.length), "\n");
  fs.writeFileSync(file, Buffer.concat([bytes, padding]), { flag: "r+", flush: true });
  fs.truncateSync(file, bytes.length);
}

function draftPrefix(file: string): string {
  const name = [...path.basename(file)].slice(0, 50).join("");
  return path.join(path.dirname(file), `${name}.botholomew-`);
}

function realPathOf(file: string): string {
  return fs.existsSync(file) ? fs.realpathSync(file) : path.resolve(file);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return Reflect.get(Object(error), "code") === "EPERM";
  }
}
