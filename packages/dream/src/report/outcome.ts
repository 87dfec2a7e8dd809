import { redact } from "@botholomew/threads/redact";
import type { EntryChange, Outcome, PromptChange } from "../core/changes.ts";
import type { FileChange } from "../core/file-change.ts";
import type { Plan } from "../core/plan.ts";
import type { Tally } from "../core/ranges.ts";
import type { FileReport } from "../core/report.ts";
import { code, inline } from "../publish/markdown-text.ts";

/**
 * Markdown lists of at most `most` lines each. Every line about a fact names its path in a code span, which is how
 * `forget` finds it.
 */
export function renderOutcome({ stored, prompt_edits, themes }: Outcome, most: number): string {
  const changes = (...actions: EntryChange["action"][]): string[] =>
    stored.filter(({ action }) => actions.includes(action)).map(renderChange);
  return renderLists(most, {
    Themes: themes.map((theme) => inline(theme.title)),
    Learned: changes("added"),
    Changed: changes("updated", "moved", "merged"),
    Guarded: changes("guarded"),
    "Heard again": changes("reinforced"),
    "Let go": changes("retired"),
    Prompts: prompt_edits.map(renderEdit),
  });
}

/** Each list that has lines, under its title, with no line twice. */
export function renderLists(most: number, lists: Record<string, string[]>): string {
  const rendered = Object.entries(lists).flatMap(([title, all]) => {
    const lines = [...new Set(all)];
    const shown = lines.length > most ? [...lines.slice(0, most), `…and ${lines.length - most} more.`] : lines;
    return lines.length > 0 ? [`**${title}**\n\n${shown.map((line) => `- ${line}`).join("\n")}`] : [];
  });
  return rendered.join("\n\n");
}

export function describeReviewed({ messages, threads }: Tally): string {
  return `${messages} message${messages === 1 ? "" : "s"} in ${threads} thread${threads === 1 ? "" : "s"}`;
}

function renderChange({ action, content, logical_path, previous_content, from, reason }: EntryChange): string {
  const fact = `${brief(content)} (${code(logical_path)})`;
  if (from !== null) return `${fact}, ${action} from ${code(from)}`;
  if (previous_content !== null) return `${fact}. Before: ${brief(previous_content)}`;
  return (action === "retired" || action === "guarded") && reason ? `${fact}. ${brief(reason)}` : fact;
}

function renderEdit({ name, reason, logical_path }: PromptChange): string {
  return `${code(`prompts/${name}.md`)}: ${brief(reason)}${logical_path ? ` (${code(logical_path)})` : ""}`;
}

function brief(given: string): string {
  const text = redact(given);
  const characters = [...text];
  return inline(characters.length > 300 ? `${characters.slice(0, 299).join("")}…` : text);
}

export function reportFiles({ files, renames, user }: Plan): FileReport[] {
  return [
    ...files
      .filter((change) => change.role !== "prompt")
      .map((change) => ({ path: change.target, action: actionOf(change), to: null })),
    ...renames.map(({ from, to }): FileReport => ({ path: from, action: "moved", to })),
    ...(user ? reportFiles(user) : []),
  ];
}

function actionOf({ before, after }: FileChange): FileReport["action"] {
  if (before === null) return "created";
  return after === null ? "removed" : "updated";
}
