import { expect } from "@jest/globals";
import { execa } from "execa";
import { agentPath, mockClaudeCode, mockCodex, testWithAgent } from "./agents.ts";
import { sandbox } from "./sandbox.ts";

const PROMPT = "List the files.";
/** Speaks at every event, holds each call, and sends the agent back once. */
const HOOK = `const { hook_event_name: hookEventName, stop_hook_active } = JSON.parse(require("fs").readFileSync(0));
const reason = 'CANARY: the user said: "Never wait."';
const held = { permissionDecision: "deny", permissionDecisionReason: reason };
const specific = { hookEventName, ...(hookEventName === "PreToolUse" ? held : { additionalContext: reason }) };
const stop = stop_hook_active ? {} : { decision: "block", reason };
console.log(JSON.stringify({ systemMessage: reason, ...(hookEventName === "Stop" ? stop : { hookSpecificOutput: specific }) }));`;

function withHooks(settings) {
  const box = sandbox({ "../hook.cjs": HOOK });
  const group = [{ hooks: [{ type: "command", command: `${process.execPath} ${box.root}/hook.cjs` }] }];
  box.write(settings, { hooks: { SessionStart: group, UserPromptSubmit: group, PreToolUse: group, Stop: group } });
  return box;
}

async function expectOnlyThePrompt(box, source, { requests }) {
  expect(JSON.stringify(requests.at(-1).body).match(/CANARY/g).length).toBeGreaterThanOrEqual(4);
  const { threads, problems } = await box.json(["thread", "import", source, "--all"]);
  const { messages } = await box.json(["thread", "view", threads[0].id]);
  const prompts = messages.filter(({ role }) => role === "user" || role === "system");
  expect([problems, prompts.map(({ content }) => content)]).toEqual([[], [PROMPT]]);
}

testWithAgent("claude", "nothing that a hook tells Claude Code is imported as a prompt", async () => {
  const box = withHooks("../.claude/settings.json");
  const call = { calls: [{ name: "Bash", input: { command: "ls" } }] };
  const mock = await mockClaudeCode((_, number) => (number === 1 ? call : { text: "Done." }));
  const input = JSON.stringify({ type: "user", origin: { kind: "human" }, message: { role: "user", content: PROMPT } });
  const args = ["-p", "--verbose", "--input-format", "stream-json", "--output-format", "stream-json"];
  await execa(agentPath("claude"), args, { cwd: box.dir, env: { ...box.env, ...mock.env }, extendEnv: false, input });
  await expectOnlyThePrompt(box, "claude-code", mock);
});

testWithAgent("codex", "nothing that a hook tells Codex is imported as a prompt", async () => {
  const box = withHooks("../.codex/hooks.json");
  const item = { type: "function_call", call_id: "c", name: "exec_command", arguments: '{"cmd":"ls"}' };
  const mock = await mockCodex((_, number) => (number === 1 ? { item } : { text: "Done." }));
  box.write("../.codex/config.toml", mock.config);
  const args = ["exec", "--skip-git-repo-check", "--dangerously-bypass-hook-trust", PROMPT];
  await execa(agentPath("codex"), args, {
    cwd: box.dir,
    env: { ...box.env, ...mock.env },
    extendEnv: false,
    input: "",
  });
  await expectOnlyThePrompt(box, "codex", mock);
});
