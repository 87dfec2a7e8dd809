import type { GuardSummary } from "@botholomew/dream";
import { describeGuard } from "@botholomew/dream/guards";
import { describeActivity } from "@botholomew/dream/internal";
import { count, safeLine, style } from "../terminal/output.ts";

export function renderGuard(summary: GuardSummary): string {
  const { logical_path, scope, team, acts, content, waits } = summary;
  return [
    `${style("cyan", safeLine(logical_path))}  ${acts}${scope === "user" ? ", for all your projects" : team ? ", the team's" : ""}`,
    `  ${safeLine(content, 300)}`,
    ...describeSummary(summary).map((line) => `  ${style("dim", safeLine(line))}`),
    ...(waits ? [style("yellow", `  ${waits} See \`botholomew dream review\`.`)] : []),
  ].join("\n");
}

/** What it holds, what it would have held, and what it has held. */
export function describeSummary({ guard, record, activity }: GuardSummary): string[] {
  return [
    `${guard.action === "block" ? "Blocks" : "Checks"} ${describeGuard(guard)}.`,
    ...(record ? [describeRecord(record)] : []),
    ...(activity.held > 0 ? [`It ${describeActivity(activity)}.`] : []),
  ];
}

export function describeRecord({ calls, held, after_stated, asked_for }: NonNullable<GuardSummary["record"]>): string {
  if (calls === 0 && held.length === 0) return "There are no past calls to try it on.";
  const detail = `: ${after_stated} after the rule was stated, and ${asked_for} that you had just asked for`;
  return `It would have held ${held.length} of ${count(calls, "past call")}${held.length > 0 ? detail : ""}.`;
}
