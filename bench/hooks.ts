// Times the hooks' whole process with 10,000 entries, against `node -e 0`: `pnpm build && pnpm tsx bench/hooks.ts`.
// With BOTHOLOMEW_MODELS_DIR set, it times `hook_embeddings` too, which the target does not cover.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { openProject } from "@botholomew/dream";
import { type Embedder, localEmbedder } from "@botholomew/embed";
import type { EntryKind, EntryWrite } from "@botholomew/knowledge";
import { median } from "./measure.ts";

const CLI = fileURLToPath(new URL("../dist/botholomew.js", import.meta.url));
const [ENTRIES, USER_ENTRIES, RUNS, TARGET] = [10_000, 50, 21, 4];
const { BOTHOLOMEW_MODELS_DIR } = process.env;
const MODEL = BOTHOLOMEW_MODELS_DIR ? localEmbedder(BOTHOLOMEW_MODELS_DIR) : undefined;
const KINDS: EntryKind[] = [
  "fact",
  "fact",
  "fact",
  "fact",
  "decision",
  "decision",
  "instruction",
  "preference",
  "lesson",
];
const COMMON = ["test", "file", "deploy", "build", "branch", "schema"];
const [FACT, LESSON] = [
  "The ledger is stored in DuckDB.",
  "`make ledger` fails with REGION unset; export REGION first.",
];

interface HookJob {
  name: string;
  /** Null runs bare Node. */
  input: object | null;
  /** What the answer must hold. With "", there must be none. */
  expects: string;
  env?: NodeJS.ProcessEnv;
}

const asking = (prompt: string): object => ({ hook_event_name: "UserPromptSubmit", prompt });
const FAILURE = { tool_name: "Bash", tool_input: { command: "make ledger" }, error: "Exit code 2\nREGION is unset" };
const JOBS: HookJob[] = [
  { name: "`node -e 0`", input: null, expects: "" },
  { name: "A prompt that gets nothing", input: asking("fix the build, then test the deploy schema"), expects: "" },
  { name: "A prompt that gets a fact", input: asking("where is the ledger stored?"), expects: "DuckDB" },
  { name: "A failed call", input: { hook_event_name: "PostToolUseFailure", ...FAILURE }, expects: "export REGION" },
  { name: "The start", input: { hook_event_name: "SessionStart", source: "startup" }, expects: "Remembered" },
];
if (MODEL) {
  const env = { BOTHOLOMEW_MODELS_DIR, BOTHOLOMEW_HOOK_EMBEDDINGS: "true" };
  JOBS.push({ name: "A prompt, by meaning too", input: asking("where is the ledger stored?"), expects: "DuckDB", env });
}

const root = fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-bench-"));
const [dir, home] = [path.join(root, "project"), path.join(root, "home")];
let [seed, sessions] = [1, 0];
try {
  await fill();
  // Every round runs every job, so that a busy moment cannot favour one.
  const rounds = Array.from({ length: RUNS }, () => JOBS.map(timeJob));
  const middle = (job: number, clock: "wall" | "cpu"): number =>
    median(rounds.map((round) => round[job]?.[clock] ?? 0));
  console.log(`Node ${process.version}, ${ENTRIES} entries, median of ${RUNS} runs. The target is ${TARGET}×.\n`);
  console.log("| Job | Time | To Node | CPU time | To Node |\n|---|---|---|---|---|");
  for (const [job, { name }] of JOBS.entries()) {
    const cells = (["wall", "cpu"] as const).map(
      (clock) => `${Math.round(middle(job, clock))} ms | ${(middle(job, clock) / middle(0, clock)).toFixed(1)}×`,
    );
    console.log(`| ${name} | ${cells.join(" | ")} |`);
  }
} finally {
  fs.rmSync(root, { recursive: true, force: true });
}

async function fill(): Promise<void> {
  const user = { dir: path.join(home, "user") };
  const embedder = MODEL && (await hurried(MODEL));
  const project = await openProject(dir, { knowledge: path.join(home, "knowledge.db"), user, embedder });
  const planted: EntryWrite[] = [
    { logical_path: "facts/ledger.md", content: FACT },
    { logical_path: "lessons/ledger.md", kind: "lesson", content: LESSON },
  ];
  await project.knowledge.commit({ writes: [...entries(ENTRIES - planted.length, ""), ...planted, ...planted] });
  const own = await project.user?.open();
  await own?.knowledge.commit({ writes: entries(USER_ENTRIES, "own-") });
  if (embedder) for (const memory of [project, own]) await memory?.knowledge.embed?.();
  await project.close();
  fs.writeFileSync(path.join(dir, "CLAUDE.md"), Array.from({ length: 100 }, () => `- ${sentence()}\n`).join(""));
}

/** Gives every entry one vector of the model's. A search compares them all, so their values do not change its time. */
async function hurried(model: Embedder): Promise<Embedder> {
  const vectors = await model.embed([sentence()]);
  return { ...model, embed: async (texts) => texts.flatMap(() => vectors) };
}

function entries(amount: number, prefix: string): EntryWrite[] {
  return Array.from({ length: amount }, (_, sequence): EntryWrite => {
    const [kind = "fact", content, said_at] = [KINDS[sequence % KINDS.length], sentence(), new Date().toISOString()];
    const evidence = [{ thread_id: "t", sequence, quote: content, said_at, origin: "human", source: null } as const];
    return { logical_path: `${kind}s/${prefix}${sequence}.md`, kind, content, evidence, author: "dream" };
  });
}

/** Each common word is in a sixth of the entries, and the rest are drawn by Zipf's law. */
function sentence(): string {
  const next = (): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const rest = Array.from({ length: 14 }, () => `w${Math.floor(50_000 ** next())}`);
  return `${COMMON[Math.floor(next() * COMMON.length)]} ${rest.join(" ")}.`;
}

/** The shell's `time` gives the CPU time of the whole process, which other work on the machine hardly changes. */
function timeJob({ name, input, expects, env }: HookJob): { wall: number; cpu: number } {
  const args = input ? [CLI, "hook", "claude-code"] : ["-e", "0"];
  const { stdout, stderr } = spawnSync("bash", ["-c", 'time "$@"', "-", process.execPath, ...args], {
    env: { PATH: process.env.PATH, HOME: home, BOTHOLOMEW_HOME: home, TIMEFORMAT: "%3R %3U %3S", ...env },
    input: JSON.stringify({ ...input, cwd: dir, session_id: String(sessions++) }),
    encoding: "utf8",
  });
  if (expects ? !stdout.includes(expects) : stdout !== "") throw new Error(`${name} went wrong:\n${stdout}${stderr}`);
  const [wall = 0, user = 0, system = 0] = stderr.split(" ").map((seconds) => Number(seconds) * 1000);
  return { wall, cpu: user + system };
}
