import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { DreamError } from "../core/errors.ts";
import { readText } from "./read-text.ts";

const RESERVED = /^(?:prompts|threads|dreams|config|logs)\//i;

/**
 * Where a published file, the diary or a note really is. A relative path may have come with a clone, so it must stay
 * inside the project, through symbolic links too. An absolute path is the caller's own choice.
 */
export function resolveTarget(projectDir: string, target: string): string {
  const refuse = (why: string): DreamError =>
    new DreamError("invalid_target", `A dream cannot write ${target}: ${why}.`, {
      hint: "Name a Markdown file in the project, or give an absolute path in your own config.",
    });
  const file = realPathOf(path.resolve(projectDir, target));
  if (file === null) throw refuse("it is a broken symbolic link");
  if (!/\.(?:md|markdown|mdc)$/i.test(file)) throw refuse("it is not a Markdown file");
  const inside = path.relative(realpathSync(projectDir), file).replaceAll(path.sep, "/");
  if (!path.isAbsolute(target) && (inside.startsWith("../") || path.isAbsolute(inside)))
    throw refuse("it is outside the project");
  // A code repository's own folders may have those names.
  const holdsOurFiles = existsSync(path.join(projectDir, "dreams", "project.json"));
  if (/^\.git\//i.test(inside) || (holdsOurFiles && RESERVED.test(inside))) throw refuse("that folder has another use");
  return file;
}

export async function readTarget(projectDir: string, target: string): Promise<string | null> {
  const file = resolveTarget(projectDir, target);
  return readText(file).catch((cause: Error): never => {
    if (cause instanceof DreamError) throw cause;
    throw new DreamError("unreadable_file", `Cannot read ${file}: ${cause.message}`, {
      hint: "It must be a readable UTF-8 file.",
      cause,
    });
  });
}

/** Equal for all the names of one file. */
export function identityOf(file: string): string {
  if (!existsSync(file)) return file;
  const { dev, ino } = statSync(file, { bigint: true });
  return `${dev}:${ino}`;
}

/** Whether deleting the file would break a link: itself, a hard one, or one in its folder or the project's. */
export function isLinked(projectDir: string, target: string): boolean {
  const file = path.resolve(projectDir, target);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return false;
  const leadsHere = (folder: string): boolean =>
    readdirSync(folder, { withFileTypes: true }).some(
      (entry) => entry.isSymbolicLink() && identityOf(path.join(folder, entry.name)) === identityOf(file),
    );
  return stats.nlink > 1 || [path.dirname(file), projectDir].some(leadsHere);
}

/** The real path of a file that need not exist yet. */
function realPathOf(file: string): string | null {
  if (existsSync(file)) return realpathSync(file);
  if (lstatSync(file, { throwIfNoEntry: false })) return null;
  const parent = realPathOf(path.dirname(file));
  return parent && path.join(parent, path.basename(file));
}
