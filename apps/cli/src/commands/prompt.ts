import { openPrompts, type Prompt, type PromptProblem } from "@botholomew/prompts";
import { findProjectDir } from "../project-dir.ts";
import { printResult, printWarning, safe, safeLine, style } from "../terminal/output.ts";
import type { GlobalArgs } from "./command.ts";

type Row = Pick<Prompt, "name" | "title" | "loading" | "locked">;

export async function showPrompt(args: GlobalArgs & { name: string }): Promise<void> {
  const prompt = await openPrompts(findProjectDir(args)).read(args.name);
  printResult(args, prompt, safe(prompt.text).replace(/\n$/, ""));
}

export async function listPrompts(args: GlobalArgs): Promise<void> {
  const prompts = await openPrompts(findProjectDir(args)).list({
    onProblem: (problem: PromptProblem): void => printWarning(`Skipped a prompt. ${problem.message}`),
  });
  const rows = prompts.map(({ name, title, loading, locked }: Prompt): Row => ({ name, title, loading, locked }));
  printResult(args, rows, renderRows);
}

function renderRows(rows: Row[]): string {
  if (rows.length === 0) return "No prompts. `botholomew init` makes goals.md and beliefs.md.";
  const width = Math.max(...rows.map((row: Row): number => safeLine(row.name).length));
  const lines = rows.map(({ name, loading, locked, title }): string => {
    const lock = locked ? style("yellow", "locked  ") : "editable";
    return `${style("bold", safeLine(name).padEnd(width))}  ${loading.padEnd(10)}  ${lock}  ${safeLine(title, 60)}`;
  });
  return lines.join("\n");
}
