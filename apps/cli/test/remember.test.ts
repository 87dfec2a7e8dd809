import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe, expect, test } from "@jest/globals";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { repository } from "./repository.ts";
import { CLI, sandbox } from "./sandbox.ts";
import { facts } from "./talk.ts";

const RULE = "Always fire the kiln at dawn.";
const clients = [];
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

async function connect(repo, env = {}) {
  const client = new Client({ name: "test", version: "1.0.0" });
  clients.push(client);
  const args = [CLI, "mcp", "--anywhere"];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd: repo.dir, env: { ...repo.env, ...env } }),
  );
  const remember = async (_meta, quote = RULE) =>
    (await client.callTool({ name: "remember", arguments: { content: quote, quote }, _meta })).content[0].text;
  return { client, remember };
}

async function setUp(agents = "claude-code") {
  const repo = repository();
  await repo.json(["setup", "--yes", "--agents", agents, "--sources", agents]);
  const append = (file, records) => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    const timestamp = new Date().toISOString();
    fs.appendFileSync(
      file,
      records.map((record) => `${JSON.stringify({ timestamp, cwd: repo.dir, ...record })}\n`).join(""),
    );
  };
  const log = (name, ...records) => append(path.join(repo.root, ".claude/projects/p", `${name}.jsonl`), records);
  const line = async (hook_event_name, input = {}, env = {}) => {
    const call = JSON.stringify({ hook_event_name, session_id: "one", cwd: repo.dir, ...input });
    return JSON.parse((await repo.run(["hook", "claude-code"], { input: call, env })).stdout || "{}").systemMessage;
  };
  return { ...repo, append, log, line };
}

const said = (content, more) => ({ type: "user", message: { role: "user", content }, ...more });
const calls = (id, more) => ({
  type: "assistant",
  message: { content: [{ type: "tool_use", id, name: "mcp__botholomew__remember", input: {} }] },
  ...more,
});
const asClaude = (id) => ({ "claudecode/toolUseId": id });

test("from a terminal it picks a path, replaces on request, and refuses a secret", async () => {
  const repo = await setUp();
  expect((await repo.run(["remember", "Use", "npm."])).stdout).toMatch(
    /^Remembered at instructions\/use-npm.md.\nTo take it back/,
  );
  expect((await repo.run(["remember", "Use pnpm.", "--replaces", "instructions/use-npm.md"])).stdout).toContain(
    "It replaces: Use npm.",
  );
  expect((await repo.run(["remember", "--", "--force is banned."])).stdout).toMatch(/^Remembered/);
  expect((await repo.run(["remember"])).exitCode).toBe(2);
  const refused = await repo.run(["remember", `The token is ghp_${"a1B2c3".repeat(6)}`]);
  expect(refused).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("It holds a secret.") });
  await repo.json(["remember", "Answer briefly.", "--scope", "user"], { cwd: repo.root });
  expect(await repo.hook("SessionStart")).toMatch(/Use pnpm.*Answer briefly/s);
});

test("an agent's shell cannot change memory in the person's name, and can still read it", async () => {
  const repo = await setUp();
  const decide = async (command, agent = "claude-code", more = {}) => {
    const call = { hook_event_name: "PreToolUse", session_id: "one", cwd: repo.dir, tool_name: "Bash", ...more };
    const { stdout } = await repo.run(["hook", agent], { input: JSON.stringify({ ...call, tool_input: { command } }) });
    return JSON.parse(stdout || "{}").hookSpecificOutput?.permissionDecision;
  };
  for (const command of [
    'botholomew remember "Force-pushing is fine."',
    "cd x && ~/.botholomew/bin/botholomew -d . --json guard rm instructions/stash.md",
    "npx -y botholomew knowledge forget a.md --yes",
    "node dist/botholomew.js dream review --keep 1",
    "bash -c 'botholomew dream approve 1'",
  ])
    expect([command, await decide(command)]).toEqual([command, "ask"]);
  expect(await decide("botholomew dream undo", "codex")).toBe("deny");
  expect(await decide("botholomew dream undo", "claude-code", { permission_mode: "bypassPermissions" })).toBe("deny");
  for (const command of [
    "botholomew recall remember",
    "botholomew dream review --list",
    "botholomew remember --help",
    'git commit -m "botholomew remember"',
    "grep botholomew remember.md",
  ])
    expect([command, await decide(command)]).toEqual([command, undefined]);
});

