import { existsSync, lstatSync, readFileSync, rmSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import { messageOf, shortHash, updateFile, writePrivate } from "@botholomew/base";
import { editJson, type FileEdit } from "@botholomew/hosts/settings";
import { botholomewHome, type ConfigFile } from "../config/file.ts";
import { CliError } from "../errors.ts";

/** One line of what setup lists before it changes anything. One with no `apply` is written by a later step. */
export interface Change {
  path: string;
  why: string;
  apply?(): unknown;
}

/** Those that change anything. It throws if a file cannot be edited, so that this is known before any is. */
export function planEdits(...edits: FileEdit[]): Change[] {
  return edits.flatMap((each) => {
    const text = readIfThere(each.path);
    return each.edit(text) === text ? [] : { path: each.path, why: each.why, apply: () => applyEdit(each) };
  });
}

/** Only a file that setup made is deleted once it is empty. A link into someone's dotfiles is theirs to delete. */
export async function applyEdit({ path: file, edit, isUndoable }: FileEdit): Promise<void> {
  const before = readIfThere(file);
  const madeMark = path.join(botholomewHome(), "made", shortHash(file));
  const after = edit(before, before !== null && (!existsSync(madeMark) || lstatSync(file).isSymbolicLink()));
  if (after === before) return;
  try {
    // One with no trace of us is a person's, whatever stood at its path before.
    if (isUndoable && !before?.includes("botholomew")) rmSync(madeMark, { force: true });
    if (isUndoable && before === null) writePrivate(madeMark, "");
    await mkdir(path.dirname(file), { recursive: true });
    await updateFile(file, () => after);
  } catch (cause) {
    const hint = "Fix its permissions, then run `botholomew setup` again.";
    throw new CliError("unwritable_file", `Cannot write ${file} (${messageOf(cause)}).`, { hint, cause });
  }
}

function readIfThere(file: string): string | null {
  try {
    return existsSync(file)
      ? new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(file))
      : null;
  } catch (cause) {
    const hint = "It must be a readable UTF-8 file. Nothing was changed.";
    throw new CliError("unreadable_file", `Cannot read ${file} (${messageOf(cause)}).`, { hint, cause });
  }
}

/** Sets keys in one of our config files, and removes those given as `undefined`. */
export function setConfig(file: string, why: string, changes: ConfigFile): FileEdit {
  return editJson(file, why, (config) => {
    for (const [key, value] of Object.entries(changes)) {
      if (JSON.stringify(config.value[key]) === JSON.stringify(value)) continue;
      if (value === undefined) config.remove([key]);
      else config.set([key], value);
    }
  });
}
