import type { Entry } from "@botholomew/knowledge";

/** A goal that was reached keeps its entry, reworded as "Done (2026-03-01): …". */
export const DONE_PREFIX = "Done (";

export function isReachedGoal({ kind, content }: Pick<Entry, "kind" | "content">): boolean {
  return kind === "goal" && content.startsWith(DONE_PREFIX);
}
