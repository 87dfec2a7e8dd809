import fs from "node:fs";
import path from "node:path";
import { describeEnd, REMAINS } from "./end-state.ts";
import type { Place } from "./place.ts";
import type { Scenario } from "./scenarios.ts";

/** What an unkilled run does. */
export interface Reference {
  end: string[];
  /** How many changes it makes to files. */
  events: number;
  /** Kept current, since the machine's load changes. */
  ms: number;
}

export interface Round {
  /** False if the process had ended by itself first. */
  landed: boolean;
  /** Whether the retry found a journal to complete. */
  recovered: boolean;
  problems: string[];
}

export async function measure(place: Place, scenario: Scenario): Promise<Reference> {
  await place.restore(scenario.start);
  let events = 0;
  const { code, stderr, ms } = await place.run(scenario.args, () => watch(place, () => events++));
  const end = await describeEnd(place, scenario);
  const remains = end.filter((line: string): boolean => line.startsWith(REMAINS));
  if (code !== 0 || remains.length > 0) throw new Error(`${scenario.name} fails unkilled: ${stderr}${remains}`);
  return { end, events, ms };
}

/** Most of a run is start-up, so timed kills lean to its end, and half of all kills wait for a random change to a file. */
export async function playRound(
  place: Place,
  scenario: Scenario,
  reference: Reference,
  random: () => number,
): Promise<Round> {
  await place.restore(scenario.start);
  const [byEvent, share] = [random() < 0.5 && reference.events > 0, random()];
  const first = await place.run(scenario.args, (kill: () => void): (() => void) => {
    let left = Math.floor(share * reference.events);
    if (byEvent) return watch(place, () => left-- === 0 && kill());
    const timer = setTimeout(kill, Math.sqrt(share) * reference.ms);
    return (): void => clearTimeout(timer);
  });
  const landed = first.code === null;
  // Whoever has been told of an undo does not repeat it: that would ask for another.
  const isTold = scenario.name === "undo" && first.stdout !== "";
  const last = landed && !isTold ? await place.run(scenario.args) : first;
  if (last.code === 0) reference.ms = 0.7 * reference.ms + 0.3 * last.ms;
  const isDone = last.code === 0 || isTold;
  const end = await describeEnd(place, scenario);
  return {
    landed,
    recovered: `${last.stdout}${last.stderr}`.includes("cut short"),
    problems: [
      ...(isDone ? [] : [`It exited ${last.code}: ${last.stderr}`]),
      ...reference.end.filter((line: string): boolean => !end.includes(line)).map((line) => `- ${line}`),
      ...end.filter((line: string): boolean => !reference.end.includes(line)).map((line) => `+ ${line}`),
      ...(end.length === reference.end.length ? [] : [`${end.length} lines, and not ${reference.end.length}`]),
    ],
  };
}

function watch({ dir, home }: Place, onChange: () => unknown): () => void {
  const folders = fs
    .readdirSync(dir, { recursive: true, encoding: "utf8" })
    .map((name: string): string => path.join(dir, name))
    .filter((file: string): boolean => fs.statSync(file).isDirectory());
  const watchers = [dir, home, ...folders].map((folder: string): fs.FSWatcher => fs.watch(folder, onChange));
  return (): void => {
    for (const watcher of watchers) watcher.close();
  };
}