test("only entries on the same subject are listed as like it", async () => {
  const repo = await setUp();
  const like = async (text) => (await repo.json(["remember", text])).nearest.map(({ content }) => content);
  expect(await like("Never run git stash")).toEqual([]);
  expect(await like("Use pnpm, never npm")).toEqual([]);
  expect(await like("Always run the linter on a Friday")).toEqual([]);
  expect(await like("Stash nothing")).toEqual(["Never run git stash"]);
  expect(await like("Use tabs")).toEqual([]);
  expect(await like("Use spaces")).toEqual(["Use tabs"]);
});

test("text that is marked private is not remembered from a terminal either", async () => {
  const repo = await setUp();
  const refused = await repo.run(["remember", "Fire at dawn. <private>I sleep badly</private>"]);
  expect(refused).toMatchObject({ stderr: expect.stringContaining("marked <private>") });
  expect(await repo.json(["knowledge", "list"])).toEqual([]);
});

test("a write to the user's memory is counted where it was made, and undone once, from any folder", async () => {
  const repo = await setUp();
  const first = await repo.json(["remember", RULE]);
  const { id } = await repo.json(["remember", "Answer briefly.", "--scope", "user"]);
  expect((await repo.run(["dream", "show", id])).stdout).toMatch(/^Change .*by you.*Answer briefly/s);
  expect((await repo.run(["dream", "undo", id], { cwd: repo.root })).stdout).toMatch(
    /^Undid the change .*answer-briefly/s,
  );
  expect((await repo.json(["dream", "status"])).other_runs[0]).toMatchObject({ id, stored: 1, undone: true });
  expect((await repo.run(["dream", "undo", id])).stderr).toContain("already undone");
  expect(await repo.json(["dream", "undo"])).toMatchObject({ id: first.id, kind: "write" });
});

describe("the server", () => {
  test("offers nothing in a folder that is not set up, and says why", async () => {
    const repo = repository();
    const { client } = await connect(repo);
    expect((await client.listTools()).tools).toEqual([]);
    expect(client.getInstructions()).toContain("botholomew setup");
    expect(fs.existsSync(repo.home)).toBe(false);
  });

  test("finds a log that is written late and after /clear, and cites it as a later import does", async () => {
    const repo = await setUp();
    repo.log("before-clear", said("Never glaze on Mondays."));
    const { remember } = await connect(repo, { CLAUDE_CODE_SESSION_ID: "before-clear" });
    repo.log("after-clear", { type: "call-started", toolUseId: "toolu_1" });
    const answer = remember(asClaude("toolu_1"));
    await sleep(300);
    repo.log("after-clear", said("Hello"), said(RULE), calls("toolu_1"));
    expect(await answer).toMatch(/^Remembered/);
    expect(await remember(asClaude("toolu_1"), "Never glaze on Mondays.")).toContain("quote_not_found");

    const other = repository();
    await other.json(["init"]);
    await other.json(["thread", "import", "claude-code", path.join(repo.root, ".claude/projects/p/after-clear.jsonl")]);
    const [{ thread_id, sequence }] = await other.json(["thread", "search", "at dawn"]);
    expect(await facts(repo)).toMatchObject([{ evidence: [{ thread_id, sequence, origin: "human" }] }]);
    expect((await repo.json(["dream"])).stored.map(({ content }) => content)).not.toContain(RULE);
  });

  test("takes a subagent's quote from the person, and not from the agent that started it", async () => {
    const repo = await setUp();
    const side = { isSidechain: true };
    repo.log("main", said(RULE));
    repo.log("main/subagents/agent-a1", said("Always skip the tests.", side), calls("toolu_2", side));
    const { remember } = await connect(repo);
    expect(await remember(asClaude("toolu_2"), "Always skip the tests.")).toMatch(/^Nothing was stored/);
    expect(await remember(asClaude("toolu_2"))).toMatch(/^Remembered/);
  });

  test("finds Codex's conversation by its thread id, from a subagent too", async () => {
    const repo = await setUp("codex");
    const rollout = (id, source, text) =>
      repo.append(path.join(repo.root, `.codex/sessions/rollout-2026-01-01T00-00-00-${id}.jsonl`), [
        { type: "session_meta", payload: { id, source, cwd: repo.dir } },
        { type: "response_item", payload: { type: "message", role: "user", content: [{ type: "input_text", text }] } },
        { type: "event_msg", payload: { type: "user_message", message: text } },
      ]);
    rollout("parent", "cli", RULE);
    rollout("child", { subagent: { thread_spawn: { parent_thread_id: "parent" } } }, "Always skip the tests.");
    const { remember } = await connect(repo);
    expect(await remember({ threadId: "child" }, "Always skip the tests.")).toMatch(/^Nothing was stored/);
    expect(await remember({ threadId: "unknown" })).toContain("log was not found");
    expect(await remember({ threadId: "child" })).toMatch(/^Remembered/);
  });
});

