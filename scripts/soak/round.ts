import fs from "node:fs";
import path from "node:path";
import { describeEnd, REMAINS } from "./end-state.ts";
import type { Ended, Place } from "./place.ts";
import type { Scenario } from "./scenarios.ts";

/** The retry is killed too, which tests recovery, and shares one whole run between the kills. */
const KILLS_A_ROUND = 2;

/** What an unkilled run does. */
export interface Reference {
  end: string[];
  /** How many changes it makes to files. */
  events: number;
  /** Kept current, since the machine's load changes. */
  ms: number;
}

export interface Round {
  /** How many kills came before the process had ended by itself. */
  landed: number;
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
  const arm = (kill: () => void): (() => void) => {
    const [byEvent, share] = [random() < 0.5 && reference.events > 0, random()];
    let left = Math.floor(share * reference.events);
    if (byEvent) return watch(place, () => left-- === 0 && kill());
    const timer = setTimeout(kill, Math.sqrt(share) * reference.ms);
    return (): void => clearTimeout(timer);
  };
  // Whoever has been told of an undo does not repeat it: that would ask for another.
  const isDone = ({ code, stdout }: Ended): boolean => code === 0 || (scenario.name === "undo" && stdout !== "");
  let last = await place.run(scenario.args, arm);
  let landed = Number(last.code === null);
  while (last.code === null && !isDone(last)) {
    last = await place.run(scenario.args, landed < KILLS_A_ROUND ? arm : undefined);
    landed += Number(last.code === null);
  }
  if (last.code === 0) reference.ms = 0.7 * reference.ms + 0.3 * last.ms;
  const end = await describeEnd(place, scenario);
  return {
    landed,
    recovered: `${last.stdout}${last.stderr}`.includes("cut short"),
    problems: [
      ...(isDone(last) ? [] : [`It exited ${last.code}: ${last.stderr}`]),
      ...reference.end.filter((line: string): boolean => !end.includes(line)).map((line) => `- ${line}`),
      ...end.filter((line: string): boolean => !reference.end.includes(line)).map((line) => `+ ${line}`),
      ...(end.length === reference.end.length ? [] : [`${end.length} lines, and not ${reference.end.length}`]),
    ],
  };
}

function watch({ root }: Place, onChange: () => unknown): () => void {
  const watched = new Map<string, fs.FSWatcher>();
  // A restore makes most of the folders that it writes in.
  const add = (folder: string): void => {
    if (watched.has(folder) || folder.endsWith(".git")) return;
    try {
      const names = fs.readdirSync(folder);
      const watcher = fs.watch(folder, (_, name): void => {
        onChange();
        if (name) add(path.join(folder, name));
      });
      watched.set(folder, watcher);
      for (const name of names) add(path.join(folder, name));
    } catch {
      // It is a file, or is gone already.
    }
  };
  add(root);
  return (): void => {
    for (const watcher of watched.values()) watcher.close();
  };
}
