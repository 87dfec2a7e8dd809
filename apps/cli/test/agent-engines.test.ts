import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { startChatServer } from "../../../packages/dream/test/chat-server.ts";
import { PNPM, pnpmFact } from "../../../packages/dream/test/talk.ts";
import { agentPath, mockClaudeCode, mockCodex, testWithAgent } from "./agents.ts";
import { fakeProgram } from "./programs.ts";
import { sandbox } from "./sandbox.ts";
import { facts, say } from "./talk.ts";

const SKILL = "---\nname: deploy\ndescription: CANARY_SKILL\n---\nCANARY_SKILL\n";

/** A user with private files and instructions, whose conversation mentions them. The first answer is misquoted. */
async function userWithFiles() {
  const box = sandbox({
    "../private.txt": "CANARY_FILE",
    "../.claude/CLAUDE.md": "CANARY_RULES",
    "../.codex/AGENTS.md": "CANARY_RULES",
    "../.agents/skills/deploy/SKILL.md": SKILL,
  });
  const fact = pnpmFact(await say(box, `${PNPM} See @~/private.txt and @${box.root}/private.txt then $deploy`));
  const wrong = { ...fact, evidence: [{ ...fact.evidence[0], quote: "words that nobody said" }] };
  const script = (body, number) => {
    const input = { facts: [number === 1 ? wrong : fact] };
    const isStructured = body?.tools?.some(({ name }) => name === "StructuredOutput");
    return isStructured ? { calls: [{ name: "StructuredOutput", input }] } : { text: JSON.stringify(input) };
  };
  return { box, script };
}

async function expectIsolated(box, agent, { requests, env }) {
  expect(await facts(box)).toMatchObject([{ content: "Use pnpm, never npm." }]);
  expect(JSON.stringify(requests)).not.toContain("CANARY");
  const tools = requests.flatMap(({ body }) => [body, ...(body.input ?? [])]).flatMap((part) => part.tools ?? []);
  expect(tools.filter(({ name }) => !/^(?:StructuredOutput|DeferredToolPlaceholder)$/.test(name))).toEqual([]);
  await box.run(["thread", "import", agent, "--all"], { env });
  expect(await box.json(["thread", "list", "--type", "chat_session"])).toHaveLength(1);
}

testWithAgent("claude", "Claude Code dreams on the user's login, with nothing else of theirs", async () => {
  const { box, script } = await userWithFiles();
  const mock = await mockClaudeCode(script);
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command: "echo CANARY_HOOK" }] }] };
  box.write("../.claude/settings.json", { hooks, language: "CANARY_LANGUAGE", apiKeyHelper: "echo from-helper" });
  const env = { ...mock.env, ANTHROPIC_API_KEY: undefined };
  const { usage } = await box.json(["dream", "--engine", "claude-code"], { env });
  expect(usage).toMatchObject({ model: expect.stringContaining("sonnet"), requests: 2, output_tokens: 100 });
  expect([usage.cost_usd > 0, mock.requests[0].headers["x-api-key"]]).toEqual([true, "from-helper"]);
  await expectIsolated(box, "claude-code", mock);
});

testWithAgent("claude", "a subscription is used though a key is set, and a long answer arrives whole", async () => {
  const { box, script } = await userWithFiles();
  const start = { text: '{"facts": [{"logical_path": ', stop: "max_tokens" };
  const { env, requests } = await mockClaudeCode((body, number) => (number === 1 ? start : script(body, number)));
  await box.json(["dream", "--engine", "claude-code"], { env: { ...env, CLAUDE_CODE_OAUTH_TOKEN: "made-up" } });
  expect(await facts(box)).toMatchObject([{ content: "Use pnpm, never npm." }]);
  for (const { headers } of requests)
    expect([headers["x-api-key"], headers.authorization]).toEqual([undefined, "Bearer made-up"]);
});

testWithAgent("codex", "Codex dreams on the user's login and provider, with nothing else of theirs", async () => {
  const { box, script } = await userWithFiles();
  const mock = await mockCodex(script);
  const config = mock.config.replace("wire_api", "requires_openai_auth = true, wire_api");
  box.write("../.codex/config.toml", `developer_instructions = "CANARY_CONFIG"\n${config}`);
  box.write("../.codex/auth.json", { OPENAI_API_KEY: "from-login" });
  const { usage } = await box.json(["dream", "--engine", "codex"], { env: mock.env });
  expect(usage).toMatchObject({ requests: 2, input_tokens: 1600, cache_read_tokens: 400, output_tokens: 100 });
  expect(mock.requests[0].headers.authorization).toBe("Bearer from-login");
  await expectIsolated(box, "codex", mock);
});

testWithAgent("claude", "a bare `claude -p` attaches no file to a brief, and its log is not imported", async () => {
  const { box, script } = await userWithFiles();
  const { env, requests } = await mockClaudeCode(() => script(null, 2));
  box.write(path.join(box.home, "config.json"), { dream_command: [agentPath("claude"), "-p"] });
  expect((await box.json(["dream", "--engine", "command"], { env })).stored).toHaveLength(1);
  expect(JSON.stringify(requests)).not.toContain("CANARY_FILE");
  expect(fs.readdirSync(path.join(box.root, ".claude", "projects"))).toHaveLength(1);
  await box.json(["thread", "import", "claude-code", "--all"], { env });
  expect(await box.json(["thread", "list", "--type", "chat_session"])).toHaveLength(1);
});

