import type { EntryChange, PromptChange, Report } from "@botholomew/dream";
import { describeContradiction } from "@botholomew/dream/internal";
import { capped, safe, safeLine } from "../terminal/output.ts";
import { describeEnding, describeTally, describeTime } from "./wording.ts";

/** A pull request's body holds 65,536 characters. */
const MOST_ITEMS = 50;

/** For a pull request or a step summary. No fact can format, link or mention anything. */
export function renderMarkdownReport(report: Report): string {
  const { id, started_at, engine, mode, reviewed, stored, prompt_edits, themes, files, rejected, warnings, error } =
    report;
  return [
    `## Dream, ${describeTime(started_at)}`,
    `Reviewed ${describeTally(reviewed)} with the ${plain(engine)} engine, in ${mode} mode. Its id is \`${id}\`.`,
    ...describeEnding(report).map(safe),
    ...(error ? [`**Error:** ${plain(error.message)}`] : []),
    ...list("Knowledge", stored, renderChange),
    ...(prompt_edits.length > 0 ? ["### Prompts", ...prompt_edits.map(renderEdit)] : []),
    ...list("Themes", themes, (theme) => plain(theme.title)),
    ...list("Files", files, ({ path, action }) => `${plain(path)}: ${action}`),
    ...list("Rejected", rejected, ({ target, reason, detail }) => `${plain(target)} (\`${reason}\`): ${plain(detail)}`),
    ...list("Contradictions", report.contradictions ?? [], (each) => plain(describeContradiction(each))),
    ...list("Warnings", warnings, plain),
  ].join("\n\n");
}

function renderChange({ action, logical_path, content, previous_content, evidence: [first] }: EntryChange): string {
  const before = previous_content === null ? "" : ` Before: ${plain(previous_content)}`;
  return `**${action}** ${plain(logical_path)}: ${plain(content)}${before}${first ? `\n  > ${plain(first.sentence ?? first.quote)}` : ""}`;
}

function renderEdit({ name, reason, diff }: PromptChange): string {
  const fence = "`".repeat(Math.max(2, ...(diff.match(/`+/g) ?? []).map((ticks) => ticks.length)) + 1);
  return `**prompts/${plain(name)}.md**: ${plain(reason)}\n\n${fence}diff\n${safe(diff)}\n${fence}`;
}

function list<T>(title: string, items: T[], render: (item: T) => string): string[] {
  const lines = capped(items.map(render), MOST_ITEMS).map((line) => `- ${line}`);
  return items.length === 0 ? [] : [`### ${title}`, lines.join("\n")];
}

/** GitHub notifies a mention even when it is escaped, so those go in code spans. */
function plain(text: string): string {
  return safeLine(text, 300).replace(/(?<!\w)@[\w/-]+|[\\`*_[\]<>#|~&$]|^[-+]/g, (match) =>
    match.startsWith("@") ? `\`${match}\`` : `\\${match}`,
  );
}