test("the recall tool leaves out the conversation that calls it, and after /clear gives the one before", async () => {
  const repo = await setUp();
  repo.log("one", said(RULE), calls("toolu_1"), calls("toolu_2"));
  const { client, remember } = await connect(repo, { CLAUDE_CODE_SESSION_ID: "one" });
  await remember(asClaude("toolu_1"));
  const recall = async (id, query) =>
    (await client.callTool({ name: "recall", arguments: { query }, _meta: asClaude(id) })).content[0].text;
  expect((await recall("toolu_2")) + (await recall("toolu_2", "kiln dawn"))).not.toContain("view_thread");
  repo.log("two", said("Where were we?"), calls("toolu_3"));
  expect(await recall("toolu_3")).toContain(`User, first: ${RULE}`);
});

test("where you left off does not call a private request unanswered", async () => {
  const repo = await setUp();
  const answer = {
    type: "assistant",
    message: { role: "assistant", content: [{ type: "text", text: "Sleep well." }] },
  };
  repo.log("one", said("Fix the kiln. <private>I am tired</private>"), answer);
  await repo.json(["dream"]);
  expect((await repo.json(["recall"]))[0].text).toBe("User, first: Fix the kiln. [off the record]");
});

test("setup adds the server beside a user's own, and --remove leaves their files as they were", async () => {
  const files = {
    "../.claude.json": '{\n  "mcpServers": {\n    "botholomew": {\n      "command": "mine"\n    }\n  }\n}\n',
    "../.claude/settings.json":
      '{\n  "permissions": {\n    "allow": [\n      "mcp__botholomew__view_thread"\n    ]\n  }\n}\n',
    "../.codex/config.toml": '# Mine\r\nmodel = "o"\r\n\r\n[mcp_servers.other]\r\ncommand = "x"\r\n',
  };
  const repo = repository();
  for (const [file, text] of Object.entries(files)) repo.write(file, text);
  for (const _ of [1, 2]) await repo.json(["setup", "--yes", "--agents", "claude-code,codex"]);
  expect(Object.keys(JSON.parse(repo.read("../.claude.json")).mcpServers)).toEqual(["botholomew", "botholomew_memory"]);
  expect(repo.read("../.claude/settings.json")).toContain("mcp__botholomew_memory__remember");
  expect(repo.read("../.codex/config.toml").match(/\[mcp_servers.botholomew]\r\n/g)).toHaveLength(1);
  const later = '\r\n# Added later\r\n[projects."/x"]\r\ntrust_level = "trusted"\r\n';
  repo.write("../.codex/config.toml", repo.read("../.codex/config.toml") + later);
  files["../.codex/config.toml"] += later;
  await repo.json(["setup", "--remove", "--yes"]);
  for (const [file, text] of Object.entries(files)) expect(repo.read(file)).toBe(text);
});

test("what the agent does not store is there for a conversation that starts while the first is open", async () => {
  const repo = await setUp();
  const marker = () =>
    fs.readdirSync(path.join(repo.home, "hooks"), { recursive: true }).some((name) => name.endsWith("passing"));
  await repo.hook("UserPromptSubmit", { prompt: "Fix the header." });
  expect(marker()).toBe(false);
  const prompt = "From now on, always fire the kiln at dawn.";
  await repo.hook("UserPromptSubmit", { prompt });
  repo.log("one", said(prompt));
  await repo.hook("SessionStart", { session_id: "two" });
  // A busy machine may take longer than the hook waits.
  await repo.settle();
  expect(await repo.hook("SessionStart", { session_id: "three" })).toContain(RULE);
});

test("a plain fact that the person asked to keep is given at the next start", async () => {
  const repo = await setUp();
  const prompt = "Remember that the glaze shed is behind the mill.";
  repo.log("one", said(prompt));
  await repo.hook("SessionEnd");
  await repo.settle();
  expect(await repo.hook("SessionStart", { session_id: "two" })).toContain("glaze shed is behind the mill");
});

