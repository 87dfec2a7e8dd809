import path from "node:path";
import { openProject } from "@botholomew/dream";
import { writeKnowledge, writeStatements } from "./archive.ts";
import { type Bench, createPlace, type Job, type Measurement, measure, mentions } from "./measure.ts";
import { type Row, renderCost, renderCount, renderRatio } from "./table.ts";
import { findModel, standInFor } from "./vectors.ts";

const SEARCH: Job = { args: ["knowledge", "search", "ledger duckdb"], check: mentions("DuckDB") };
const MOST_GROWTH = 11;

export async function measureMemory(bench: Bench): Promise<Row[]> {
  const [place, entries, model] = [createPlace(bench, "knowledge"), 5 * bench.threads, findModel(bench)];
  const knowledge = path.join(place.home, "knowledge.db");
  const project = await openProject(place.dir, { knowledge, embedder: model && standInFor(model) });
  await writeKnowledge(project.knowledge, entries);
  if (model) await project.knowledge.embed();
  await project.close();
  const rows = [[`\`knowledge search\`, ${renderCount(entries)} entries`, ...renderCost(measure(place, SEARCH))]];
  const env = { BOTHOLOMEW_MODELS_DIR: bench.modelsDir };
  return model ? [...rows, ["There, hybrid", ...renderCost(measure(place, { ...SEARCH, env }))]] : rows;
}

/** How the local engine's time grows with what it has to store. */
export async function measureFacts(bench: Bench): Promise<Row[]> {
  const [few, many] = [bench.threads / 40, bench.threads / 4];
  const [before, after] = [await storeFacts(bench, few), await storeFacts(bench, many)];
  const growth = renderRatio(after.ms / before.ms, MOST_GROWTH, `${few}'s`);
  return [[`Storing ${renderCount(many)} facts`, ...renderCost(after), growth]];
}

async function storeFacts(bench: Bench, count: number): Promise<Measurement> {
  const place = createPlace(bench, `facts-${count}`);
  await writeStatements(place.dir, count);
  // A few statements name the same service by chance.
  const check = (output: string): boolean => JSON.parse(output).stored.length > 0.8 * count;
  return measure(place, { args: ["dream", "--engine", "local"], check, once: true });
}
