import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import path from "node:path";
import { isReadOnly, messageOf, removeDrafts, updateFile } from "@botholomew/base";
import { PromptError } from "@botholomew/prompts";
import { DreamError } from "../core/errors.ts";
import { type FileChange, fingerprintOf, nameOf } from "../core/file-change.ts";
import type { Rename } from "../core/plan.ts";
import type { Project } from "../project/open.ts";
import { keptFiles, type Operation } from "../project/operation.ts";
import { readTarget, resolveTarget } from "../project/targets.ts";
import { findBlocks, withEntries } from "../publish/blocks.ts";

/** Safe to repeat. A file that is neither as it was nor as it should be has been edited by hand, and is left alone. */
export async function writeFiles(project: Project, files: FileChange[], operation: Operation): Promise<void> {
  for (const change of files.filter(({ before, after }) => before !== after)) {
    const wanted = change.role === "prompt" || keptFiles(operation).includes(change.target);
    // A store can be shared or cloned, so a plan from it may not reach outside the project on its own say-so.
    const allowed = wanted || !path.isAbsolute(change.target) || operation.formerFiles?.includes(change.target);
    const write = change.role === "prompt" ? writePrompt : writeTarget;
    // Taking a file that cannot be written out of the config is a way out.
    const written =
      allowed && (await write(project, change).catch((cause: unknown) => wanted && failWriting(change, cause)));
    if (written) continue;
    if (wanted) operation.outdated?.add(nameOf(change));
    if (wanted && operation.outdated && change.role === "published") continue;
    operation.observer.warn(
      `${nameOf(change)} ${wanted ? "changed while a dream was writing it" : "is no longer kept by dreams"}, and was left as it is.`,
    );
  }
}

async function writePrompt({ prompts }: Project, change: FileChange): Promise<boolean> {
  try {
    const { text } = await prompts.read(change.target);
    if (fingerprintOf(text) !== change.before) return fingerprintOf(text) === change.after;
    await prompts.replace(change.target, { expected: text, text: textAfter(change, text) ?? "" });
    return true;
  } catch (error) {
    if (error instanceof PromptError && ["not_found", "invalid_prompt", "locked", "changed"].includes(error.code))
      return false;
    throw error;
  }
}

async function writeTarget({ dir }: Project, change: FileChange): Promise<boolean> {
  const file = resolveTarget(dir, change.target);
  if (isReadOnly(file)) return fingerprintOf(await readTarget(dir, change.target)) === change.after;
  await mkdir(path.dirname(file), { recursive: true });
  let written = false;
  await updateFile(file, async () => {
    const current = await readTarget(dir, change.target);
    const next = fingerprintOf(current) === change.after ? current : applyChange(change, current);
    written = next !== undefined;
    return next === current ? undefined : next;
  });
  return written;
}

/** Undefined if the text has changed since. New diary entries can be added whatever else has. */
function applyChange(change: FileChange, current: string | null): string | null | undefined {
  if (fingerprintOf(current) === change.before) return textAfter(change, current);
  if (change.role !== "diary" || change.splices.some(({ remove }) => Boolean(remove))) return undefined;
  const added = findBlocks(change.splices.map(({ insert }) => insert).join(""), "diary");
  if (added.length === 0 || added.some((block) => block.edited)) return undefined;
  const present = findBlocks(current ?? "", "diary").map(({ label }) => label);
  return withEntries(
    current ?? "",
    added.filter(({ label }) => !present.includes(label)),
  );
}

/** Removes the copies that a process left if it died while it wrote these files. */
export function removeCopies({ dir, filesDir }: Project, files: FileChange[]): void {
  for (const { role, target } of files)
    removeDrafts(role === "prompt" ? path.resolve(filesDir, nameOf({ role, target })) : path.resolve(dir, target));
}

export async function moveFile({ dir }: Project, move: Rename): Promise<void> {
  if (path.isAbsolute(move.from) || path.isAbsolute(move.to)) return;
  const [from, to] = [resolveTarget(dir, move.from), resolveTarget(dir, move.to)];
  if (!existsSync(from) || existsSync(to)) return;
  await mkdir(path.dirname(to), { recursive: true });
  await rename(from, to);
}

function failWriting(change: FileChange, cause: unknown): never {
  const hint = "Free some space or fix its permissions. The next dream finishes this one.";
  throw new DreamError("write_failed", `Cannot write ${nameOf(change)}: ${messageOf(cause)}`, { hint, cause });
}

function textAfter(change: FileChange, before: string | null): string | null {
  if (change.after === null) return null;
  return change.splices.reduceRight(
    (text, { at, remove, insert }) => text.slice(0, at) + insert + text.slice(at + remove),
    before ?? "",
  );
}
