import path from "node:path";
import { isReadOnly, realPathOf } from "@botholomew/base";
import { listWorktreeFolders } from "@botholomew/threads/checkout";
import type { Operation } from "../project/operation.ts";
import { readTarget } from "../project/targets.ts";

export type Target = Operation["published"][number] & {
  /** Set on a copy of a published file: the project's folder in the worktree that has it. */
  worktree?: string;
};

/**
 * The published files, with the copies that git has put in other worktrees, where agents load them too. Only files
 * that an operation keeps are written outside the project, so this adds the copies to its own. A changed file stops a
 * merge, so unless `all` must lose some words, only the worktree in use is touched.
 */
export async function keepCopies(
  { project, published }: Operation,
  which: "in use" | "all" = "in use",
): Promise<Target[]> {
  const [dir, inUse] = [realPathOf(project.dir), realPathOf(project.teamDir ?? project.dir)];
  const isKept = (folder: string): boolean => folder !== dir && (which === "all" || folder === inUse);
  for (const target of published.filter((each) => !path.isAbsolute(each.path)))
    for (const worktree of listWorktreeFolders(dir).filter(isKept)) {
      const copy: Target = { ...target, path: path.join(worktree, target.path), worktree };
      if (published.some((each) => each.path === copy.path)) continue;
      // What another branch has at that path must not stop a change in this one.
      const text = await readTarget(worktree, target.path).catch(() => null);
      if (text?.includes("botholomew") && !isReadOnly(path.dirname(copy.path))) published.push(copy);
    }
  return published;
}
