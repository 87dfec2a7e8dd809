import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { openProject } from "@botholomew/dream";
import type { EntryWrite, Guard } from "@botholomew/knowledge";
import { type NewMessage, openThreads } from "@botholomew/threads";
import { type Bench, CLI, createPlace, fail, init, measure, median, mentions, type Place, RUNS } from "./measure.ts";
import { type Row, renderCost, renderCount, renderRatio } from "./table.ts";

const [GUARDS, REPLAYED_GUARDS, LOGGED_CALLS, CALLS_PER_THREAD] = [200, 20, 5000, 30];
const OUTPUT = "A line of what the call printed.\n".repeat(60);
const LINES = ["git status --short", "make test 2>&1 | tail -20", 'git add -A && git commit -m "Mend it" && git push'];

/** The shell line, what the answer must hold, and the most that it should cost. With no line, it is bare Node. */
const JOBS: { name: string; line?: string; expects: string; target?: number }[] = [
  { name: "`node -e 0`", expects: "" },
  { name: `No guard of ${GUARDS} matches`, line: "git status && make test 2>&1 | tail", expects: "", target: 1.5 },
  { name: "A call is blocked", line: "cd src && git stash", expects: "deny", target: 3 },
  { name: "A check is held", line: "git push", expects: "deny", target: 3 },
];

let calls = 0;

/** Times the hook before a call late in a long conversation, and the replay. */
export async function measureGuards(bench: Bench): Promise<Row[]> {
  const place = await withGuards(createPlace(bench, "live"), GUARDS);
  const log = path.join(place.home, "conversation.jsonl");
  fs.writeFileSync(log, Array.from({ length: LOGGED_CALLS }, (_, at) => logged(at)).join(""));
  ask(place, { hook_event_name: "SessionStart", source: "startup" }, "");
  const first = ask(place, { hook_event_name: "Stop", transcript_path: log }, "");
  const rounds = Array.from({ length: 5 * RUNS }, () =>
    JOBS.map(({ line, expects }) => {
      const call = callOf(`${line} ${++calls}`, `live${calls}`);
      // The edit before it is new to the hook, as is the call itself.
      fs.appendFileSync(log, logged(2 * (LOGGED_CALLS + calls)) + call.record);
      const ms = ask(
        place,
        line ? { hook_event_name: "PreToolUse", transcript_path: log, ...call.input } : null,
        expects,
      );
      fs.appendFileSync(log, resultOf(`live${calls}`));
      return ms;
    }),
  );
  const [node = 0, ...times] = JOBS.map((_, job) => median(rounds.map((round) => round[job] ?? 0)));
  const row = (name: string, ms: number, target?: number): Row => [
    name,
    ...renderCost({ ms }),
    renderRatio(ms / node, target, "Node"),
  ];
  return [
    ...JOBS.slice(1).map(({ name, target }, job) => row(name, times[job] ?? 0, target)),
    row(`Guards first read a log of ${Math.round(fs.statSync(log).size / 1e6)} MB`, first),
    await measureReplay(bench),
  ];
}

async function measureReplay(bench: Bench): Promise<Row> {
  const [place, size] = [await withGuards(createPlace(bench, "replay"), REPLAYED_GUARDS), bench.threads / 10];
  const threads = openThreads(place.dir);
  const messages = Array.from({ length: CALLS_PER_THREAD }, (_, at): NewMessage[] => {
    const { name: tool_name, input } = toolOf(at);
    return [
      { role: "assistant", kind: "tool_use", content: "Calling", tool_name, tool_input: JSON.stringify(input) },
      { role: "tool", kind: "tool_result", content: OUTPUT.slice(0, 600), tool_name },
    ];
  }).flat();
  for (let made = 0; made < size; made++)
    await threads.append((await threads.create({ type: "chat_session" })).id, messages);
  const cost = measure(place, { args: ["guard", "test"], check: mentions("git push"), once: true });
  return [`Replay of ${REPLAYED_GUARDS} guards, ${renderCount(size)} threads`, ...renderCost(cost)];
}

async function withGuards(place: Place, amount: number): Promise<Place> {
  const others = Array.from({ length: amount - 2 }, (_, at): Guard => {
    const trigger = at % 2 ? { command: `git verb${at}` } : { edit: "src/*.ts", containing: `debug${at}(` };
    return { action: "block", ...trigger };
  });
  const guards: Guard[] = [
    { action: "block", command: "git stash" },
    { action: "check", command: "git push", unless_ran: "make lint" },
    ...others,
  ];
  const writes = guards.map(
    (guard, at): EntryWrite => ({
      logical_path: `instructions/${at}.md`,
      kind: "fact",
      content: `Rule ${at} says what must not be done here.`,
      guard,
    }),
  );
  init(place);
  const project = await openProject(place.dir, { knowledge: path.join(place.home, "knowledge.db") });
  await project.knowledge.commit({ writes }).finally(project.close);
  return place;
}

function toolOf(at: number): { name: string; input: object } {
  if (at % 2) return { name: "Bash", input: { command: LINES[at % LINES.length] } };
  return { name: "Edit", input: { file_path: `/app/src/${at % 300}.ts`, old_string: "a", new_string: "b" } };
}

function callOf(command: string, id: string): { input: object; record: string } {
  const input = { command };
  return {
    input: { tool_name: "Bash", tool_input: input, tool_use_id: id },
    record: recordOf({ type: "tool_use", id, name: "Bash", input }),
  };
}

function logged(at: number): string {
  return recordOf({ type: "tool_use", id: `t${at}`, ...toolOf(at) }) + resultOf(`t${at}`);
}

function resultOf(id: string): string {
  return recordOf({ type: "tool_result", tool_use_id: id, content: OUTPUT.repeat(2) });
}

function recordOf(block: object): string {
  return `${JSON.stringify({ message: { content: [block] } })}\n`;
}

function ask({ dir, home }: Place, input: object | null, expects: string): number {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, input ? [CLI, "hook", "claude-code"] : ["-e", "0"], {
    env: { PATH: process.env.PATH, HOME: home, BOTHOLOMEW_HOME: home },
    input: JSON.stringify({ ...input, cwd: dir, session_id: "long" }),
    encoding: "utf8",
  });
  const isRight = expects ? stdout.includes(expects) : !stdout.includes("deny");
  return isRight ? performance.now() - start : fail(`A guard went wrong:\n${stdout}${stderr}`);
}
