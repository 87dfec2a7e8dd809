import type { Target } from "../project/copies.ts";
import type { Operation } from "../project/operation.ts";

/** The files to change. A changed file stops a merge, so unless `all` must lose some words, an idle worktree's is left. */
export function keepCopies({ published }: Operation, which: "in use" | "all" = "in use"): Target[] {
  return published.filter(({ isIdle }) => which === "all" || !isIdle);
}