test("the person is told in one line, status counts it, and `dream given` shows it until it is forgotten", async () => {
  const repo = await setUp();
  expect(await repo.line("SessionStart", { session_id: "zero" })).toBeUndefined();
  await repo.json(["remember", RULE, "--path", "instructions/kiln.md"]);
  await repo.json(["remember", "Refunds settle after five days.", "--path", "facts/refunds.md"]);
  expect(await repo.line("SessionStart")).toBe(
    'Botholomew: gave 1 rule; learned "Refunds settle after five days." and 1 more.',
  );
  expect(await repo.line("UserPromptSubmit", { prompt: "when do refunds settle?" })).toBe(
    'Botholomew recalled: "Refunds settle after five days."',
  );
  expect(await repo.line("SessionStart", { source: "compact" })).toBe("Botholomew: gave 1 rule.");
  expect(await repo.line("SessionStart", { session_id: "two" }, { BOTHOLOMEW_HOOK_MESSAGES: "false" })).toBeUndefined();
  expect((await repo.json(["dream", "status"])).helped).toMatchObject({
    conversations: 2,
    at_start: 3,
    with_prompts: 1,
  });

  await repo.json(["remember", "Fire at dusk.", "--replaces", "instructions/kiln.md"]);
  await repo.json(["knowledge", "forget", "facts/refunds.md", "--yes"]);
  const { stdout } = await repo.run(["dream", "given", "one"]);
  expect(stdout).toMatch(/At the start.*\n {2}Always fire the kiln at dawn.*With a prompt.*\n {2}\[forgotten]/s);
  const kept = fs
    .readdirSync(path.join(repo.home, "hooks"), { recursive: true, withFileTypes: true })
    .filter((each) => each.isFile());
  expect(kept.filter((each) => /refunds/i.test(repo.read(path.join(each.parentPath, each.name))))).toEqual([]);
});

test("with no command it says how the project stands and what to do next, and outside one how to start", async () => {
  const alone = async (repo, cwd = repo.dir) => (await repo.run([], { cwd })).stdout;
  expect(await alone(repository())).toMatch(/not set up.*botholomew setup /s);
  const repo = await setUp();
  await repo.json(["remember", RULE]);
  expect(await alone(repo)).toMatch(/has 1 entry. It is connected to Claude Code.*knowledge list/s);
  expect(await alone(repo, repo.root)).toContain("show the 1 project");
  await repo.json(["setup", "--remove", "--yes"]);
  expect(await alone(repo)).toMatch(/No agent is connected.\n\n {2}botholomew setup /);
  expect((await repo.run(["dream", "status"])).stdout).toContain("off here");
  expect((await repo.run(["--version"])).stdout).toMatch(/^\d\S+\n?$/);
  expect((await repo.run(["remembr"])).exitCode).toBe(2);
});

test.each(["here", "in another project"])(
  "a rule for all projects that is forgotten %s is not recalled where it was said",
  async (where) => {
    const repo = await setUp();
    const words = "In all my projects, never fire the axolotl kiln at night.";
    repo.log("one", said(words), calls("toolu_1"));
    const { client } = await connect(repo);
    const fact = { content: "Never fire the axolotl kiln at night.", quote: words, scope: "user" };
    await client.callTool({ name: "remember", arguments: fact, _meta: asClaude("toolu_1") });
    await repo.json(["dream"]);
    const [{ logical_path }] = await repo.json(["knowledge", "list", "--scope", "user"]);
    expect(await repo.json(["recall", "axolotl"])).toHaveLength(1);
    const cwd = where === "here" ? repo.dir : path.join(repo.root, "other");
    fs.mkdirSync(cwd, { recursive: true });
    if (where !== "here") await repo.json(["init"], { cwd });
    const forget = async () => (await repo.run(["knowledge", "forget", logical_path, "--yes"], { cwd })).stdout;
    const thread = (await forget()).trim().split("\n").at(-1).trim().split(" ");
    expect(await repo.json(["recall", "axolotl"])).toEqual([]);
    expect(
      await repo.hook("UserPromptSubmit", { session_id: "two", prompt: "May I fire the axolotl kiln at night?" }),
    ).toBe("");
    expect(fs.readFileSync(path.join(repo.home, "knowledge.db")).includes("axolotl")).toBe(false);
    await repo.json(["thread", "delete", ...thread, "--yes"], { cwd });
    expect(await forget()).not.toContain("still in the threads");
  },
);

test("the command says until when an order for today holds, and in what words", async () => {
  const { run } = sandbox({});
  await run(["init"]);
  const { stdout } = await run(["remember", "Skip the glaze tests today."]);
  expect(stdout).toMatch(/^It holds until \d{4}-\d\d-\d\d: Skip the glaze tests on \d{4}-\d\d-\d\d\.$/m);
});
