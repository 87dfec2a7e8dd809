import path from "node:path";
import { type DiaryEntry, listDreams, listRuns, type Project, readDiary } from "@botholomew/dream";
import writeFileAtomic from "write-file-atomic";
import { renderPage } from "../../diary/page.ts";
import { CliError } from "../../errors.ts";
import { withProject } from "../../project.ts";
import { printResult, safe, style } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

export async function diaryCommand(args: GlobalArgs & { number: number; html?: string }): Promise<void> {
  if (!Number.isInteger(args.number) || args.number < 1) {
    throw new CliError("usage", "-n takes a whole number, 1 or more.", { hint: "Try -n 10." });
  }
  await withProject(args, async (project) => {
    if (args.html !== undefined)
      return printResult(args, await writePage(project, path.resolve(args.html)), ({ file }) => `Wrote ${safe(file)}`);
    printResult(args, (await readDiary(project)).slice(0, args.number), renderEntries);
  });
}

async function writePage(project: Project, file: string): Promise<{ file: string }> {
  const entries = (await project.knowledge.list({ includeRetired: true })).filter(
    (entry) => entry.kind !== "reflection",
  );
  const facts = [];
  for (const entry of entries)
    facts.push(entry.version === 1 ? [entry] : await project.knowledge.versions(entry.logical_path));
  const page = renderPage({
    name: project.name,
    now: project.now(),
    dreams: await listDreams(project),
    runs: await listRuns(project),
    facts,
  });
  await writeFileAtomic(file, page, { mode: 0o600 });
  return { file };
}

function renderEntries(entries: DiaryEntry[]): string {
  if (entries.length === 0) return "The diary is empty. A dream writes in it when it changes something.";
  return safe(entries.map((entry) => entry.text).join("\n\n\n"))
    .replace(/^## (.*)$/gm, (_, title: string) => style("cyan", title))
    .replace(/^\*\*(.*)\*\*\n$/gm, (_, title: string) => style("bold", title));
}
