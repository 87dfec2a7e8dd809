import path from "node:path";

/** The folder as it is spelt, and then each above it. */
export function foldersUpFrom(dir: string): string[] {
  return dir === path.dirname(dir) ? [dir] : [dir, ...foldersUpFrom(path.dirname(dir))];
}
