import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { messageOf } from "@botholomew/base";
import type { MembotOptions } from "@botholomew/knowledge/internal";
import { execa } from "execa";
import { botholomewHome } from "../../config/file.ts";
import { CliError } from "../../errors.ts";
import { printNote } from "../../terminal/output.ts";

const PACKAGE = "@duckdb/node-api";
/** It reads what membot's own, older DuckDB wrote. */
const VERSION = "1.5.6-r.1";
const SETTINGS = { access_mode: "READ_ONLY", autoinstall_known_extensions: "false" };

type Query = MembotOptions["query"];

interface DuckDb {
  DuckDBInstance: { create(file: string, settings: object): Promise<Instance> };
}

interface Instance {
  connect(): Promise<{ runAndReadAll(sql: string): Promise<{ getRowObjects(): Awaited<ReturnType<Query>> }> }>;
  closeSync(): void;
}

/** Opens the file read-only, for as long as one query takes. */
export async function queryDuckDb(file: string, sql: string): ReturnType<Query> {
  const { DuckDBInstance } = await loadDuckDb();
  let instance: Instance | undefined;
  try {
    instance = await DuckDBInstance.create(file, SETTINGS);
    return (await (await instance.connect()).runAndReadAll(sql)).getRowObjects();
  } catch (cause) {
    const [reason = ""] = messageOf(cause).split("\n");
    const hint = /\block\b/i.test(reason)
      ? "Stop Botholomew 0.18's chat and workers, and membot, and try again."
      : "Name membot's index.duckdb, or the folder that holds it.";
    throw new CliError("unreadable_source", `Cannot read ${file} as a membot store: ${reason}`, { hint, cause });
  } finally {
    instance?.closeSync();
  }
}

/** DuckDB is many times the size of Botholomew and is needed once, so it is fetched only now. */
async function loadDuckDb(): Promise<DuckDb> {
  const folder = path.join(botholomewHome(), "duckdb");
  const installed = path.join(folder, "node_modules", PACKAGE);
  // npm writes its lockfile last, so an install that was cut short is made again.
  if (!fs.existsSync(path.join(folder, "package-lock.json"))) await install(folder);
  return createRequire(import.meta.url)(installed);
}

async function install(folder: string): Promise<void> {
  printNote(`Fetching ${PACKAGE} ${VERSION} with npm into ${folder}, which you can delete afterwards…`);
  const flags = ["--prefix", folder, "--package-lock", "--ignore-scripts", "--no-audit"];
  const args = ["install", ...flags, `${PACKAGE}@${VERSION}`];
  fs.mkdirSync(folder, { recursive: true });
  await execa("npm", args, { cwd: folder }).catch((cause: { stderr?: string; message: string }): never => {
    const [reason] = (cause.stderr || cause.message).split("\n");
    throw new CliError("download_failed", `Cannot fetch DuckDB, which reads membot's store: ${reason}`, {
      hint: `Run this where npm works, and try again: npm ${args.join(" ")}`,
      cause,
    });
  });
}
