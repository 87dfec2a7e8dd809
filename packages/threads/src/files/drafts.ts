import fs from "node:fs";
import path from "node:path";
import { codeOf } from "../errors.ts";

const DRAFT = /^\..+\.botholomew-(\d+)\.tmp$/;
/** A draft that is older was abandoned, even if some process has its writer's id by now. */
const LONGEST_WRITE_MS = 60_000;

/** Gives `publish` a hidden file that holds `text`, beside `file`. It is gone afterwards, unless the process dies. */
export function withDraft(file: string, text: string, publish: (draft: string) => void): void {
  const draft = path.join(path.dirname(file), `.${path.basename(file).slice(0, 60)}.botholomew-${process.pid}.tmp`);
  try {
    fs.writeFileSync(draft, text, { mode: 0o600 });
    publish(draft);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Atomic. The file keeps its permissions, a symbolic link to it still leads to it, and a read-only one is refused. */
export function replaceText(given: string, text: string): void {
  const file = fs.realpathSync(given);
  fs.accessSync(file, fs.constants.W_OK);
  removeAbandonedDrafts(path.dirname(file));
  withDraft(file, "", (draft: string): void => {
    const { mode, uid, gid } = fs.statSync(file);
    fs.writeFileSync(draft, text, { flush: true });
    fs.chmodSync(draft, mode);
    if (process.getuid?.() === 0) fs.chownSync(draft, uid, gid);
    fs.renameSync(draft, file);
  });
}

/** Atomic, for a file of our own that need not exist. A symbolic link in its place is replaced, and not followed. */
export function writePrivate(file: string, text: string, { flush }: { flush: boolean }): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  removeAbandonedDrafts(path.dirname(file));
  withDraft(file, "", (draft: string): void => {
    fs.writeFileSync(draft, text, { flush });
    fs.renameSync(draft, file);
  });
}

/** A draft is a copy of a thread, which must not outlive what is erased from that thread. */
export function removeAbandonedDrafts(dir: string): void {
  for (const name of fs.readdirSync(dir)) {
    const pid = DRAFT.exec(name)?.[1];
    if (pid && isAbandoned(path.join(dir, name), Number(pid))) fs.rmSync(path.join(dir, name), { force: true });
  }
}

function isAbandoned(draft: string, pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) === "ESRCH") return true;
  }
  return Date.now() - (fs.statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? 0) > LONGEST_WRITE_MS;
}
