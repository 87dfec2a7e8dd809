import { expect, test } from "@jest/globals";
import { repository } from "./repository.ts";

async function project(entries) {
  const repo = repository();
  await repo.json(["init"]);
  for (const entry of entries) await repo.json(["knowledge", "write", ...entry]);
  return repo;
}

test("a conversation gets each memory once, a subagent its own, and all again after compaction", async () => {
  const { hook, write, json } = await project([
    ["instructions/tabs.md", "Indent with tabs."],
    ["instructions/stash.md", "Never use git stash."],
    ["preferences/spelling.md", "Use British spelling.", "--scope", "user"],
    ["facts/kiln.md", "The kiln is in bay 2."],
  ]);
  write("CLAUDE.md", "@docs/rules.md\n");
  write("docs/rules.md", "- Do not use `git stash`\n");
  const start = await hook("SessionStart", { source: "startup" });
  expect(start).toMatch(/tabs.*project wins.*British/s);
  expect(start).not.toMatch(/stash|kiln/);
  expect(await hook("SubagentStart", { agent_id: "a" })).toBe(start);

  const ask = () => hook("UserPromptSubmit", { prompt: "Which bay is the kiln in?" });
  expect((await Promise.all([ask(), ask()])).filter(Boolean)).toEqual([expect.stringContaining("bay 2")]);
  expect([await ask(), await hook("SessionStart", { source: "resume" })]).toEqual(["", ""]);
  expect(await hook("SessionStart", { source: "compact" })).toBe(start);
  expect(await ask()).toContain("bay 2");
  expect((await json(["dream", "status"])).hooks).toMatchObject([{ agent: "claude-code", error: null }]);
});

test("Gemini CLI's failed command brings its lesson, and one that worked does not", async () => {
  const { hook } = await project([["lessons/glaze.md", "The command `glazecheck` is not found; use `make glaze`."]]);
  const ran = (llmContent) =>
    hook(
      "AfterTool",
      { tool_name: "run_shell_command", tool_input: { command: "glazecheck" }, tool_response: { llmContent } },
      { agent: "gemini" },
    );
  expect(await ran("Output: glazecheck found no command")).toBe("");
  expect(await ran("Output: bash: glazecheck: command not found\nExit Code: 127")).toContain("make glaze");
});

