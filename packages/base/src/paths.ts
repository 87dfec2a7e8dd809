import fs from "node:fs";
import path from "node:path";

/** The folder as it is spelt, and then each above it. */
export function foldersUpFrom(dir: string): string[] {
  return dir === path.dirname(dir) ? [dir] : [dir, ...foldersUpFrom(path.dirname(dir))];
}

/** The absolute path, with links resolved if it exists. */
export function realPathOf(file: string): string {
  return fs.existsSync(file) ? fs.realpathSync(file) : path.resolve(file);
}
