// `pnpm bench [PART…] [--threads N] [--archives DIR]` prints the tables of docs/performance.md.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { measureGuards } from "./guards.ts";
import { measureHooks, measurePassages } from "./hooks.ts";
import { type Bench, RUNS } from "./measure.ts";
import { measureFacts, measureMemory } from "./memory.ts";
import { measureRemember } from "./remember.ts";
import { type Row, renderTable } from "./table.ts";
import { measureEmbedding, measureStartUp, measureThreads, measureToolOutput } from "./threads.ts";

const PARTS = new Map<string, (bench: Bench) => Promise<Row[]>>([
  ["threads", measureThreads],
  ["start-up", measureStartUp],
  ["tools", measureToolOutput],
  ["embedding", measureEmbedding],
  ["knowledge", measureMemory],
  ["facts", measureFacts],
  ["hooks", measureHooks],
  ["passages", measurePassages],
  ["guards", measureGuards],
  ["remember", measureRemember],
]);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { threads: { type: "string", default: "20000" }, archives: { type: "string" } },
});
const threads = Number(values.threads);
if (positionals.some((name) => !PARTS.has(name)) || !Number.isInteger(threads / 1000) || threads <= 0) {
  throw new Error(
    `Usage: pnpm bench [${[...PARTS.keys()].join("] [")}] [--threads THOUSANDS, as 200000] [--archives DIR]`,
  );
}

const modelsDir = path.resolve(process.env.BOTHOLOMEW_MODELS_DIR || path.join(os.homedir(), ".botholomew", "models"));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-bench-"));
process.once("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
const archives = path.resolve(values.archives ?? scratch);
const machine = `${os.availableParallelism()} × ${os.cpus()[0]?.model}, ${os.type()}, Node ${process.version}`;
console.log(`${machine}. Repeatable jobs: median of ${RUNS} or more.\n`);
for (const [name, measure] of PARTS) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`Measuring ${name}…`);
  const root = path.join(scratch, name);
  const rows = await measure({ root, archives, threads, modelsDir });
  console.log(renderTable(name === "threads" ? rows : [["Job", "Time", "Memory", "Ratio (target)"], ...rows]));
  fs.rmSync(root, { recursive: true, force: true });
}
