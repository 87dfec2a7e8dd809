import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../dist/botholomew.js", import.meta.url));
export const RUNS = 7;
const PEAK_MEMORY_HOOK = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

export interface Bench {
  /** An empty folder to work in. */
  root: string;
  /** The size of the large archive. Other sizes follow from it. */
  threads: number;
  modelsDir: string;
}

/** Where a command runs: a project, and a home that holds its knowledge. */
export interface Place {
  dir: string;
  home: string;
}

export interface Job {
  args: string[];
  /** Whether the JSON printed shows that the job did its work. A wrong answer has no time. */
  check: (output: string) => boolean;
  env?: Record<string, string>;
  /** The pattern of the ripgrep search that it is paired with. */
  against?: string;
  /** It changes what it finds, so it is run only once. */
  once?: boolean;
}

export interface Measurement {
  ms: number;
  megabytes: number;
  /** NaN with no ripgrep. */
  ripgrepMs: number;
}

export function createPlace({ root }: Bench, name: string): Place {
  const place = { dir: path.join(root, name, "project"), home: path.join(root, name, "home") };
  for (const dir of [path.join(place.dir, "threads"), place.home]) fs.mkdirSync(dir, { recursive: true });
  return place;
}

/** Times the whole process. Its runs alternate with ripgrep's, so that a busy moment cannot favour either. */
export function measure(place: Place, job: Job): Measurement {
  // This also brings the files into the page cache.
  timeRipgrep(place, job);
  const first = runCli(place, job, ["--import", PEAK_MEMORY_HOOK]);
  const rounds = Array.from({ length: RUNS }, () => ({
    ripgrepMs: timeRipgrep(place, job),
    ms: job.once || Number.isNaN(first.ms) ? first.ms : runCli(place, job, []).ms,
  }));
  const times = rounds.map(({ ms }) => ms);
  return {
    ms: times.includes(Number.NaN) ? Number.NaN : median(times),
    megabytes: (Number(first.report) * 1024) / 1e6,
    ripgrepMs: median(rounds.map(({ ripgrepMs }) => ripgrepMs)),
  };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function hasLength(length: number): Job["check"] {
  return (output: string): boolean => JSON.parse(output).length === length;
}

export function hasStatus(status: string): Job["check"] {
  return (output: string): boolean => JSON.parse(output).status === status;
}

export function mentions(text: string): Job["check"] {
  return (output: string): boolean => output.includes(text);
}

/** Says what went wrong, and lets the other jobs run. */
export function fail(message: string): number {
  console.error(message);
  process.exitCode = 1;
  return Number.NaN;
}

function timeRipgrep({ dir }: Place, { against }: Job): number {
  if (!against) return Number.NaN;
  const start = performance.now();
  const { status } = spawnSync("rg", ["--no-config", "-il", against, "threads/"], { cwd: dir });
  return status === 0 || status === 1 ? performance.now() - start : Number.NaN;
}

function runCli({ dir, home }: Place, job: Job, nodeFlags: string[]): { ms: number; report: string } {
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(process.execPath, [...nodeFlags, CLI, ...job.args, "--json"], {
    cwd: dir,
    env: { PATH: process.env.PATH, HOME: home, BOTHOLOMEW_HOME: home, ...job.env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const ms = performance.now() - start;
  if (status === 0 && job.check(stdout)) return { ms, report: output[3] ?? "" };
  const said = `${stderr.slice(-1000)}${stdout.slice(0, 1000)}`;
  return { ms: fail(`botholomew ${job.args.join(" ")} went wrong (exit ${status}):\n${said}`), report: "" };
}
