import { existsSync, readdirSync, readFileSync, type Stats, statSync } from "node:fs";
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

export function listFiles(folder: string): string[] {
  return (statOf(folder)?.isDirectory() ? readdirSync(folder) : []).map((name) => path.join(folder, name));
}

export function isFile(file: string): boolean {
  return statOf(file)?.isFile() ?? false;
}

function statOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
