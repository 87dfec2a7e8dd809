import { openThreads } from "@botholomew/threads";
import { AGENT_SESSION, CHAT, copyArchive } from "./archive.ts";
import {
  type Bench,
  createPlace,
  hasLength,
  hasStatus,
  type Job,
  type Measurement,
  measure,
  mentions,
} from "./measure.ts";
import { type Row, renderCost, renderCount, renderRatio } from "./table.ts";
import { findModel, standInFor } from "./vectors.ts";

const DREAM = ["dream", "--engine", "local"];
const RANKED = ["thread", "search", "--ranked", "where did we move the ledger?"];
const [FEW_THREADS, EMBEDDED_THREADS] = [10, 50];

const FIRST_DREAM: Job = { args: [...DREAM, "--since", "2000-01-01"], check: hasStatus("applied"), once: true };
const BY_WORDS: Job = { args: RANKED, check: mentions("DuckDB") };
const RECALL: Job = { args: ["recall", "where did we move the ledger?"], check: mentions("DuckDB") };
const RARE_WORD: Job = { args: ["thread", "search", "duckdb", "-l", "1000"], check: mentions("OPS-10007") };

/** In the order that they run. A target is the most that a job should take, as a multiple of ripgrep's time. */
const JOBS: (Job & { name: string; target?: number })[] = [
  { name: "Rare word", ...RARE_WORD, target: 2 },
  { name: "Without ripgrep", ...RARE_WORD, env: { PATH: "/nonexistent" }, target: 7 },
  { name: "Common word", args: ["thread", "search", "the"], check: hasLength(20), target: 1.5 },
  { name: "`\\d{30}`", args: ["thread", "search", "\\d{30}"], check: hasLength(0), against: "\\d{30}", target: 3 },
  { name: "First `--ranked`", ...BY_WORDS, once: true, target: 80 },
  { name: "`--ranked`", ...BY_WORDS, target: 1.5 },
  { name: "`recall`", ...RECALL, target: 1.5 },
  { name: "First dream", ...FIRST_DREAM, target: 200 },
  { name: "Idle dream", args: DREAM, check: hasStatus("nothing_new"), target: 2 },
];

/** Every job on a large archive, and how much longer it takes there than on a tenth of it. */
export async function measureThreads(bench: Bench): Promise<Row[]> {
  const small = await measureArchive(bench, bench.threads / 10);
  const { megabytes, results } = await measureArchive(bench, bench.threads);
  const rows = results.map(({ name, target, ...result }, place): Row => {
    const growth = result.ms / (small.results[place]?.ms ?? Number.NaN);
    return [name, ...renderCost(result), renderRatio(result.ms / result.baselineMs, target), renderRatio(growth)];
  });
  const title = `${renderCount(bench.threads)} threads, ${renderCount(megabytes)} MB`;
  return [[title, "Time", "Memory", "To ripgrep (target)", "Growth"], ...rows];
}

/** What a command costs before it has much to do. */
export async function measureStartUp(bench: Bench): Promise<Row[]> {
  const place = createPlace(bench, "small");
  await copyArchive(bench, place.dir, FEW_THREADS, CHAT);
  const row = (name: string, job: Job): Row => {
    const result = measure(place, job);
    return [name, ...renderCost(result), renderRatio(result.ms / result.baselineMs, undefined, "Node")];
  };
  return [
    row(`\`thread search\`, ${FEW_THREADS} threads`, RARE_WORD),
    row("There, `recall`", RECALL),
    row("There, `knowledge list`", { args: ["knowledge", "list"], check: hasLength(0) }),
  ];
}

/** A history shaped like a coding agent's: long conversations that are nearly all tool output. */
export async function measureToolOutput(bench: Bench): Promise<Row[]> {
  const place = createPlace(bench, "tools");
  const megabytes = await copyArchive(bench, place.dir, bench.threads / 40, AGENT_SESSION);
  const row = (name: string, job: Job, target?: number): Row => {
    const result = measure(place, { ...job, against: "duckdb" });
    return [name, ...renderCost(result), renderRatio(result.ms / result.baselineMs, target, "ripgrep")];
  };
  return [
    row(`Mostly tool output, ${megabytes} MB: first \`--ranked\``, { ...BY_WORDS, once: true }),
    row("There, `--ranked`", BY_WORDS, 5),
    row("There, `recall`", RECALL, 5),
    row("There, first dream", FIRST_DREAM),
  ];
}

export async function measureEmbedding(bench: Bench): Promise<Row[]> {
  const [model, size] = [findModel(bench), bench.threads / 10];
  if (!model) return [];
  const [fresh, embedded] = [createPlace(bench, "fresh"), createPlace(bench, "embedded")];
  await copyArchive(bench, fresh.dir, EMBEDDED_THREADS, CHAT);
  await copyArchive(bench, embedded.dir, size, CHAT);
  await openThreads(embedded.dir, { embedder: standInFor(model) }).index();
  const env = { BOTHOLOMEW_MODELS_DIR: bench.modelsDir };
  const index = { args: ["models", "index"], check: mentions('"threads": 0'), env, once: true };
  return [
    [`Embedding ${EMBEDDED_THREADS} threads`, ...renderCost(measure(fresh, index))],
    [`Hybrid \`--ranked\`, ${renderCount(size)} threads`, ...renderCost(measure(embedded, { ...BY_WORDS, env }))],
  ];
}

async function measureArchive(
  bench: Bench,
  size: number,
): Promise<{ megabytes: number; results: (Measurement & { name: string; target?: number })[] }> {
  const place = createPlace(bench, `threads-${size}`);
  const megabytes = await copyArchive(bench, place.dir, size, CHAT);
  const results = JOBS.map(({ name, target, ...job }) => {
    console.error(`  ${size}: ${name}`);
    return { name, target, ...measure(place, { against: "duckdb", ...job }) };
  });
  return { megabytes, results };
}
