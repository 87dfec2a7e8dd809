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
  /** Where generated threads are kept, for other parts and perhaps later runs. */
  archives: string;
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
  /** The pattern of the ripgrep search that it is paired with. With none, it is paired with `node -e 0`. */
  against?: string;
  /** It changes what it finds, so it is run only once. */
  once?: boolean;
}

export interface Measurement {
  ms: number;
  megabytes: number;
  /** NaN if it is ripgrep, and that is not installed. */
  baselineMs: number;
}

export function createPlace({ root }: Bench, name: string): Place {
  const place = { dir: path.join(root, name, "project"), home: path.join(root, name, "home") };
  for (const dir of [path.join(place.dir, "threads"), place.home]) fs.mkdirSync(dir, { recursive: true });
  return place;
}

/** Makes the place a project that its user has said yes to, as hooks require. */
export function init(place: Place): Place {
  spawnSync(process.execPath, [CLI, "init"], {
    cwd: place.dir,
    env: { HOME: place.home, BOTHOLOMEW_HOME: place.home },
  });
  return place;
}

/** Times the whole process. Its runs alternate with the baseline's, so that a busy moment cannot favour either. */
export function measure(place: Place, job: Job): Measurement {
  // This also brings the files into the page cache.
  timeBaseline(place, job);
  const first = runCli(place, job, ["--import", PEAK_MEMORY_HOOK]);
  const rounds = Array.from({ length: RUNS }, () => ({
    baselineMs: timeBaseline(place, job),
    ms: job.once || Number.isNaN(first.ms) ? first.ms : runCli(place, job, []).ms,
  }));
  return {
    ms: median(rounds.map(({ ms }) => ms)),
    megabytes: (Number(first.report) * 1024) / 1e6,
    baselineMs: median(rounds.map(({ baselineMs }) => baselineMs)),
  };
}

/** One failed run, which is NaN, fails them all. */
export function median(values: number[]): number {
  if (values.includes(Number.NaN)) return Number.NaN;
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

function timeBaseline({ dir }: Place, { against }: Job): number {
  const start = performance.now();
  const { status } = against
    ? spawnSync("rg", ["--no-config", "-il", against, "threads/"], { cwd: dir })
    : spawnSync(process.execPath, ["-e", "0"], { env: {} });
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