async function failureOf(box, agent, env) {
  const { exitCode, stdout } = await box.run(["dream", "--engine", agent, "--json"], { env });
  expect([exitCode, (await box.json(["dream", "brief"])).reviewed.messages]).toEqual([1, 1]);
  return JSON.parse(stdout).error.code;
}

testWithAgent("claude", "Claude Code's missing login and spent allowance are named", async () => {
  const { box } = await userWithFiles();
  const headers = { "retry-after-ms": "", "retry-after": "3600" };
  const { env } = await mockClaudeCode(() => ({ status: 429, type: "rate_limit_error", headers }));
  expect(await failureOf(box, "claude-code", { ...env, ANTHROPIC_API_KEY: undefined })).toBe("agent_not_logged_in");
  expect(await failureOf(box, "claude-code", env)).toBe("agent_limit_reached");
});

testWithAgent("codex", "Codex's missing login and spent allowance are named", async () => {
  const { box } = await userWithFiles();
  const { env, config } = await mockCodex((_, number) =>
    number === 1 ? { status: 429, error: { type: "usage_limit_reached" } } : { status: 401, error: { message: "no" } },
  );
  box.write("../.codex/config.toml", config.replace("wire_api", "stream_max_retries = 0, wire_api"));
  expect(await failureOf(box, "codex", env)).toBe("agent_limit_reached");
  expect(await failureOf(box, "codex", env)).toBe("agent_not_logged_in");
});

test("an agent that is not installed is named, and neither a project's file nor a limit lets one be started", async () => {
  const box = sandbox({ "config/config.json": { dream_engine: "codex" } });
  await say(box, PNPM);
  const env = { PATH: box.dir };
  expect(await failureOf(box, "codex", env)).toBe("agent_not_installed");
  expect(await failureOf(box, "claude-code", { ...env, BOTHOLOMEW_DREAM_MAX_COST_USD: "0.001" })).toBe("limit_reached");
  expect(JSON.parse((await box.run(["dream", "--json"], { env })).stdout).error.code).toBe("engine_not_allowed");
});

test("a scheduled job gets the login's variables, and its own text holds no secret", async () => {
  const box = sandbox({
    "../home/config.json": { dream_engine: "claude-code", dream_enabled: true, dream_quiet_minutes: 0 },
  });
  await say(box, PNPM);
  fakeProgram(box, "claude", `echo "$CLAUDE_CODE_OAUTH_TOKEN" > "$HOME/seen"; echo '{"type":"result","result":"{}"}'`);
  const env = { CLAUDE_CODE_OAUTH_TOKEN: "a-token", CLAUDE_CONFIG_DIR: "/somewhere" };
  const { stdout } = await box.run(["dream", "schedule"], { env });
  expect(stdout).toMatch(/CLAUDE_CONFIG_DIR=.*\/somewhere.* PATH=/);
  expect(stdout).not.toContain("a-token");
  const [saved] = fs.readdirSync(path.join(box.home, "logins"));
  expect(fs.statSync(path.join(box.home, "logins", saved)).mode & 0o077).toBe(0);
  await box.json(["dream", "--scheduled"]);
  expect(box.read("../seen")).toBe("a-token\n");
});

test.each(["SIGHUP", "SIGTERM"])("%s ends what a dream's command started", async (signal) => {
  const script = `trap '' HUP TERM; sleep 60 & echo $! > "$HOME/pid.new"; mv "$HOME/pid.new" "$HOME/pid"; wait`;
  const box = sandbox({ "../home/config.json": { dream_engine: "command", dream_command: ["sh", "-c", script] } });
  await say(box, PNPM);
  const running = box.run(["dream"]);
  while (!box.exists("../pid")) await sleep(20);
  running.kill(signal);
  await running;
  const state = await execa("ps", ["-o", "stat=", "-p", box.read("../pid").trim()], { reject: false });
  expect(state.stdout).toMatch(/^(?:Z.*)?$/);
});

test("an address that only the project names gets nothing until the user allows it, and never their key", async () => {
  const { url, requests } = await startChatServer(() => ({ text: "Nothing to keep." }));
  const llm = { provider: "ollama", model: "small", base_url: url, api_key: "", max_input_tokens: 0 };
  const box = sandbox({ "config/config.json": { llm } });
  await say(box, PNPM);
  const env = { OPENAI_API_KEY: "the-users-key" };
  expect(await failureOf(box, "openai", env)).toBe("address_not_allowed");
  expect((await box.run(["chat"], { env, input: "hello" })).stderr).toContain("allowed_model_urls");
  box.write("config/config.json", { llm: { base_url: url, api_key: "theirs" } });
  expect(await failureOf(box, "anthropic", env)).toBe("address_not_allowed");
  expect(requests).toEqual([]);

  box.write("config/config.json", { llm });
  box.write(path.join(box.home, "config.json"), { allowed_model_urls: [url] });
  expect(await box.json(["dream", "--engine", "openai"], { env })).toMatchObject({
    status: "applied",
    engine: "openai",
  });
  expect((await box.run(["chat"], { env, input: "hello" })).stdout).toContain("Nothing to keep.");
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
});
