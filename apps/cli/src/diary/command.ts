import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { codeOf, realPathOf, writePrivate } from "@botholomew/base";
import { type DiaryEntry, type Project, readDiary } from "@botholomew/dream";
import type { GlobalArgs } from "../commands/command.ts";
import { CliError } from "../errors.ts";
import { withProject } from "../project.ts";
import { printResult, safe, style } from "../terminal/output.ts";
import { makePage } from "./page.ts";

export async function diaryCommand(args: GlobalArgs & { number: number; html?: string }): Promise<void> {
  const { number, html } = args;
  const hint = "Name a file for the page.";
  if (html === "-" && args.json)
    throw new CliError("usage", "The page and --json cannot both go to standard output.", { hint });
  await withProject(args, async (project) => {
    if (html === undefined) return printResult(args, (await readDiary(project)).slice(0, number), renderEntries);
    if (html === "-") return void process.stdout.write(await makePage(project));
    const file = path.resolve(html);
    await writePage(project, file);
    printResult(args, { file }, `Wrote ${safe(file)}`);
  });
}

function renderEntries(entries: DiaryEntry[]): string {
  if (entries.length === 0) return "The diary is empty. A dream writes in it when it changes something.";
  return safe(entries.map((entry) => entry.text).join("\n\n\n"))
    .replace(/^## (.*)$/gm, (_, title: string) => style("cyan", title))
    .replace(/^\*\*(.*)\*\*\n$/gm, (_, title: string) => style("bold", title));
}

async function writePage(project: Project, file: string): Promise<void> {
  await checkTarget(project, file);
  const page = await makePage(project);
  try {
    writePrivate(realPathOf(file), page);
  } catch (cause) {
    const hint = "Name a file that you may write, or - for standard output.";
    throw new CliError("write_failed", `Cannot write ${file} (${codeOf(cause)}).`, { hint, cause });
  }
}

/** Only a web page is ever replaced. */
async function checkTarget({ dir, files }: Project, given: string): Promise<void> {
  const refuse = (message: string, hint: string = "Name another file, such as diary.html."): never => {
    throw new CliError("invalid_target", message, { hint });
  };
  const folder = path.dirname(given);
  if (!(await stat(folder).catch(() => null))?.isDirectory())
    refuse(`There is no folder ${folder}.`, "Create it, or name a file in a folder that exists.");
  const file = realPathOf(given);
  const kept = [files.diaryPath, ...(files.publish ?? []).map((each) => (typeof each === "string" ? each : each.path))];
  for (const name of kept)
    if (name && realPathOf(path.resolve(dir, name)) === file) refuse(`Dreams keep ${given}, so it was left as it is.`);
  const found = await stat(file).catch(() => null);
  if (found && !found.isFile()) refuse(`${given} is not a file.`, "Name a file, or - for standard output.");
  if (found?.size && !/\.html?$/i.test(file) && !/^\s*<!doctype html/i.test(await readFile(file, "latin1")))
    refuse(`${given} is not a web page, so it was left as it is.`);
}
