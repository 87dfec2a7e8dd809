import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { openProject } from "@botholomew/dream";
import type { Embedder } from "@botholomew/embed";
import type { EntryKind, EntryWrite } from "@botholomew/knowledge";
import { CHAT, copyArchive } from "./archive.ts";
import { type Bench, CLI, createPlace, fail, init, median, type Place, RUNS } from "./measure.ts";
import { type Row, renderCost, renderCount, renderRatio } from "./table.ts";
import { findModel, standInFor } from "./vectors.ts";

const [ENTRIES, USER_ENTRIES, TEAM_FILES] = [10_000, 50, 50];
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
  /** The most that it should take, as a multiple of `node -e 0`. */
  target?: number;
  env?: NodeJS.ProcessEnv;
}

const asking = (prompt: string): object => ({ hook_event_name: "UserPromptSubmit", prompt });
const FAILURE = { tool_name: "Bash", tool_input: { command: "make ledger" }, error: "Exit code 2\nREGION is unset" };
const NODE: HookJob = { name: "`node -e 0`", input: null, expects: "" };
const START = { input: { hook_event_name: "SessionStart", source: "startup" }, expects: "Remembered", target: 2.5 };
const PROMPT = { input: asking("where is the ledger stored?"), expects: "DuckDB", target: 4 };
const JOBS: HookJob[] = [
  { ...START, name: `Start hook, ${renderCount(ENTRIES)} entries` },
  {
    name: "There, a prompt that gets nothing",
    input: asking("fix the build, then test the deploy schema"),
    expects: "",
    target: 4,
  },
  { ...PROMPT, name: "There, a prompt that gets a fact" },
  {
    name: "There, a failure that gets a lesson",
    input: { hook_event_name: "PostToolUseFailure", ...FAILURE },
    expects: "export REGION",
    target: 4,
  },
];

const SETTLED = [
  "Webhook deliveries to partners fail now and then. Add retries.",
  "I'll retry every failed delivery five times.",
  "No, only 502 and 503. After a 429, honour Retry-After.",
  "Understood: webhook deliveries are retried on 502 and 503, and on 429 after Retry-After.",
];
const PASSAGE_JOBS: HookJob[] = [
  {
    name: "no passage",
    input: asking("fix the build, then test the deploy schema and update the data file"),
    expects: "",
  },
  {
    name: "a passage",
    input: asking("A partner says that our webhook deliveries retry too soon after a 429."),
    expects: "Retry-After",
  },
];

let [seed, sessions] = [1, 0];

/** Times the hooks that give memory, on a large store, and again once a team has shared some. */
export async function measureHooks(bench: Bench): Promise<Row[]> {
  const [place, model] = [init(createPlace(bench, "hooks")), findModel(bench)];
  await fill(place, model && standInFor(model));
  const env = { BOTHOLOMEW_MODELS_DIR: bench.modelsDir, BOTHOLOMEW_HOOK_EMBEDDINGS: "true" };
  const byMeaning = model ? [{ ...PROMPT, name: "There, with `hook_embeddings`", target: undefined, env }] : [];
  const alone = timeJobs(place, [...JOBS, ...byMeaning]);
  writeTeamFiles(place);
  return [
    ...alone,
    ...timeJobs(place, [
      { ...START, name: `Start hook, with ${TEAM_FILES} team files too` },
      { ...PROMPT, name: "There, prompt hook" },
    ]),
  ];
}

/** The prompt hook over an archive of threads, when it gives a passage and when it gives none. */
export async function measurePassages(bench: Bench): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [size, target] of [
    [bench.threads / 10, 4],
    [bench.threads, 5],
  ] as const) {
    const place = init(createPlace(bench, `passages-${size}`));
    const project = await openProject(place.dir, { knowledge: path.join(place.home, "knowledge.db") });
    const { id } = await project.threads.create({ type: "chat_session" });
    await project.threads.append(
      id,
      SETTLED.map((content, turn) => ({ role: turn % 2 ? "assistant" : "user", content })),
    );
    await copyArchive(bench, place.dir, size, CHAT);
    await project.threads.index();
    await project.close();
    const named = (job: HookJob): HookJob => ({
      ...job,
      name: `Prompt hook, ${renderCount(size)} threads: ${job.name}`,
      target,
    });
    rows.push(...timeJobs(place, PASSAGE_JOBS.map(named)));
  }
  return rows;
}

async function fill({ dir, home }: Place, embedder: Embedder | undefined): Promise<void> {
  const user = { dir: path.join(home, "user") };
  const project = await openProject(dir, { knowledge: path.join(home, "knowledge.db"), user, embedder });
  const planted: EntryWrite[] = [
    { logical_path: "facts/ledger.md", content: FACT },
    { logical_path: "lessons/ledger.md", kind: "lesson", content: LESSON },
  ];
  await project.knowledge.commit({ writes: [...entries(ENTRIES - planted.length, ""), ...planted, ...planted] });
  const own = await project.user?.open();
  await own?.knowledge.commit({ writes: entries(USER_ENTRIES, "own-") });
  if (embedder) for (const memory of [project, own]) await memory?.knowledge.embed();
  await project.close();
  fs.writeFileSync(path.join(dir, "CLAUDE.md"), Array.from({ length: 100 }, () => `- ${sentence()}\n`).join(""));
}

function writeTeamFiles({ dir }: Place): void {
  const folder = path.join(dir, ".botholomew", "memory");
  fs.mkdirSync(folder, { recursive: true });
  for (const [at, { kind, content }] of entries(TEAM_FILES, "").entries()) {
    const guard = at % 10 ? "" : `guard:\n  action: block\n  command: git verb${at}\n`;
    fs.writeFileSync(
      path.join(folder, `${at}.md`),
      `---\nkind: ${kind}\ndate: 2026-03-01\n${guard}---\n\n${content}\n`,
    );
  }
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

/** Every round runs every job and `node -e 0`, so that a busy moment cannot favour one. */
function timeJobs(place: Place, jobs: HookJob[]): Row[] {
  const rounds = Array.from({ length: 3 * RUNS }, () => [NODE, ...jobs].map((job) => timeJob(place, job)));
  const medianOf = (job: number): number => median(rounds.map((round) => round[job] ?? 0));
  return jobs.map(({ name, target }, job): Row => {
    const ms = medianOf(job + 1);
    return [name, ...renderCost({ ms }), renderRatio(ms / medianOf(0), target, "Node")];
  });
}

function timeJob({ dir, home }: Place, { name, input, expects, env }: HookJob): number {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, input ? [CLI, "hook", "claude-code"] : ["-e", "0"], {
    env: { PATH: process.env.PATH, HOME: home, BOTHOLOMEW_HOME: home, ...env },
    input: JSON.stringify({ ...input, cwd: dir, session_id: String(sessions++) }),
    encoding: "utf8",
  });
  const isRight = expects ? stdout.includes(expects) : stdout === "";
  return isRight ? performance.now() - start : fail(`${name} went wrong:\n${stdout}${stderr}`);
}
