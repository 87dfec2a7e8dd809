import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { repository } from "./repository.ts";

const SETUP = ["setup", "--yes", "--agents", "claude-code"];
const RULE = "From now on, always use pnpm for zebrafish.";
const OWN = "From now on, always indent with tabs.";
const SHARED = [
  RULE,
  "Please rerun the zebrafish report and send me the totals.",
  "I think I prefer zebrafish charts in blue.",
];
const START = Math.floor(Date.now() / 1000) * 1000 - 3 * 86_400_000 + 123;
const at = (second) => new Date(START + second * 1000).toISOString();

const holding = (dir, text) =>
  fs
    .readdirSync(dir, { recursive: true })
    .filter(
      (name) => fs.statSync(path.join(dir, name)).isFile() && fs.readFileSync(path.join(dir, name)).includes(text),
    );
const contents = async (box) =>
  (await box.json(["knowledge", "list"])).filter(({ kind }) => kind !== "reflection").map(({ content }) => content);

/** Each writes a conversation, or with `own` a fork of it, in the agent's usual place. */
const LOGS = {
  "claude-code"(box, own) {
    const sessionId = own ? "fork" : "parent";
    const turns = [...SHARED, ...(own ? [own] : [])].flatMap((content) => [
      { role: "user", content },
      { role: "assistant", content: [{ type: "text", text: "Understood." }] },
    ]);
    const rows = turns.map((message, n) => ({
      ...{ cwd: box.dir, sessionId, timestamp: at(n), type: message.role },
      ...{ uuid: `u${n}`, parentUuid: n > 0 ? `u${n - 1}` : null, message },
    }));
    box.write(`../.claude/projects/p/${sessionId}.jsonl`, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  },
  codex(box, own) {
    const [id, timestamp] = own ? ["fork", at(60)] : ["parent", at(0)];
    const rows = [
      { type: "session_meta", payload: { id, cwd: box.dir, ...(own && { forked_from_id: "parent" }) } },
      ...[...SHARED, ...(own ? [own] : [])].flatMap((message) => [
        {
          type: "response_item",
          payload: { type: "message", role: "user", content: [{ type: "input_text", text: message }] },
        },
        {
          type: "response_item",
          payload: { type: "message", role: "assistant", content: [{ type: "output_text", text: "Understood." }] },
        },
      ]),
    ];
    box.write(
      `../.codex/sessions/rollout-${id}.jsonl`,
      rows.map((row) => `${JSON.stringify({ timestamp, ...row })}\n`).join(""),
    );
  },
};

function machine() {
  const box = repository();
  box.git("remote", "add", "origin", "git@git.example.test:acme/shop.git");
  return { ...box, backup: path.join(box.root, "all.tgz") };
}

/** A machine that has imported the conversation, and a new one that has only its fork's log. */
async function twoMachines(source) {
  const [old, next] = [machine(), machine()];
  await old.json(SETUP);
  LOGS[source](old);
  const [{ id }] = (await old.json(["thread", "import", source])).threads;
  LOGS[source](next, OWN);
  return { old, next, id };
}

const restoreAndSetUp = async (box, file, order) => {
  for (const step of order.split(", ")) await box.json(step === "setup" ? SETUP : ["restore", file]);
};

test.each(Object.keys(LOGS).flatMap((source) => ["setup, restore", "restore, setup"].map((order) => [source, order])))(
  "%s: nothing of a deleted thread is left in its fork after %s",
  async (source, order) => {
    const { old, next, id } = await twoMachines(source);
    await old.json(["thread", "delete", id, "--yes"]);
    await old.json(["backup", old.backup]);
    await restoreAndSetUp(next, old.backup, order);
    expect(holding(next.home, "zebrafish")).toEqual([]);
    await next.json(SETUP);
    expect(holding(next.home, "zebrafish")).toEqual([]);
    expect(await contents(next)).toEqual([expect.stringContaining("tabs")]);
  },
);

test("a backup's fork brings nothing of a thread that was deleted here", async () => {
  const { old, next, id } = await twoMachines("claude-code");
  await old.json(["thread", "delete", id, "--yes"]);
  await next.json(SETUP);
  await next.json(["backup", next.backup]);
  await old.json(["restore", next.backup]);
  expect(holding(old.home, "zebrafish")).toEqual([]);
  expect(await contents(old)).toEqual([expect.stringContaining("tabs")]);
});

test("a fact that was learned before its thread was deleted stays", async () => {
  const { old, next, id } = await twoMachines("claude-code");
  await next.json(SETUP);
  await old.json(["thread", "delete", id, "--yes"]);
  await old.json(["backup", old.backup]);
  await next.json(["restore", old.backup]);
  expect(await contents(next)).toContainEqual(expect.stringContaining("pnpm"));
  expect(await next.json(["thread", "search", "totals"])).toEqual([]);
});

test("deleting a fork leaves the conversation that it replays on another machine", async () => {
  const { old, next } = await twoMachines("claude-code");
  LOGS["claude-code"](old, OWN);
  await old.json(["thread", "delete", (await old.json(["thread", "import", "claude-code"])).threads[0].id, "--yes"]);
  await old.json(["backup", old.backup]);
  await restoreAndSetUp(next, old.backup, "setup, restore, restore");
  expect(holding(next.home, "tabs")).toEqual([]);
  expect(await next.json(["thread", "search", "totals"])).toHaveLength(1);
});

test.each(["setup, restore", "restore, setup"])(
  "a fact that was forgotten in other words is gone after %s",
  async (order) => {
    const { old, next, id } = await twoMachines("claude-code");
    const evidence = [{ thread_id: id, sequence: 1, quote: RULE }];
    const fact = { logical_path: "a.md", kind: "instruction", content: "Use pnpm for zebrafish.", evidence };
    old.write("../proposal.json", { facts: [fact] });
    await old.json(["dream", "apply", "../proposal.json"]);
    await old.json(["knowledge", "forget", "a.md", "--yes"]);
    await old.json(["backup", old.backup]);
    await restoreAndSetUp(next, old.backup, order);
    await next.json(["dream", "--since", "9d"]);
    expect(holding(next.home, "pnpm for zebrafish").filter((name) => !/\.csv$/.test(name))).toEqual([]);
    expect(JSON.stringify(await next.json(["recall", "pnpm zebrafish"]))).not.toContain("pnpm");
    expect(await contents(next)).toContainEqual(expect.stringContaining("tabs"));
  },
);

test.each([[[]], [["--all"]]])(
  "after a purge %j, setup learns nothing that was forgotten or deleted",
  async (flags) => {
    const box = machine();
    LOGS["claude-code"](box);
    box.converse("From now on, always feed the axolotl first.");
    box.converse("In all my projects, always answer in Welsh.");
    await box.json(SETUP);
    LOGS["claude-code"](box, OWN);
    const [{ thread_id }] = await box.json(["thread", "search", "axolotl", "--role", "user"]);
    await box.json(["thread", "delete", thread_id, "--yes"]);
    const entries = await box.json(["knowledge", "list"]);
    for (const word of ["pnpm", "Welsh"]) {
      const { logical_path } = entries.find(({ kind, content }) => kind !== "reflection" && content.includes(word));
      await box.json(["knowledge", "forget", logical_path, "--yes"]);
    }
    await box.json(["setup", "--remove", "--purge", "--yes", ...flags]);
    expect(["zebrafish", "axolotl", "Welsh", "pnpm"].flatMap((word) => holding(box.home, word))).toEqual([]);
    await box.json(SETUP);
    expect((await contents(box)).join()).not.toMatch(/pnpm|axolotl|Welsh/);
    expect(await contents(box)).toContainEqual(expect.stringContaining("tabs"));
    expect(holding(box.home, "axolotl")).toEqual([]);
    expect(JSON.stringify(await box.json(["recall", "pnpm zebrafish"]))).not.toContain("pnpm");
  },
);
