import type { EntryChange, FileReport, PromptChange, Rejection, Report } from "@botholomew/dream";
import { describeContradiction } from "@botholomew/dream/internal";
import type { Evidence } from "@botholomew/knowledge";
import { capped, indent, joinParts, renderDiff, renderList, safe, safeLine, style } from "../terminal/output.ts";
import { describeDeadPath, describeEnding, describeTally, describeTime, writerOf } from "./wording.ts";

const MOST_ITEMS = 40;

const MARKS: Record<EntryChange["action"], [sign: string, colour: "green" | "yellow" | "red" | "dim"]> = {
  added: ["+", "green"],
  updated: ["~", "yellow"],
  reinforced: ["=", "dim"],
  guarded: ["!", "green"],
  retired: ["-", "red"],
  moved: [">", "yellow"],
  merged: [">", "yellow"],
};

/** The four phases, or one line for a dream that had nothing to do. */
export function renderReport(report: Report): string {
  const { id, status, engine, mode, since, reviewed, stored, prompt_edits, files, rejected } = report;
  const ending = describeEnding(report).map(safe);
  const figures = reviewed.messages + stored.length + prompt_edits.length + files.length + rejected.length;
  if (status !== "applied" && status !== "dry_run" && figures === 0) {
    const [verdict, ...more] = ending;
    const setting = style("dim", `(${safeLine(engine)} engine${since ? `, since ${describeTime(since)}` : ""})`);
    return [`${verdict} ${setting}`, ...more].join("\n");
  }
  if (writerOf(report) && prompt_edits.length + rejected.length === 0)
    return [...stored.map((change) => renderEntryChange(change, 1)), "", ...ending].join("\n");
  const rejections = (isEdit: boolean): string[] =>
    rejected.filter(({ type }) => (type === "prompt_edit") === isEdit).map(renderRejection);
  const distilled = [
    ...firstOf(stored.map((change) => renderEntryChange(change, 1))),
    ...(stored.length === 0 ? [`Nothing new to store.${engine === "local" ? localHint(since) : ""}`] : []),
    ...firstOf(report.themes.map((theme) => `Theme: ${safeLine(theme.title)}`)),
    ...firstOf(rejections(false)),
    ...(report.reflection ? [`Reflection: ${report.reflection}`] : []),
  ];
  const tense = status === "dry_run" || status === "pending" ? "would be " : "";
  const renderFile = ({ path, action, to }: FileReport): string =>
    safeLine(`${path}: ${tense}${action}${to ? ` to ${to}` : ""}`);
  const edited = [...prompt_edits.map((edit) => renderPromptChange(edit, 0)), ...new Set(rejections(true))];
  return [
    `${style("bold", `Dream ${id}`)} ${style("dim", `(${safeLine(engine)} engine, ${mode})`)}`,
    section("Recall", [`${describeTally(reviewed)}${since ? `, since ${describeTime(since)}` : ""}`]),
    section("Distill", distilled),
    section("Self-edit", edited.length > 0 ? edited : ["No prompt was edited."]),
    section("Report", [
      ...firstOf(files.map(renderFile)),
      ...(report.contradictions ?? []).map((each) => style("yellow", safe(describeContradiction(each)))),
      ...(report.dead_paths ?? []).map(describeDeadPath),
      ...ending,
      `Audit: \`botholomew thread view ${id}\``,
    ]),
  ].join("\n\n");
}

export function renderEntryChange(change: EntryChange, quotes: number): string {
  const { action, logical_path, from, kind, content, previous_content, reason, evidence } = change;
  const [sign, colour] = MARKS[action];
  const title = `${style(colour, `${sign} ${safeLine(logical_path)}`)} ${style("dim", `${kind}, ${action}${from ? ` from ${safeLine(from)}` : ""}`)}`;
  const text =
    previous_content === null
      ? safeLine(content)
      : renderDiff(`- ${safeLine(previous_content)}\n+ ${safeLine(content)}`);
  return `${title}\n${indent(joinParts("\n", [text, reason && style("dim", safeLine(reason)), renderQuotes(evidence, quotes)]))}`;
}

export function renderPromptChange({ name, reason, diff, evidence }: PromptChange, quotes: number): string {
  const title = `${style("yellow", `~ prompts/${safeLine(name)}.md`)} ${style("dim", safeLine(reason))}`;
  return renderList(title, [renderDiff(diff), ...renderQuotes(evidence, quotes)]);
}

function renderQuotes(evidence: Evidence[], most: number): string[] {
  const more = evidence.length > most ? ` and ${evidence.length - most} more` : "";
  return evidence.slice(0, most).map(({ quote, sentence = quote, thread_id, sequence }) => {
    const shown = safeLine(sentence, Number.isFinite(most) ? 400 : undefined);
    return style("dim", `“${shown}” (${safeLine(thread_id)} #${sequence}${more})`);
  });
}

function localHint(since: string | null): string {
  const brief = since ? `dream brief --since ${since}` : "dream brief";
  return ` The local engine is strict: \`dream explain TEXT\` says why, and a model finds more (\`${brief}\`).`;
}

function renderRejection({ target, reason, detail }: Rejection): string {
  return `${style("red", `✗ ${safeLine(target)}`)} ${style("dim", `rejected, ${reason}:`)} ${safeLine(detail)}`;
}

function firstOf(lines: string[]): string[] {
  return capped(lines, MOST_ITEMS, ", in the audit thread");
}

function section(title: string, lines: string[]): string {
  return renderList(style("cyan", title), lines);
}
