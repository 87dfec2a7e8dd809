import fs from "node:fs";
import path from "node:path";
import { objectOf, parseJson, readJson, writePrivate } from "@botholomew/base";

const FORMAT = 1;
const MAX_FOLDERS = 1000;

/**
 * Every folder that the project has had, so that a conversation is still found after its worktree is removed or its
 * folder renamed. Each has the time at which it was first seen to be the project's no longer, or null.
 */
export type PastFolders = Map<string, number | null>;

export function readPastFolders(filesDir: string, current: string[]): PastFolders {
  const saved = objectOf(readJson(fileOf(filesDir)));
  const isOwn = saved.format === FORMAT && saved.inode === inodeOf(filesDir);
  const folders: PastFolders = new Map();
  for (const [folder, leftAt] of Object.entries(isOwn ? objectOf(saved.folders) : {})) {
    if (!current.includes(folder)) folders.set(folder, typeof leftAt === "number" ? leftAt : Date.now());
  }
  for (const folder of current) folders.set(folder, null);
  return folders;
}

export function writePastFolders(filesDir: string, past: PastFolders): void {
  const file = fileOf(filesDir);
  const saved = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
  const folders = Object.fromEntries([...past].slice(-MAX_FOLDERS));
  const text = `${JSON.stringify({ format: FORMAT, inode: inodeOf(filesDir), folders }, null, 2)}\n`;
  if (text === saved || Number(objectOf(parseJson(saved)).format) > FORMAT) return;
  writePrivate(file, text);
}

function fileOf(filesDir: string): string {
  return path.join(filesDir, "dreams", "folders.json");
}

/** It survives a rename, but not a copy or a clone, which must not claim the original's conversations. */
function inodeOf(filesDir: string): string {
  return String(fs.statSync(filesDir, { bigint: true, throwIfNoEntry: false })?.ino);
}
