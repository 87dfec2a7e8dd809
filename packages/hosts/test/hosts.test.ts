import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { hostOf, parseHookCall, promptOf } from "@botholomew/hosts";
import { connectHost, disconnectHost } from "@botholomew/hosts/settings";
import { expect, test } from "@jest/globals";

const call = (name, input) => parseHookCall(name, JSON.stringify({ session_id: "one", ...input }));

test.each([
  ["<task-notification>Built.</task-notification>", ""],
  ["<system-reminder>\n<task-notification>Built.</task-notification>\n</system-reminder>", ""],
  ['<teammate-message from="a">Hello</teammate-message>', ""],
  ["<system-reminder>Plan mode is off.</system-reminder>\nadd a logo", "add a logo"],
  ["why is <div> here?", "why is <div> here?"],
])("of the prompt %j, the person typed %j", (prompt, typed) => {
  expect(promptOf(call("claude-code", { hook_event_name: "UserPromptSubmit", prompt }))).toBe(typed);
});

test("Cursor, which runs Claude Code's hooks, is answered in its own form", () => {
  const start = call("claude-code", { hook_event_name: "sessionStart", workspace_roots: ["/shop"] });
  expect(start).toMatchObject({ occasion: "start", cwd: path.resolve("/shop") });
  expect(start.host.renderAnswer(start, { context: "Use tabs." })).toEqual({ additional_context: "Use tabs." });
  expect(call("claude-code", { hook_event_name: "beforeSubmitPrompt" })).toBeNull();
});

test("Claude Code's instructions are only those that the conversation loads", () => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-hosts-"));
  const cwd = path.join(root, "shop");
  const loaded = (input) => {
    const start = call("claude-code", { hook_event_name: "SubagentStart", agent_id: "a", cwd, ...input });
    return start.host.readInstructions(start).join("");
  };
  fs.mkdirSync(cwd);
  fs.writeFileSync(path.join(cwd, "AGENTS.md"), "Mind the kiln.");
  expect([loaded({}).includes("kiln"), loaded({ agent_type: "Plan" })]).toEqual([true, ""]);
  fs.writeFileSync(path.join(root, "CLAUDE.local.md"), "Port 7300.");
  expect([loaded({}).includes("kiln"), loaded({}).includes("7300")]).toEqual([false, true]);
  fs.rmSync(root, { recursive: true });
});

test.each([
  '{\n  "model": "opus" // The slower one.\n}\n',
  '{\n  "model": "opus",\n  // Ask first.\n  "hooks": {\n    "Stop": []\n    // More to come.\n  }\n}\n',
  '{\r\n\t"url": "https://example.test",\r\n}\r\n',
  null,
])("connecting and disconnecting leaves %j as it was, but for an empty list under an event of ours", (text) => {
  const [[connect], [disconnect]] = [connectHost(hostOf("codex"), "botholomew"), disconnectHost(hostOf("codex"))];
  expect(connect.edit(text)).toMatch(/"SessionEnd".*hook codex",\s+"timeout": 3/s);
  expect(disconnect.edit(connect.edit(text))).toBe(text?.replace('    "Stop": []\n', "") ?? null);
});