test("what Gemini CLI logs of a hook's words is not imported as the person's or the tool's", async () => {
  const { hook, write, json, root } = await project([["instructions/tabs.md", "Always indent with tabs."]]);
  const given = await hook("SessionStart", {}, { agent: "gemini" });
  const logged = `<hook_context>${given.replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</hook_context>`;
  const timestamp = new Date().toISOString();
  const output = `<untrusted_context>\nOutput: bay 2\n</untrusted_context>\n\n${logged}`;
  const result = [{ functionResponse: { response: { output } } }];
  const call = { id: "c", name: "run_shell_command", args: { command: "kiln" }, status: "success", timestamp, result };
  const records = [
    { sessionId: "s", startTime: timestamp },
    { id: "1", timestamp, type: "user", content: [{ text: `${logged}\n\nWhere is the kiln?` }, { text: logged }] },
    { id: "2", timestamp, type: "gemini", content: "", toolCalls: [call] },
  ];
  write("../session.jsonl", records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  await json(["thread", "import", "gemini", `${root}/session.jsonl`]);
  const hits = await json(["thread", "search", "tabs|Where|bay"]);
  expect(hits.map((hit) => hit.content_snippet).sort()).toEqual(["Output: bay 2", "Where is the kiln?"]);
});

test("outside a project, in a dream or on an error, a hook is silent and logs why", async () => {
  const { hook, run, write, read, root, json } = await project([["instructions/tabs.md", "Indent with tabs."]]);
  expect(await hook("SessionStart", { cwd: root })).toBe("");
  expect(await hook("SessionStart", {}, { env: { BOTHOLOMEW_DREAMING: "1" } })).toBe("");
  expect(await run(["hook", "codex"], { input: '{"prompt": "private' })).toMatchObject({
    exitCode: 0,
    stdout: "",
    stderr: "",
  });
  write("config/config.json", '{"hook_enabled');
  expect(await hook("SessionStart")).toBe("");
  expect(read("../home/logs/hooks.log")).toMatch(/not in a project.*dream's own.*not a JSON object.*not valid JSON/s);
  expect(read("../home/logs/hooks.log")).not.toContain("private");
  write("config/config.json", "{}");
  expect((await json(["dream", "status"])).hooks[0].error).toContain("not valid JSON");
});

test("the user's memory is listed in every project, moves by mv --to, and is not another person's", async () => {
  const { json, root, run } = await project([["preferences/spelling.md", "Use British spelling."]]);
  await json(["init", "--dir", "../other"]);
  await json(["knowledge", "mv", "preferences/spelling.md", "--to", "user"]);
  expect(await json(["knowledge", "list", "--dir", "../other"])).toMatchObject([{ scope: "user" }]);
  expect(await json(["knowledge", "list", "--scope", "user"], { cwd: root })).toHaveLength(1);
  expect(await json(["knowledge", "list", "--scope", "project"])).toEqual([]);
  expect((await run(["knowledge", "read", "preferences/spelling.md"])).stdout).toContain("British");
  expect(await json(["knowledge", "list"], { env: { BOTHOLOMEW_HOME: `${root}/teammate` } })).toEqual([]);
  await json(["dream", "undo"]);
  expect(await json(["knowledge", "list", "--dir", "../other"])).toEqual([]);
});

async function startWith(config) {
  const { write, run, dir } = await project([["instructions/tabs.md", "Indent with tabs."]]);
  write("../home/config.json", config);
  const input = JSON.stringify({ hook_event_name: "SessionStart", session_id: "one", cwd: dir });
  const { systemMessage = "", hookSpecificOutput } = JSON.parse(
    (await run(["hook", "claude-code"], { input })).stdout || "{}",
  );
  return [Boolean(hookSpecificOutput?.additionalContext.includes("tabs")), systemMessage];
}

test.each([
  ['{\n  // Quiet.\n  "hook_messages": false, /* "x" */\n}', true, /^$/],
  [Buffer.from('\ufeff{"hook_messages": false}\r\n', "utf16le"), false, /no memory.*not UTF-8/],
  ['{"hook_messages": false, "dream_scedule": "@daily"}', true, /^[^\n]*dream_scedule.*Did you mean dream_schedule\?$/],
  ['{"hook_max_characters": "many"}', true, /learning nothing: hook_max_characters in .*config.json/],
  ['{"membot_scope": "global"\n"log_level": "info"}', true, /not valid JSON at line 2/],
  ['{"hook_enabled": false "log_level": "info"}', false, /^$/],
  ['{"hook_enabled": "no"}', false, /no memory.*hook_enabled in .* must be true or false/],
  ["{knowledge_url: 'postgres://me:secret@127.0.0.1:1/x'}", false, /^(?!.*secret).*no memory.*not valid JSON/],
])("with the settings %j it is %s that rules are given, and a mistake is named", async (config, isGiven, line) => {
  expect(await startWith(config)).toEqual([isGiven, expect.stringMatching(line)]);
});

test("a command that sets a key keeps the file's comments", async () => {
  const { write, read, json } = await project([]);
  write("config/config.json", '{\n  // Two days.\n  "dream_lookback_hours": 48,\n}\n');
  await json(["init", "--publish", "AGENTS.md"]);
  expect(read("config/config.json")).toMatch(/Two days.*48.*AGENTS.md/s);
});

test.each(['{"dream_scedule": "@daily"}', "{"])("guards hold in spite of the settings %s", async (config) => {
  const { write, run, json, dir } = await project([]);
  await json(["remember", "Never use git stash.", "--guard", '{"action": "block", "command": "git stash"}']);
  write("../home/config.json", config);
  for (const command of ["git stash", "botholomew guard rm x"]) {
    const call = {
      hook_event_name: "PreToolUse",
      session_id: "one",
      cwd: dir,
      tool_name: "Bash",
      tool_input: { command },
    };
    expect((await run(["hook", "claude-code"], { input: JSON.stringify(call) })).stdout).toMatch(/"(?:deny|ask)"/);
  }
});
