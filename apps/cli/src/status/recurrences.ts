import type { DeadPath, Recurrence } from "@botholomew/dream";
import { describeRecurrence } from "@botholomew/dream/internal";
import { safeLine, style } from "../terminal/output.ts";

const SHOWN = 10;

export function renderRecurrences(recurrences: Recurrence[]): string[] {
  const lines = recurrences
    .slice(0, SHOWN)
    .map((each) => `  ${style("cyan", safeLine(each.logical_path))}  ${renderRecurrence(each)}`);
  const more = recurrences.length > SHOWN ? [`  …and ${recurrences.length - SHOWN} more, in --json`] : [];
  return lines.length > 0 ? [[style("bold", "Before and since"), ...lines, ...more].join("\n")] : [];
}

export function renderRecurrence(recurrence: Recurrence): string {
  return recurrence.flagged ? style("yellow", describeRecurrence(recurrence)) : describeRecurrence(recurrence);
}

export function describeDeadPath({ file, line, path }: DeadPath): string {
  return safeLine(`${file}, line ${line}, points to ${path}, which does not exist.`);
}
