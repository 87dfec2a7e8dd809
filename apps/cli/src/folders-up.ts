import { existsSync, realpathSync } from "node:fs";
import path from "node:path";

/** The folder, with links resolved if it exists, and then each above it. */
export function foldersUpFrom(dir: string): string[] {
  const folders = [existsSync(dir) ? realpathSync(dir) : dir];
  for (let last = folders[0] ?? dir; last !== path.dirname(last); folders.push(last)) last = path.dirname(last);
  return folders;
}
