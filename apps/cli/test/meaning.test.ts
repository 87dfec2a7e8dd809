import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { embedder, MODELS_DIR, testWithModel } from "../../../packages/embed/test/model.ts";
import { CLI, sandbox } from "./sandbox.ts";
import { say } from "./talk.ts";

const DELAY = "The command hangs for five seconds before quitting, because telemetry flushes with a delay.";
const SLOW_EXIT = "Why was the CLI slow to exit?";
const DOG = "My dog is called Rex.";
const PET = "what is my pet's name?";
const UNANSWERED = ["Which Kubernetes version does the cluster run?", "What colour did we choose for the logo?"];

async function project() {
  const box = sandbox();
  box.env.BOTHOLOMEW_MODELS_DIR = MODELS_DIR;
  const delay = await say(box, DELAY);
  await say(box, "We chose PostgreSQL for the invoices, and run the migrations by hand.");
  await box.json(["knowledge", "write", "facts/dog.md"], { input: DOG });
  await box.json(["knowledge", "write", "facts/billing.md"], { input: "We chose PostgreSQL for the invoices." });
  return { box, delay };
}

const ranked = async (box, question) =>
  (await box.json(["thread", "search", "--ranked", question])).map((hit) => hit.thread_id);
const known = async (box, question) => (await box.json(["knowledge", "search", question])).map((hit) => hit.content);

/** Whether any file of the project or its home holds the text's vector, as either store keeps it. */
async function holdsVectorOf(box, text) {
  const [vector] = await embedder.embed([text]);
  const peak = Math.max(...vector.map(Math.abs));
  const bytes = Buffer.from(Int8Array.from(vector.slice(0, 24), (value) => Math.round((value / peak) * 127)).buffer);
  const files = fs.readdirSync(box.root, { recursive: true }).map((name) => path.join(box.root, name));
  return files.some((file) => fs.statSync(file).isFile() && fs.readFileSync(file).includes(bytes));
}

testWithModel("both searches find what was said in other words, and nothing where there is no answer", async () => {
  const { box, delay } = await project();
  expect(await ranked(box, SLOW_EXIT)).toEqual([delay]);
  expect(await known(box, PET)).toEqual([DOG]);
  for (const question of UNANSWERED)
    expect([await ranked(box, question), await known(box, question)]).toEqual([[], []]);
});

testWithModel("so do the tools, over MCP", async () => {
  const { box, delay } = await project();
  const client = new Client({ name: "test", version: "1.0.0" });
  const args = [CLI, "mcp", "--dir", box.dir];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: box.env }));
  const call = async (name, query) =>
    JSON.parse((await client.callTool({ name, arguments: { query } })).content[0].text);
  try {
    expect((await call("search_threads", SLOW_EXIT)).matches).toMatchObject([{ thread_id: delay }]);
    expect((await call("membot_search", PET)).entries).toMatchObject([{ logical_path: "facts/dog.md" }]);
    expect(await call("search_threads", UNANSWERED[0])).toEqual({ matches: [] });
    expect(await call("membot_search", UNANSWERED[0])).toEqual({ entries: [] });
  } finally {
    await client.close();
  }
});

testWithModel("`forget` and `thread delete` erase vectors, even with no model at hand", async () => {
  const { box, delay } = await project();
  const kept = "Let us have lunch at noon.";
  await say(box, kept);
  expect((await box.json(["models", "index"])).unembedded).toEqual({ threads: 0, entries: 0 });
  const onDisk = () => Promise.all([DELAY, `dog: ${DOG}`, kept].map((text) => holdsVectorOf(box, text)));
  expect(await onDisk()).toEqual([true, true, true]);
  delete box.env.BOTHOLOMEW_MODELS_DIR;
  await box.json(["thread", "delete", delay, "--yes"]);
  await box.json(["knowledge", "forget", "facts/dog.md", "--yes"]);
  expect(await onDisk()).toEqual([false, false, true]);
});

test("with no model a search goes by words, fetches nothing, and says once how to get more", async () => {
  const box = sandbox();
  await say(box, DELAY);
  expect((await box.run(["dream"])).stderr).not.toContain("models download");
  const search = () => box.run(["thread", "search", "--ranked", "telemetry"]);
  const [first, second] = [await search(), await search()];
  expect(first).toMatchObject({ stdout: second.stdout, stderr: expect.stringContaining("models download") });
  expect(second).toMatchObject({ stdout: expect.stringContaining("telemetry"), stderr: "" });
  expect(box.exists(path.join(box.home, "models"))).toBe(false);
  expect(await box.run(["models", "index"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("download"),
  });
});
