import fs from "node:fs";
import path from "node:path";

/** The folder as it is spelt, and then each above it. */
export function foldersUpFrom(dir: string): string[] {
  return dir === path.dirname(dir) ? [dir] : [dir, ...foldersUpFrom(path.dirname(dir))];
}

/** The absolute path, with links resolved as far as it exists. */
export function realPathOf(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync(file);
  const { dir, base } = path.parse(path.resolve(file));
  return base === "" ? dir : path.join(realPathOf(dir), base);
}
