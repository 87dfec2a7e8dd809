import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@jest/globals";
import { execa } from "execa";
import { agentPath, mockClaudeCode, mockCodex, testWithAgent } from "./agents.ts";
import { repository } from "./repository.ts";
import { CLI } from "./sandbox.ts";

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
  const { reviewed, stored } = await repo.json(["dream"]);
  expect([reviewed.threads, stored]).toEqual([1, []]);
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

testWithAgent(
  "claude",
  "the plugin is valid, installs offline, and brings the hooks, the tools and the skill",
  async () => {
    const repo = await remembering(["--agents", "none"]);
    const { env, close } = await mockClaudeCode([]);
    for (const folder of [ROOT, path.join(ROOT, "plugin")])
      await repo.agent("claude", ["plugin", "validate", folder], env);
    await repo.agent("claude", ["plugin", "marketplace", "add", ROOT], env);
    await repo.agent("claude", ["plugin", "install", "botholomew@botholomew"], env);
    repo.write(
      "../bin/botholomew",
      `#!/bin/sh\nBOTHOLOMEW_HOME='${repo.home}' exec '${process.execPath}' '${CLI}' "$@"\n`,
    );
    fs.chmodSync(path.join(repo.root, "bin/botholomew"), 0o755);
    const PATH = `${path.join(repo.root, "bin")}:${env.PATH}`;
    const requests = await askClaude(repo, { PATH });
    expectMemories(requests);
    expect(JSON.stringify(requests.at(-1).body)).toContain("membot_search");
    const skill = await mockClaudeCode(() => ({ text: "Done." }));
    await repo.agent("claude", ["-p", "/dream 7d"], { ...skill.env, PATH }).finally(skill.close);
    expect(JSON.stringify(skill.requests[0].body)).toContain("pass it as `since`: 7d");
    close();
  },
);
