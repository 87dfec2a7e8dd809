import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { codeOf, realPathOf, writePrivate } from "@botholomew/base";
import {
  listDreams,
  listFacts,
  listRecurrences,
  listReview,
  listRuns,
  type Project,
  showDream,
} from "@botholomew/dream";
import { summarizeGuards } from "@botholomew/dream/internal";
import { CliError } from "../errors.ts";
import { renderPage } from "./page.ts";

/** The page may be passed around or committed, so of the user's own memory it holds only the words that wait. */
export async function makePage(project: Project): Promise<string> {
  const [waiting, runs] = [await listReview(project), await listRuns(project, { all: true })];
  const held = runs.filter(({ kind, status }) => kind === "dream" && status === "pending");
  return renderPage({
    name: project.name,
    now: project.now(),
    facts: await listFacts(project),
    waiting,
    recurrences: await listRecurrences(project),
    guards: (await summarizeGuards(project)).filter(({ scope }) => scope !== "user"),
    dreams: await listDreams(project, { all: true }),
    held: await Promise.all(held.map(({ id }) => showDream(project, id))),
    runs: runs.filter(({ kind }) => kind === "dream"),
    otherRuns: runs.filter(({ kind }) => kind !== "dream"),
  });
}

export async function writePage(project: Project, file: string): Promise<void> {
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
