import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { recordFinalRun } from "@botholomew/dream/internal";
import { importMembot, type MembotSummary } from "@botholomew/knowledge/internal";
import { redact } from "@botholomew/threads/redact";
import { readConfig } from "../../config/read.ts";
import { CliError } from "../../errors.ts";
import { capped, count, joinParts, printResult, printWarning, renderList, safeLine } from "../../terminal/output.ts";
import type { ImportArgs } from "./args.ts";
import { queryDuckDb } from "./duckdb.ts";
import { countChanged, renderSummary } from "./import.ts";
import { withScope } from "./scope.ts";

const FILE = "index.duckdb";
const SHOWN = 20;

type Row = Record<string, unknown>;

export function importFromMembot(args: ImportArgs): Promise<void> {
  return withScope(args, async (project, location): Promise<void> => {
    const file = findStore(args.membot || args.file || usualPlace(project.filesDir));
    const query = async (sql: string): Promise<Row[]> => (await queryDuckDb(file, sql)).map(withoutSecrets);
    const summary = await importMembot({ location, project, query });
    await recordFinalRun(project, "import", countChanged(summary));
    printResult(args, { file, ...summary }, renderMembot);
  });
}

function withoutSecrets(row: Row): Row {
  const clean = { ...row };
  for (const column of ["content", "change_note"]) {
    const text = row[column];
    if (typeof text === "string") clean[column] = redact(text);
  }
  if (clean.content !== row.content || clean.change_note !== row.change_note)
    printWarning(`Something that looks like a secret was left out of ${safeLine(String(row.logical_path))}.`);
  return clean;
}

function usualPlace(projectDir: string): string {
  if (readConfig(projectDir).membot_scope === "project") return projectDir;
  return process.env.MEMBOT_HOME || path.join(os.homedir(), ".membot");
}

function findStore(place: string): string {
  const file = path.resolve(place, fs.statSync(place, { throwIfNoEntry: false })?.isDirectory() ? FILE : "");
  if (fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return file;
  throw new CliError("not_found", `There is no membot store at ${file}.`, {
    hint: `Name its ${FILE}, or the folder that holds it: botholomew knowledge import --membot PATH`,
  });
}

function renderMembot(summary: MembotSummary & { file: string }): string {
  const { file, versions, deletions, forgotten = 0, left_out } = summary;
  const reasons = left_out.map(
    ({ version, reason }) => safeLine(reason) + (version ? ` (only its version of ${version})` : ""),
  );
  return joinParts("\n", [
    `Read ${count(versions, "version")}, with ${count(deletions, "deletion")}, from ${safeLine(file)}.`,
    renderSummary(summary),
    forgotten > 0 && `Left out ${count(forgotten, "entry", "entries")} that you had forgotten.`,
    renderList("Left out:", capped(reasons, SHOWN, ", which --json lists")),
    "Original files, descriptions, sources and refresh schedules stay in membot's store, which is unchanged.",
  ]);
}
