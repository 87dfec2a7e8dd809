import { existsSync, lstatSync, readFileSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { messageOf, updateFile } from "@botholomew/base";
import { type FileEdit, JsonText } from "@botholomew/hosts/settings";
import type { ConfigFile } from "../config/file.ts";
import { CliError } from "../errors.ts";

/** Throws if a file cannot be edited, so that this is known before any is. */
export function changesAnything({ path: file, edit }: FileEdit): boolean {
  const text = readIfThere(file);
  return edit(text) !== text;
}

export async function applyEdit({ path: file, edit }: FileEdit): Promise<void> {
  const before = readIfThere(file);
  const after = edit(before);
  if (after === before) return;
  try {
    // A link into someone's dotfiles is theirs to delete.
    if (after === null && !lstatSync(file).isSymbolicLink()) return await rm(file);
    await mkdir(path.dirname(file), { recursive: true });
    await updateFile(file, (): string => after ?? "{}\n");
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
  return {
    path: file,
    why,
    edit(text) {
      const config = new JsonText(file, text);
      const changed = Object.entries(changes).filter(
        ([key, value]) => JSON.stringify(config.value[key]) !== JSON.stringify(value),
      );
      for (const [key, value] of changed) value === undefined ? config.remove([key]) : config.set([key], value);
      return changed.length > 0 ? config.text : text;
    },
  };
}
