import fs from "node:fs";
import { chanceOf } from "../../packages/dream/src/engines/local/classifier/model.ts";
import { type Embed, type Features, pairFeatures } from "../../packages/dream/src/engines/local/classifier/pairs.ts";
import { contrastOf } from "../../packages/dream/src/engines/local/meaning/contrast.ts";
import { named } from "./models.ts";
import { fit } from "./regression.ts";

interface Pair {
  /** A file is held out as a whole. */
  file: number;
  label: "change" | "neighbour" | "unrelated";
  features: Features;
}

const PENALTY = 6;
const FOLDS = 4;
const LEAST_COUNT = 5;
const LEAST_WEIGHT = 0.02;
const THRESHOLDS = [0.4, 0.5, 0.6, 0.7, 0.8];
/** How many lines away the fact is taken that stands for the rest of a store. */
const UNRELATED_OFFSET = 37;

/** Learns from files of "stored => later", where the later replaces it, and "stored ++ later", where both hold. */
export async function trainChanges(files: string[], embed: Embed): Promise<Features> {
  const pairs: Pair[] = [];
  for (const [file, name] of files.entries()) {
    const lines = fs
      .readFileSync(name, "utf8")
      .split(/\r?\n/)
      .filter((line) => /^[^#]/.test(line));
    const parts = lines.map((line) => line.split(/ (=>|\+\+) /));
    for (const [at, [stored = "", mark, later = ""]] of parts.entries()) {
      const other = parts[(at + UNRELATED_OFFSET) % parts.length]?.[0] ?? "";
      const label = mark === "=>" ? "change" : "neighbour";
      pairs.push({ file, label, features: await pairFeatures(contrastOf(later, stored), embed) });
      pairs.push({ file, label: "unrelated", features: await pairFeatures(contrastOf(later, other), embed) });
    }
  }
  report(pairs);
  return fitPairs(pairs);
}

function fitPairs(pairs: Pair[]): Features {
  const counts = new Map<string, number>();
  for (const name of pairs.flatMap(({ features }) => Object.keys(features)))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = ["BIAS", ...[...counts].flatMap(([name, count]) => (count >= LEAST_COUNT ? name : [])).sort()];
  const columnOf = new Map(names.map((name, column) => [name, column]));
  const rows = pairs.map(({ features, label }) => {
    const known = Object.entries({ BIAS: 1, ...features }).filter(([name]) => columnOf.has(name));
    const columns = known.map(([name]) => columnOf.get(name) ?? 0);
    return { columns, values: known.map(([, value]) => value), positive: label === "change", weight: 1 };
  });
  const weights = Object.entries(named(names, fit(rows, names.length, PENALTY)));
  return Object.fromEntries(weights.filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT));
}

function report(pairs: Pair[]): void {
  const models = Array.from({ length: FOLDS }, (_, fold) =>
    fitPairs(pairs.filter(({ file }) => file % FOLDS !== fold)),
  );
  console.log(`\nChanges: % replaced from ${THRESHOLDS.join(", ")}`);
  for (const label of ["change", "neighbour", "unrelated"]) {
    const chances = pairs.flatMap((pair) =>
      pair.label === label ? chanceOf(models[pair.file % FOLDS] ?? {}, pair.features) : [],
    );
    const shares = THRESHOLDS.map(
      (least) => (100 * chances.filter((chance) => chance >= least).length) / chances.length,
    );
    console.log(label.padEnd(12) + shares.map((share) => share.toFixed(1).padStart(8)).join(""));
  }
}
