import type { Evidence } from "@botholomew/knowledge";
import type { NewMessage } from "@botholomew/threads";
import { redact } from "@botholomew/threads/redact";
import type { EntryChange, PromptChange } from "../core/changes.ts";
import type { Citation } from "../core/proposal.ts";
import { describeContradiction, type Report } from "../core/report.ts";
import { isUsers } from "../core/scope.ts";
import { oneLine } from "../core/text.ts";
import { describeReviewed } from "./outcome.ts";

const MOST_QUOTES = 10;

/** Each item is a message of its own, so that forgetting one fact leaves the rest of the record. */
export function renderAudit(report: Report): NewMessage[] {
  const { since, reviewed, stored, prompt_edits, themes, files, rejected, warnings } = report;
  const said = (content: string): NewMessage => ({ role: "assistant", content: redact(content) });
  const noted = (content: string): NewMessage => ({ role: "system", kind: "status_change", content: redact(content) });
  return [
    noted(`Recall: ${describeReviewed(reviewed)}${since ? ` since ${since}` : ""}.`),
    ...stored.map((change) =>
      said(isUsers(change) ? "Distill: changed the user's own memory" : describeChange(change)),
    ),
    ...themes.map((theme) => said(`Theme: ${theme.title}`)),
    ...(report.reflection ? [said(`Distill: added to ${report.reflection}`)] : []),
    ...prompt_edits.map((edit) => said(describeEdit(edit))),
    ...files.map(({ action, path, to }) => said(`File: ${action} ${path}${to ? ` to ${to}` : ""}`)),
    ...(report.contradictions ?? []).map((each) =>
      noted(`Contradiction: ${each.logical_path} (${each.file})\n${describeContradiction(each)}`),
    ),
    ...rejected.map(({ type, target, scope, reason, detail }) =>
      noted(`Rejected ${type} ${scope ? "in the user's own memory" : target} (${reason}): ${detail}`),
    ),
    ...warnings.map((warning) => noted(`Warning: ${warning}`)),
    noted(describeEnd(report)),
  ];
}

/** The quotes in one message of an audit. */
export function parseQuotes(content: string): Citation[] {
  const lines = [...content.matchAll(/^> (.*) \((\S+) #(\d+)\)$/gm)];
  return lines.map(([, quote = "", thread_id = "", sequence]) => ({ thread_id, sequence: Number(sequence), quote }));
}

function describeChange(change: EntryChange): string {
  const { action, logical_path, from, kind, content, previous_content, reason, evidence } = change;
  const heading = `Distill: ${action} ${from ? `${from} to ` : ""}${logical_path} (${kind})`;
  return [heading, content, previous_content && `Before: ${previous_content}`, reason, ...quotes(evidence)]
    .filter(Boolean)
    .join("\n");
}

function describeEdit({ name, logical_path, reason, diff, evidence }: PromptChange): string {
  return [
    `Self-edit: prompts/${name}.md${logical_path ? `, for ${logical_path}` : ""}`,
    reason,
    diff,
    ...quotes(evidence),
  ].join("\n");
}

function quotes(evidence: Evidence[]): string[] {
  return evidence
    .slice(0, MOST_QUOTES)
    .map(({ quote, sentence = quote, thread_id, sequence }) => `> ${oneLine(sentence)} (${thread_id} #${sequence})`);
}

function describeEnd({ status, engine, mode, owed, usage, reason, error }: Report): string {
  const cost = usage.cost_usd === null ? "price unknown" : `$${usage.cost_usd.toFixed(4)}`;
  return [
    `Report: ${status}, with the ${engine} engine in ${mode} mode.`,
    (status === "dry_run" || status === "pending") && "Nothing above was applied.",
    reason,
    error && `${error.code}: ${error.message}`,
    owed.messages > 0 && `Left for the next dream: ${describeReviewed(owed)}.`,
    usage.requests > 0 &&
      `${usage.requests} requests to ${usage.model}: ${usage.input_tokens} tokens in, ${usage.output_tokens} out, ${cost}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
