import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { type Embedder, localEmbedder } from "@botholomew/embed";
import { LEAST_LOGIT } from "../../packages/dream/src/engines/local/classifier/model.ts";
import { trainChanges } from "./changes.ts";
import {
  crossValidate,
  fitBlend,
  fitVector,
  fitWords,
  placeLabels,
  rateVectors,
  rateWording,
  withEvidence,
} from "./models.ts";
import { report } from "./report.ts";
import { type Sample, samplesOf } from "./samples.ts";
import { readChats, readTeam, readWritten, type Source } from "./sources.ts";
import { withVectors } from "./vectors.ts";

const USAGE = `Trains the local engine's classifiers, and prints how they do on sources that they did not see.

pnpm train --models DIR [--teams DIR] [--chats FILE]... [--without NAME]... [--only PART] [--cache DIR] [--out DIR]

  --models   the folder that holds the embedding model
  --teams    a folder of NAME.jsonl.gz and NAME.labels.json
  --chats    a .jsonl.gz of conversations whose turns are labelled
  --without  a team, person or style that is not to be read
  --only     "sentences" (what to keep) or "changes" (what replaces a fact)
  --cache    where imported teams and vectors are kept between runs
  --out      where the weights go; by default, into the engine`;
const VERSION = 1;
const HERE = path.dirname(new URL(import.meta.url).pathname);

const { values: flags } = parseArgs({
  options: {
    models: { type: "string" },
    teams: { type: "string" },
    chats: { type: "string", multiple: true, default: [] },
    without: { type: "string", multiple: true, default: [] },
    only: { type: "string" },
    cache: { type: "string" },
    out: { type: "string", default: path.join(HERE, "../../packages/dream/src/engines/local/classifier/weights") },
  },
});
const embedder = flags.models === undefined ? undefined : localEmbedder(flags.models);
if (embedder) {
  const cache = flags.cache ?? fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-train-"));
  fs.mkdirSync(cache, { recursive: true });
  if (flags.only !== "changes") await train((await readSources(cache)).flatMap(samplesOf), embedder, cache);
  if (flags.only !== "sentences") {
    const files = filesIn(path.join(HERE, "pairs"), ".txt");
    const weights = await withVectors(embedder, cache, (embed) => trainChanges(files, embed));
    write("changes.json", { version: VERSION, embedder: embedder.id, weights });
  }
  if (!flags.cache) fs.rmSync(cache, { recursive: true });
} else {
  console.error(flags.models ? `${flags.models} holds no model. Run \`botholomew models download\`.` : USAGE);
  process.exitCode = 2;
}

async function readSources(cache: string): Promise<Source[]> {
  const isWanted = (name: string): boolean => !flags.without.includes(name);
  const sources = [...filesIn(path.join(HERE, "examples"), ".txt").map(readWritten), ...flags.chats.flatMap(readChats)];
  for (const file of flags.teams ? filesIn(flags.teams, ".jsonl.gz") : []) {
    if (isWanted(path.basename(file, ".jsonl.gz"))) sources.push(await readTeam(file, cache));
  }
  return sources.filter(({ name }) => isWanted(name));
}

/** Each blend is fitted to scores from models that had not seen the source, which is what calibrates it. */
async function train(samples: Sample[], model: Embedder, cache: string): Promise<void> {
  placeLabels(samples);
  crossValidate(samples, (training, unseen) => rateWording(unseen, fitWords(training)));
  const byWords = withEvidence(samples);
  const blend = fitBlend(byWords);
  report("Words alone", byWords, blend);
  write("words.json", { version: VERSION, blend, words: fitWords(samples) });

  const embedded = samples.filter(({ logit, memory }) => logit >= LEAST_LOGIT || memory !== null);
  const made = await withVectors(model, cache, (embed) => embed(embedded.map(({ text }) => text)));
  for (const [at, sample] of embedded.entries()) sample.vector = made[at];
  crossValidate(embedded, (training, unseen) => rateVectors(unseen, fitVector(training)));
  const byBoth = withEvidence(samples);
  const vectors = { version: VERSION, embedder: model.id, blend: fitBlend(byBoth), vector: fitVector(embedded) };
  report("With vectors", byBoth, vectors.blend);
  write("vectors.json", vectors);
}

function filesIn(dir: string, ending: string): string[] {
  const names = fs.readdirSync(dir).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => path.join(dir, name));
}

function write(name: string, weights: object): void {
  fs.mkdirSync(flags.out, { recursive: true });
  fs.writeFileSync(path.join(flags.out, name), `${JSON.stringify(weights)}\n`);
}
