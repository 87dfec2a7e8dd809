import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { readMeanings } from "./meanings.ts";
import { crossValidate, fitBlend, fitPrior, fitWords, placeLabels, rateWording, withRatings } from "./models.ts";
import { samplesOf } from "./samples.ts";
import { readChats, readTeam, readWritten, type Source } from "./sources.ts";

const USAGE = `Trains the local engine's classifier on the examples beside this script, and on:

pnpm train --teams DIR --models DIR [--chats FILE]... [--without NAME]... [--cache DIR] [--out FILE]

  --teams    a folder of NAME.jsonl.gz and NAME.labels.json
  --models   the folder into which the embedding model was downloaded
  --chats    a .jsonl.gz of conversations whose turns are labelled
  --without  a team, person or style that is not to be read
  --cache    where imported teams and the words' vectors are kept between runs
  --out      where the weights go; by default, into the engine`;
const HERE = import.meta.dirname;

const { values: flags } = parseArgs({
  options: {
    teams: { type: "string" },
    models: { type: "string" },
    chats: { type: "string", multiple: true, default: [] },
    without: { type: "string", multiple: true, default: [] },
    cache: { type: "string" },
    out: { type: "string", default: path.join(HERE, "../../packages/dream/src/engines/local/classifier/weights.json") },
  },
});
if (flags.teams && flags.models) {
  const cache = flags.cache ?? fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-train-"));
  const samples = (await readSources(flags.teams, cache)).flatMap(samplesOf);
  const meanings = await readMeanings(flags.models, cache);
  if (!flags.cache) fs.rmSync(cache, { recursive: true });
  placeLabels(samples);
  const prior = fitPrior(samples, meanings);
  // The blend is fitted to scores from models that had not seen the source, which is what calibrates it.
  crossValidate(samples, (training, unseen) => rateWording(unseen, fitWords(training, prior)));
  const model = { blend: fitBlend(withRatings(samples)), words: Object.fromEntries(fitWords(samples, prior)) };
  fs.writeFileSync(flags.out, `${JSON.stringify(model)}\n`);
  console.log(`Wrote ${Object.keys(model.words).length} weights, from ${samples.length} sentences, to ${flags.out}`);
} else {
  console.error(USAGE);
  process.exitCode = 2;
}

async function readSources(teams: string, cache: string): Promise<Source[]> {
  const isWanted = (name: string): boolean => !flags.without.includes(name);
  const sources = [...filesIn(path.join(HERE, "examples"), ".txt").map(readWritten), ...flags.chats.flatMap(readChats)];
  for (const file of filesIn(teams, ".jsonl.gz")) {
    if (isWanted(path.basename(file, ".jsonl.gz"))) sources.push(await readTeam(file, cache));
  }
  return sources.filter(({ name }) => isWanted(name));
}

function filesIn(dir: string, ending: string): string[] {
  const names = fs.readdirSync(dir).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => path.join(dir, name));
}
