import path from "node:path";
import { type DiaryEntry, readDiary } from "@botholomew/dream";
import { makePage, writePage } from "../../diary/write.ts";
import { CliError } from "../../errors.ts";
import { withProject } from "../../project.ts";
import { printResult, safe, style } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";
import { parseCount } from "../thread/filter.ts";

export async function diaryCommand(args: GlobalArgs & { number: number; html?: string }): Promise<void> {
  const most = parseCount("-n", String(args.number));
  if (args.html === "-" && args.json)
    throw new CliError("usage", "The page and --json cannot both go to standard output.", {
      hint: "Name a file for the page.",
    });
  await withProject(args, async (project) => {
    if (args.html === "-") return void process.stdout.write(await makePage(project));
    if (args.html !== undefined) {
      const file = path.resolve(args.html);
      await writePage(project, file);
      return printResult(args, { file }, (): string => `Wrote ${safe(file)}`);
    }
    printResult(args, (await readDiary(project)).slice(0, most), renderEntries);
  });
}

function renderEntries(entries: DiaryEntry[]): string {
  if (entries.length === 0) return "The diary is empty. A dream writes in it when it changes something.";
  return safe(entries.map((entry) => entry.text).join("\n\n\n"))
    .replace(/^## (.*)$/gm, (_, title: string) => style("cyan", title))
    .replace(/^\*\*(.*)\*\*\n$/gm, (_, title: string) => style("bold", title));
}
