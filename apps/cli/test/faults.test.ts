import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { CLI, sandbox } from "./sandbox.ts";
import { claude, facts, say } from "./talk.ts";

async function project(config = { dream_publish: ["CLAUDE.md"] }) {
  const box = sandbox({ "config/config.json": config });
  await box.json(["init"]);
  await say(box, "From now on, always use pnpm, never npm.");
  return box;
}

async function expectAppliedOnce(box) {
  expect((await facts(box)).map(({ version }) => version)).toEqual([1]);
  expect(["prompts/beliefs.md", "CLAUDE.md"].map((file) => box.read(file).match(/pnpm/g).length)).toEqual([1, 1]);
  expect(box.read("DREAMS.md").match(/To undo/g)).toHaveLength(1);
}

test.each(["prompts", "CLAUDE.md", "DREAMS.md", "threads"])(
  "kill -9 as %s is being written loses nothing, and leaves no lock",
  async (target) => {
    const box = await project();
    const folder = target.endsWith(".md") ? box.dir : path.join(box.dir, target);
    const dream = box.run(["dream"]);
    const watcher = fs.watch(folder, { recursive: target === "threads" }, (_, name) => {
      if (folder !== box.dir || name.startsWith(target)) dream.kill("SIGKILL");
    });
    await dream;
    watcher.close();
    expect(["applied", "nothing_new"]).toContain((await box.json(["dream"])).status);
    await expectAppliedOnce(box);
  },
);

test("twenty dreams at once do the work once, and the others say so", async () => {
  const box = await project();
  const reports = await Promise.all(Array.from({ length: 20 }, () => box.json(["dream"])));
  expect(reports.filter(({ status }) => status !== "skipped" && status !== "nothing_new")).toMatchObject([
    { status: "applied" },
  ]);
  await expectAppliedOnce(box);
});

test("projects that dream at once share the global store without mixing", async () => {
  const env = { BOTHOLOMEW_HOME: sandbox().home };
  const boxes = ["red", "green", "blue", "black"].map((name) => ({ name, box: sandbox({}, { name }) }));
  for (const { name, box } of boxes) await say(box, `Remember that the staging server is called ${name}.`);
  await Promise.all(boxes.map(({ box }) => box.json(["dream"], { env })));
  for (const { name, box } of boxes) {
    expect(await box.json(["knowledge", "search", "staging"], { env })).toMatchObject(
      Array(2).fill({ project_name: name, content: expect.stringContaining(name) }),
    );
  }
});

test.each(["SIGINT", "SIGTERM"])("%s ends a dream cleanly, with the cursor unmoved", async (signal) => {
  const box = await project();
  const server = await claude([{ hang: "before" }]);
  const dream = box.run(["dream", "--json"], { env: server.env });
  while (server.requests.length === 0) await sleep(20);
  process.kill(dream.pid, signal);
  const { exitCode, stdout } = await dream;
  expect([exitCode, JSON.parse(stdout).error.code]).toEqual([1, "interrupted"]);
  await box.json(["dream"]);
  await expectAppliedOnce(box);
});

test("what a killed dream paid for is counted, and is no problem of the status", async () => {
  const box = await project();
  const server = await claude([{ calls: [{ name: "membot_list", input: {} }] }, { hang: "before" }]);
  const dream = box.run(["dream"], { env: server.env });
  while (server.requests.length < 2) await sleep(20);
  process.kill(dream.pid, "SIGKILL");
  await dream;
  const { runs, spend, problems } = await box.json(["dream", "status"]);
  expect([runs, problems]).toMatchObject([[{ usage: { requests: 1 }, reason: expect.stringContaining("killed") }], []]);
  expect(spend.cost_usd).toBeGreaterThan(0);
});

test("a store with no room is exit 1, with the cursor unmoved", async () => {
  const box = await project();
  await box.json(["knowledge", "list"]);
  // A limit on file size makes writes fail as a full disk does. It leaves room to open the store, and not to commit.
  const limited = await execa("bash", ["-c", 'ulimit -f 33; exec "$@"', "-", process.execPath, CLI, "dream"], {
    cwd: box.dir,
    env: box.env,
    extendEnv: false,
    reject: false,
  });
  expect(limited).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("knowledge.db") });
  expect((await box.json(["dream"])).reviewed.messages).toBe(1);
  await expectAppliedOnce(box);
});

test("the store, which holds the journal, is private to the user", async () => {
  const box = await project();
  await box.json(["dream"]);
  const modes = [box.home, path.join(box.home, "knowledge.db")].map((file) => fs.statSync(file).mode & 0o077);
  expect(modes).toEqual([0, 0]);
});
