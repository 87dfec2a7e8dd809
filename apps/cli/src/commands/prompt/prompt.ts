import { openPrompts, type Prompt, type PromptProblem } from "@botholomew/prompts";
import { findProjectDir } from "../../project-dir.ts";
import { printResult, printWarning, safe, safeLine, style } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

type Row = Pick<Prompt, "name" | "title" | "loading" | "locked">;
export async function showPrompt(args: GlobalArgs & { name: string }): Promise<void> {
  const prompt = await openPrompts(findProjectDir(args)).read(args.name);
  printResult(args, prompt, ({ text }: Prompt): string => safe(text).replace(/\n$/, ""));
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
  return rows
    .map((row: Row): string =>
      [
        style("bold", safeLine(row.name).padEnd(width)),
        row.loading.padEnd("contextual".length),
        row.locked ? style("yellow", "locked  ") : "editable",
        safeLine(row.title, 60),
      ].join("  "),
    )
    .join("\n");
}
