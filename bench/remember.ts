import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { CHAT, copyArchive } from "./archive.ts";
import { type Bench, CLI, createPlace, fail, median, RUNS } from "./measure.ts";
import { type Row, renderCost, renderCount } from "./table.ts";

const THREADS = 2000;

/** Times calls to the MCP server from request to answer, with as many of Claude Code's logs as there are threads. */
export async function measureRemember(bench: Bench): Promise<Row[]> {
  const { dir, home } = createPlace(bench, "remember");
  await copyArchive(bench, dir, THREADS, CHAT);
  const logs = path.join(home, ".claude", "projects", "project");
  fs.mkdirSync(logs, { recursive: true });
  for (let index = 0; index < THREADS; index++) fs.writeFileSync(path.join(logs, `old-${index}.jsonl`), "{}\n");
  const options = { cwd: dir, env: { PATH: process.env.PATH, HOME: home, BOTHOLOMEW_HOME: home } };
  for (const args of [["init"], ["dream"]]) spawnSync(process.execPath, [CLI, ...args], options);

  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    // Each call is the first of a new conversation, when the server has the most to load.
    const server = spawn(process.execPath, [CLI, "mcp", "--anywhere"], options);
    const answers = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
    const ask = async (method: string, params: object): Promise<string> => {
      server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: method, method, params })}\n`);
      return (await answers.next()).value ?? "";
    };
    await ask("tools/list", {});
    const [quote, id] = [`Always fire kiln ${run} at dawn.`, `toolu_${run}`];
    const record = (type: string, content: unknown): string =>
      `${JSON.stringify({ type, timestamp: new Date().toISOString(), message: { content } })}\n`;
    const call = { type: "tool_use", id, name: "mcp__botholomew__remember", input: {} };
    fs.writeFileSync(path.join(logs, `live-${run}.jsonl`), record("user", quote) + record("assistant", [call]));
    const start = performance.now();
    const answer = await ask("tools/call", {
      name: "remember",
      arguments: { content: quote, quote },
      _meta: { "claudecode/toolUseId": id },
    });
    times.push(answer.includes("Remembered") ? performance.now() - start : fail(`remember went wrong:\n${answer}`));
    server.stdin.end();
  }
  return [
    [`A \`remember\` call, ${renderCount(THREADS)} threads`, ...renderCost({ ms: median(times) }), "(under 1 s)"],
  ];
}
