import type { Outcome } from "../core/changes.ts";
import { describeRecurrence, type Recurrence } from "../core/signal.ts";
import { code } from "../publish/markdown-text.ts";

/** For a diary entry: what keeps coming up, then what the dream stored, then what has had time to show whether it works. */
export function renderRecurrences(recurrences: Recurrence[], { stored }: Outcome, most: number): string[] {
  const isStored = ({ logical_path }: Recurrence): boolean =>
    stored.some((change) => change.logical_path === logical_path);
  const shown = new Set([
    ...recurrences.filter(({ flagged }) => flagged),
    ...recurrences.filter(isStored),
    ...recurrences.filter(({ conversations_since }) => conversations_since > 0),
  ]);
  const lines = [...shown]
    .slice(0, most)
    .map(
      (each) => `- It ${each.type === "request" ? "was " : ""}${describeRecurrence(each)} (${code(each.logical_path)})`,
    );
  return lines.length > 0 ? [`**Before and since**\n\n${lines.join("\n")}`] : [];
}
