import { lstatSync, readdirSync } from "node:fs";
import path from "node:path";

export const TEAM_FOLDER = ".botholomew/memory";
/** For files and folders together. */
const MAX_TEAM_FILES = 500;
export const MAX_BYTES = 16_384;
export const FRONTMATTER: RegExp = /^\s*---[ \t]*\n([\s\S]*?\n)?---[ \t]*(?:\n|$)/;

export interface TeamFile {
  /** Its path below the team's folder, with forward slashes. */
  name: string;
  /** Changes whenever the file does. */
  stamp: string;
  /** Why it is not to be opened, if it is not. */
  fault?: string;
}

/** What a checkout has in the team's folder, in order of name. It opens no file, follows no link, and is quick enough for any hook. */
export function listTeamFiles(dir: string): TeamFile[] {
  let left = MAX_TEAM_FILES + 1;
  const visit = (name: string): TeamFile[] => {
    const file = path.join(dir, TEAM_FOLDER, name);
    const stats = left < 0 ? undefined : lstatSync(file, { throwIfNoEntry: false });
    if (!stats) return [];
    const found = { name, stamp: `${name} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` };
    if (left-- === 0)
      return [
        { ...found, fault: `only ${MAX_TEAM_FILES} files and folders are read, and it is the first beyond them` },
      ];
    if (stats.isSymbolicLink()) return [{ ...found, fault: "it is a link" }];
    if (!stats.isDirectory()) return [stats.isFile() ? found : { ...found, fault: "it is not a file" }];
    try {
      const names = readdirSync(file).filter((child) => !child.startsWith("."));
      return names.sort().flatMap((child) => visit(path.posix.join(name, child)));
    } catch {
      return [{ ...found, fault: "it cannot be read" }];
    }
  };
  const parent = lstatSync(path.join(dir, path.dirname(TEAM_FOLDER)), { throwIfNoEntry: false });
  if (parent?.isSymbolicLink()) return [{ name: "", stamp: "", fault: "its folder is a link" }];
  return parent?.isDirectory() ? visit("") : [];
}

export function teamFileOf(logicalPath: string): string {
  return path.posix.join(TEAM_FOLDER, logicalPath);
}
