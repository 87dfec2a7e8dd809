import { readFileSync } from "node:fs";
import path from "node:path";
import { isReadOnly, realPathOf } from "@botholomew/base";
import { listWorktreeFolders } from "@botholomew/threads/checkout";
import type { PublishTarget } from "../core/options.ts";
import type { ProjectReader } from "./open.ts";
import { isText } from "./read-text.ts";
import { resolveTarget } from "./targets.ts";

export interface Target extends PublishTarget {
  format: "markdown" | "hermes";
  /** Set on a copy of a published file: the project's folder in the worktree that has it. */
  worktree?: string;
  /** Set on a copy in a worktree other than the one in use. */
  isIdle?: boolean;
}

/** The published files, with the copies that git has put in other worktrees, where agents load them too. */
export function withCopies(project: ProjectReader, targets: Target[]): Target[] {
  const inside = targets.filter((target) => !path.isAbsolute(target.path));
  if (inside.length === 0) return targets;
  const [dir, inUse] = [realPathOf(project.dir), realPathOf(project.teamDir ?? project.dir)];
  const copies = listWorktreeFolders(dir).flatMap((worktree) =>
    inside
      .filter((target) => worktree !== dir && hasOurPart(worktree, target.path))
      .map((target) => ({ ...target, path: path.join(worktree, target.path), worktree, isIdle: worktree !== inUse })),
  );
  return [...targets, ...copies.filter((copy) => !targets.some((target) => target.path === copy.path))];
}

function hasOurPart(worktree: string, target: string): boolean {
  try {
    const bytes = readFileSync(resolveTarget(worktree, target));
    return isText(bytes) && bytes.includes("botholomew") && !isReadOnly(path.dirname(path.join(worktree, target)));
  } catch {
    // What another branch has at that path must not stop a change in this one.
    return false;
  }
}
