import type { DeadPath, Recurrence, Report, Tally, Usage } from "@botholomew/dream";
import { describeRecurrence } from "@botholomew/dream/internal";
import { count, safeLine, style } from "../terminal/output.ts";

export function describeTally({ messages, threads }: Tally): string {
  return `${count(messages, "message")} in ${count(threads, "thread")}`;
}

export function describeTime(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;
}

export function describeCost(cost: number): string {
  return `$${cost.toFixed(cost > 0 && cost < 0.1 ? 4 : 2)}`;
}

export function renderRecurrence(recurrence: Recurrence): string {
  return recurrence.flagged ? style("yellow", describeRecurrence(recurrence)) : describeRecurrence(recurrence);
}

export function describeDeadPath({ file, line, path }: DeadPath): string {
  return safeLine(`${file}, line ${line}, points to ${path}, which does not exist.`);
}

function describeUsage(usage: Usage): string {
  const { model, requests, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd } = usage;
  const input = count(input_tokens + cache_read_tokens + cache_write_tokens, "token");
  const cached = cache_read_tokens > 0 ? ` (${cache_read_tokens.toLocaleString("en-US")} from cache)` : "";
  const cost = cost_usd === null ? "no price is known for this model" : describeCost(cost_usd);
  return `${count(requests, "request")} to ${model}: ${input} in${cached}, ${output_tokens.toLocaleString("en-US")} out; ${cost}.`;
}

function describeSuggested({ suggested, status }: Report): string | false {
  if (!suggested || suggested.waiting === 0) return false;
  const { added, repeated, waiting } = suggested;
  if (status === "dry_run") return added > 0 && `It would add ${count(added, "suggestion")}, for you to keep or drop.`;
  const parts = [added > 0 && `${added} new`, repeated > 0 && `${repeated} came up again`].filter(Boolean).join(", ");
  return `${count(waiting, "suggestion waits", "suggestions wait")} for you${parts && ` (${parts})`}: \`botholomew dream review\``;
}

/** How the dream ended, and what a person can do next. */
export function describeEnding(report: Report): string[] {
  const { id, status, stored, prompt_edits, files, rejected, owed, reason, usage } = report;
  const changes = `${count(stored.length, "change")} to knowledge, ${count(prompt_edits.length, "prompt edit")}, ${rejected.length} rejected`;
  const changed = stored.length + prompt_edits.length + files.length > 0;
  const verdict = {
    applied: `Applied: ${changes}.`,
    partial: `Partly done: ${changes}.`,
    dry_run: `Dry run, nothing was changed. It would make ${changes}.`,
    pending: `Saved for review, nothing was changed: ${changes}.`,
    nothing_new: "Nothing new to review.",
    skipped: "Skipped.",
    failed: `${report.error?.code === "interrupted" ? "Stopped" : "Failed"}${changed ? `, after finishing some of its work: ${changes}` : ""}.`,
  }[status];
  return [
    verdict,
    reason,
    owed.messages > 0 &&
      `${describeTally(owed)} ${status === "failed" ? "were not reviewed" : "are left for the next `botholomew dream`"}.`,
    report.unread_history !== null &&
      `Older threads were never reviewed. To take them in: \`botholomew dream --since ${report.unread_history}\``,
    describeSuggested(report),
    usage.requests > 0 && describeUsage(usage),
    status === "pending" && `To see it: \`botholomew dream show ${id}\`, then \`dream approve\` or \`dream reject\`.`,
    changed && (status === "applied" || status === "partial") && `To undo: \`botholomew dream undo ${id}\``,
  ].filter((line) => typeof line === "string");
}

/** Who wrote a change outside a dream, or null for a dream. */
export function writerOf({ engine, reviewed }: Pick<Report, "engine" | "reviewed">): string | null {
  if (reviewed.messages > 0) return null;
  return engine === "person" ? "you" : engine === "agent" ? "an agent" : null;
}
