// Kills the built CLI at random moments, runs it again, and compares the end state with an unkilled run's.
//
//   pnpm soak [--kills 1000] [--seed 1] [--store sqlite|postgres] [--only remember,share] [--cli dist/botholomew.js]
//   .ci/with-postgres pnpm soak      shares the kills between SQLite and PostgreSQL
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { Database } from "./database.ts";
import { Place } from "./place.ts";
import { measure, playRound, type Reference } from "./round.ts";
import { buildScenarios } from "./scenarios.ts";

const { values: options } = parseArgs({
  options: {
    kills: { type: "string", default: "1000" },
    seed: { type: "string", default: "1" },
    store: { type: "string" },
    only: { type: "string" },
    cli: { type: "string", default: "dist/botholomew.js" },
  },
});
const url = process.env.BOTHOLOMEW_TEST_POSTGRES_URL;
const available = url ? ["sqlite", "postgres"] : ["sqlite"];
const stores = options.store ? [options.store] : available;
const kills = Number(options.kills);
if (!Number.isInteger(kills) || kills < 1) throw new Error(`--kills must be a whole number, not ${options.kills}.`);
if (!stores.every((store: string): boolean => available.includes(store)))
  throw new Error("--store must be sqlite, or under .ci/with-postgres it may be postgres.");
if (!url && !options.store) console.error("PostgreSQL is left out. Run this under .ci/with-postgres to include it.");

for (const [index, store] of stores.entries()) await soak(store, Math.ceil((kills - index) / stores.length));

/** Only kills that land count. A process that ended first is still compared. */
async function soak(store: string, wanted: number): Promise<void> {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-soak-")));
  const database = store === "postgres" && url ? new Database(url) : undefined;
  await database?.create();
  const place = new Place(root, path.resolve(options.cli), database);
  const scenarios = (await buildScenarios(place)).filter(({ name }) => options.only?.split(",").includes(name) ?? true);
  const references: Reference[] = [];
  for (const scenario of scenarios) references.push(await measure(place, scenario));
  const counts = scenarios.map(({ name }) => ({ name, rounds: 0, landed: 0, recovered: 0, differed: 0 }));
  let draws = 0;
  const random = (): number =>
    createHash("sha256").update(`${options.seed} ${store} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  for (let [landed, rounds] = [0, 0]; landed < wanted; rounds++) {
    const at = rounds % scenarios.length;
    const [scenario, reference, count] = [scenarios[at], references[at], counts[at]];
    if (!scenario || !reference || !count) break;
    const round = await playRound(place, scenario, reference, random);
    landed += round.landed;
    count.rounds++;
    count.landed += round.landed;
    count.recovered += Number(round.recovered);
    if (rounds % 25 === 24) console.error(`${store}: ${landed} kills`);
    if (round.problems.length === 0) continue;
    count.differed++;
    process.exitCode = 1;
    console.error(`${store}, ${scenario.name}, kill ${landed}:\n${round.problems.join("\n")}`);
  }
  console.log(`${store}, seed ${options.seed}`);
  console.table(counts);
  await database?.drop();
  fs.rmSync(root, { recursive: true });
}
