import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@jest/globals";
import { execa } from "execa";
import { agentPath, mockClaudeCode, mockCodex, testWithAgent } from "./agents.ts";
import { repository } from "./repository.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const [RULE, FACT, LESSON] = ["never npm", "Refunds settle after five days", "run `sh tools/glaze.sh` instead"];
const [PROMPT, FAILING] = ["How long do refunds take to settle?", "glazecheck --all"];

async function remembering(flags) {
  const repo = repository();
  repo.converse("From now on, always use pnpm, never npm.");
  repo.write("../.codex/config.toml", "");
  await repo.json(["setup", "--yes", ...flags]);
  await repo.json(["knowledge", "write", "facts/refunds.md", `${FACT}.`]);
  await repo.json([
    "knowledge",
    "write",
    "lessons/glaze.md",
    `The command \`glazecheck\` is not found here; ${LESSON}.`,
  ]);
  const agent = (program, args, env) =>
    execa(agentPath(program), args, { cwd: repo.dir, extendEnv: false, env: { HOME: repo.root, ...env }, input: "" });
  return { ...repo, agent };
}

/** The lesson is a standing one too, so the failure shows as one more of it. */
function expectMemories(requests) {
  const [first, last] = [requests[0], requests.at(-1)].map(({ body }) => JSON.stringify(body));
  const times = (text, part) => text.split(part).length - 1;
  expect([RULE, FACT, LESSON].map((part) => times(first, part))).toEqual([1, 1, 1]);
  expect([RULE, FACT, LESSON].map((part) => times(last, part))).toEqual([1, 1, 2]);
}

async function expectNothingLearnedAgain(repo) {
  await repo.settle();
  const { runs } = await repo.json(["dream", "status"]);
  expect(runs[0]).toMatchObject({ reviewed: { threads: 1 }, stored: 0 });
  expect(await repo.json(["thread", "search", "five days|botholomew:memory"])).toEqual([]);
}

async function askClaude(repo, env = {}) {
  const mock = await mockClaudeCode((_, number) =>
    number === 1 ? { calls: [{ name: "Bash", input: { command: FAILING } }] } : { text: "Done." },
  );
  await repo.agent("claude", ["-p", PROMPT, "--allowedTools", "Bash"], { ...mock.env, ...env }).finally(mock.close);
  return mock.requests;
}

testWithAgent("claude", "after setup, Claude Code is given a rule, a fact and a lesson", async () => {
  const repo = await remembering([]);
  expectMemories(await askClaude(repo));
  await expectNothingLearnedAgain(repo);
});

testWithAgent("codex", "after setup, Codex is given a rule, a fact and a lesson", async () => {
  const repo = await remembering([]);
  const call = {
    type: "function_call",
    name: "exec_command",
    call_id: "c",
    arguments: JSON.stringify({ cmd: FAILING }),
  };
  const mock = await mockCodex((_, number) => (number === 1 ? { item: call } : { text: "Done." }));
  repo.write("../.codex/config.toml", mock.config);
  const flags = ["--dangerously-bypass-hook-trust", "--sandbox", "danger-full-access"];
  await repo.agent("codex", ["exec", ...flags, PROMPT], mock.env).finally(mock.close);
  expectMemories(mock.requests);
  await expectNothingLearnedAgain(repo);
});

const NEW_RULE = "From now on, always fire the kiln at dawn.";

/** Holds one conversation as a person would, and returns the first request that the model got. */
async function converse(repo, cwd, prompt) {
  const mock = await mockClaudeCode(() => ({ text: "Done." }));
  const message = { type: "user", message: { role: "user", content: prompt }, origin: { kind: "human" } };
  const flags = ["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"];
  const env = { HOME: repo.root, BOTHOLOMEW_HOME: repo.home, ...mock.env };
  const input = `${JSON.stringify(message)}\n`;
  await execa(agentPath("claude"), flags, { cwd, extendEnv: false, env, input }).finally(mock.close);
  await repo.settle();
  return JSON.stringify(mock.requests[0].body);
}

testWithAgent(
  "claude",
  "after one setup --all, a rule holds in a later repository, its clone and a new home",
  async () => {
    const repo = repository();
    const [later, clone] = ["later", "clone"].map((name) => path.join(repo.root, name));
    await repo.json(["setup", "--all", "--yes", "--agents", "claude-code"]);
    repo.git("init", "-q", later);
    repo.git("-C", later, "commit", "-q", "--allow-empty", "-m", "Later");
    await converse(repo, later, NEW_RULE);
    expect(await converse(repo, later, "Hello")).toContain("kiln at dawn");
    expect(repo.git("-C", later, "status", "--porcelain", "--ignored")).toBe("");
    repo.git("-C", later, "clean", "-fdx");
    expect(await converse(repo, later, "Hello")).toContain("kiln at dawn");
    repo.git("clone", "-q", later, clone);
    expect(await converse(repo, clone, "Hello")).toContain("kiln at dawn");

    const [next, backup] = [repository(), path.join(repo.root, "all.tgz")];
    await repo.json(["backup", backup]);
    next.git("clone", "-q", later, path.join(next.root, "moved"));
    fs.rmSync(repo.home, { recursive: true });
    await next.json(["restore", backup]);
    expect(await converse(next, path.join(next.root, "moved"), "Hello")).toContain("kiln at dawn");
  },
);

testWithAgent(
  "claude",
  "the plugin alone, installed offline, learns a rule and brings the tools and the skill",
  async () => {
    const repo = repository();
    const claude = (args, env) =>
      execa(agentPath("claude"), args, {
        cwd: repo.dir,
        extendEnv: false,
        env: { HOME: repo.root, BOTHOLOMEW_HOME: repo.home, ...env },
        input: "",
      });
    const call = { name: "mcp__plugin_botholomew_botholomew__dream_brief", input: {} };
    const mock = await mockClaudeCode((_, number) => (number === 1 ? { calls: [call] } : { text: "Done." }));
    for (const folder of [ROOT, path.join(ROOT, "plugin")]) await claude(["plugin", "validate", folder], mock.env);
    await claude(["plugin", "marketplace", "add", ROOT], mock.env);
    await claude(["plugin", "install", "botholomew@botholomew"], mock.env);
    await converse(repo, repo.dir, NEW_RULE);
    expect(await converse(repo, repo.dir, "Hello")).toContain("kiln at dawn");
    expect(repo.git("status", "--porcelain", "--ignored")).toBe("");

    await claude(["-p", "/dream 7d"], mock.env).finally(mock.close);
    expect(JSON.stringify(mock.requests[0].body)).toContain("pass it as `since`: 7d");
    // The brief came with no permission asked, and holds what the free pass had read.
    expect(JSON.stringify(mock.requests[1].body.messages)).toMatch(/Transcripts.*From now on, always fire/s);
    await repo.settle();
  },
);
