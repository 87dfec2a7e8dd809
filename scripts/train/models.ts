import { sum } from "@botholomew/base";
import {
  blendFeatures,
  LEAST_LOGIT,
  logitOf,
  type Model,
  type Rating,
  scaleFor,
} from "../../packages/dream/src/engines/local/classifier/model.ts";
import { echoesAmong, repetitionOf } from "../../packages/dream/src/engines/local/classifier/repetition.ts";
import { DIMENSIONS, type Meanings } from "./meanings.ts";
import { fit, inner, type Row } from "./regression.ts";
import { byMemory, type Sample } from "./samples.ts";
import type { Source } from "./sources.ts";

const WORDS_PENALTY = 2;
const BLEND_PENALTY = 1;
const LEAST_WEIGHT = 0.015;
const LEAST_PRIOR = 0.08;
/** The larger this is, the less the penalty holds back what is learned from meanings. */
const MEANING_SCALE = 1.3;
const FOLDS = 6;

/** Where a label covers a whole message or conversation, gives it to the likeliest sentence, and sets the rest aside. */
export function placeLabels(samples: Sample[]): void {
  const groups = byMemory(samples.filter(({ source }) => source.type !== "team")).filter(({ length }) => length > 1);
  for (const sample of groups.flat()) sample.weight = 0;
  const words = fitWords(samples.filter(({ source }) => source.type === "written"));
  for (const group of groups) {
    const [best] = group.toSorted((a, b) => logitOf(b.features, { words }) - logitOf(a.features, { words }));
    if (best) best.weight = best.source.type === "chats" ? 0.6 : 1;
  }
}

/** Calls `use` for each fold with the samples outside it and those in it. A source is never divided. */
export function crossValidate(samples: Sample[], use: (training: Sample[], unseen: Sample[]) => void): void {
  const sources = [...new Set(samples.map(({ source }) => source))].sort((a, b) => a.type.localeCompare(b.type));
  const folds = Math.max(FOLDS, sources.filter(({ type }) => type === "team").length);
  const foldOf = new Map<Source, number>(sources.map((source, index) => [source, index % folds]));
  for (const fold of new Set(foldOf.values())) {
    use(
      samples.filter(({ source }) => foldOf.get(source) !== fold),
      samples.filter(({ source }) => foldOf.get(source) === fold),
    );
  }
}

/**
 * A first weight for every common word, from what it means. So a word that no example has, such as "choir", still
 * counts as the words near it do.
 */
export function fitPrior(all: Sample[], meanings: Meanings): Model["words"] {
  const samples = all.filter(({ weight, source }) => weight > 0 && source.type === "written");
  const { names, rows } = tabulate(samples, new Map());
  const dense = Array.from({ length: DIMENSIONS }, (_, at) => names.length + at);
  const widened = rows.map((row, at) => {
    const { features = [] } = samples[at] ?? {};
    const vectors = features.flatMap((name) => meanings.get(name) ?? []);
    const sums = dense.map((_, axis) => sum(vectors.map((vector) => vector[axis] ?? 0)));
    const values = [...Array.from(row.values), ...sums.map((each) => each * MEANING_SCALE * scaleFor(features))];
    return { ...row, columns: Int32Array.of(...Array.from(row.columns), ...dense), values: Float32Array.from(values) };
  });
  const direction = fit(widened, names.length + DIMENSIONS, WORDS_PENALTY).slice(names.length);
  return new Map([...meanings].map(([word, vector]) => [word, MEANING_SCALE * inner(direction, vector)]));
}

/** Each weight starts from its prior, and moves as far as the samples warrant. */
export function fitWords(all: Sample[], prior: Model["words"] = new Map()): Model["words"] {
  const { names, rows } = tabulate(
    all.filter(({ weight }) => weight > 0),
    prior,
  );
  const learned = fit(rows, names.length, WORDS_PENALTY);
  const weights = new Map([...prior].filter(([, weight]) => Math.abs(weight) >= LEAST_PRIOR));
  for (const [column, name] of names.entries()) weights.set(name, (prior.get(name) ?? 0) + (learned[column] ?? 0));
  const telling = [...weights].filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT);
  return new Map(telling.map(([name, weight]) => [name, rounded(weight)]));
}

/** Only features that two sources share get a column, so that no team's own names or sentences are learned. */
function tabulate(samples: Sample[], prior: Model["words"]): { names: string[]; rows: Row[] } {
  const seen = new Map<string, { count: number; first: Source; isShared: boolean }>();
  for (const { features, source } of samples) {
    for (const name of features) {
      const tally = seen.get(name) ?? { count: 0, first: source, isShared: false };
      seen.set(name, { ...tally, count: tally.count + 1, isShared: tally.isShared || tally.first !== source });
    }
  }
  const names = [
    "BIAS",
    ...[...seen].flatMap(([name, { count, isShared }]) => (isShared && count > 2 ? name : [])).sort(),
  ];
  const columnOf = new Map(names.map((name, column) => [name, column]));
  const rows = samples.map(({ features, memory, weight }) => {
    const columns = Int32Array.of(0, ...features.flatMap((name) => columnOf.get(name) ?? []));
    const values = new Float32Array(columns.length).fill(scaleFor(features)).fill(1, 0, 1);
    return { columns, values, offset: logitOf(features, { words: prior }), positive: memory !== null, weight };
  });
  return { names, rows };
}

export function rateWording(samples: Sample[], words: Model["words"]): void {
  for (const sample of samples) sample.logit = logitOf(sample.features, { words });
}

interface Rated {
  sample: Sample;
  rating: Rating;
}

/** What the blend would be given for each sample that is not dropped at once. */
export function withRatings(samples: Sample[]): Rated[] {
  return [...new Set(samples.map(({ source }) => source))].flatMap((source) => {
    const candidates = samples.filter((sample) => sample.source === source && sample.logit >= LEAST_LOGIT);
    const echoesOf = echoesAmong(candidates);
    return candidates.map((sample) => {
      const echoes = source.type === "team" ? echoesOf(sample) : [];
      return { sample, rating: { ...sample, repetition: repetitionOf([sample, ...echoes]) } };
    });
  });
}

/** Every sentence counts alike here, so that the result is a probability. */
export function fitBlend(rated: Rated[]): Model["blend"] {
  const used = rated.filter(({ sample }) => sample.weight > 0);
  const features = used.map(({ rating }) => blendFeatures(rating));
  const names = ["", ...[...new Set(features.flatMap(Object.keys))].sort()];
  const columns = names.map((_, column) => column);
  const rows = used.map(({ sample: { memory, source, weight } }, at) => ({
    columns,
    values: names.map((name) => features[at]?.[name] ?? 0),
    positive: memory !== null,
    weight: source.type === "team" ? 1 : weight,
  }));
  return named(names.slice(1), fit(rows, names.length, BLEND_PENALTY).slice(1));
}

function named(names: string[], weights: Float64Array): Record<string, number> {
  return Object.fromEntries(names.map((name, column) => [name, rounded(weights[column] ?? 0)]));
}

function rounded(weight: number): number {
  return Number(weight.toFixed(2));
}
