import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { foldersUpFrom } from "@botholomew/base";

const MOST_BYTES = 200_000;

/** A file that cannot be read tells the agent nothing either. */
export function readInstructionFile(file: string): string {
  try {
    return isFile(file) ? new TextDecoder().decode(readFileSync(file).subarray(0, MOST_BYTES)) : "";
  } catch {
    return "";
  }
}

/** A file's text, and that of each file that it names as `@path.md`. */
export function readWithImports(file: string): string[] {
  const text = readInstructionFile(file);
  const imported = [...text.matchAll(/(?:^|\s)@(~[\\/])?(\S+\.md)\b/g)].map(([, inHome, name = ""]) =>
    readInstructionFile(path.resolve(inHome ? os.homedir() : path.dirname(file), name)),
  );
  return [text, ...imported];
}

/** From the top of the repository down to `cwd`. Outside a repository, `cwd` alone. */
export function foldersDownTo(cwd: string): string[] {
  const above = foldersUpFrom(cwd);
  return above.slice(0, above.findIndex((dir) => existsSync(path.join(dir, ".git"))) + 1 || 1).reverse();
}

/** A folder that is missing or cannot be read has none. */
export function listFiles(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => path.join(folder, name));
  } catch {
    return [];
  }
}

export function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}
