// `pnpm bench [PART…] [--threads N]` prints the tables of docs/performance.md.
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
import { measureEmbedding, measureThreads, measureToolOutput } from "./threads.ts";

const PARTS = new Map<string, (bench: Bench) => Promise<Row[]>>([
  ["threads", measureThreads],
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
  options: { threads: { type: "string", default: "20000" } },
});
const threads = Number(values.threads);
if (positionals.some((name) => !PARTS.has(name)) || !Number.isInteger(threads / 1000) || threads <= 0) {
  throw new Error(`Usage: pnpm bench [${[...PARTS.keys()].join("] [")}] [--threads THOUSANDS, as 200000]`);
}

const modelsDir = path.resolve(process.env.BOTHOLOMEW_MODELS_DIR || path.join(os.homedir(), ".botholomew", "models"));
const machine = `${os.availableParallelism()} × ${os.cpus()[0]?.model}, ${os.type()}, Node ${process.version}`;
console.log(`${machine}. Repeatable jobs: median of ${RUNS} or more.\n`);
const others: Row[] = [];
for (const [name, measure] of PARTS) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`Measuring ${name}…`);
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-bench-"));
  try {
    const rows = await measure({ root, threads, modelsDir });
    if (name === "threads") console.log(renderTable(rows));
    else others.push(...rows);
  } finally {
    fs.rmSync(root, { recursive: true, force: true });
  }
}
if (others.length > 0) console.log(renderTable([["Job", "Time", "Memory", "Ratio (target)"], ...others]));
