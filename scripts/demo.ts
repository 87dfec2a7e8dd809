// Dreams on a copy of the example project, with a home of its own and no key, and then holds a call that breaks a rule.
import { cp, mkdtemp } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { execa } from "execa";

const dir: string = path.join(await mkdtemp(path.join(os.tmpdir(), "botholomew-demo-")), "bakery");
const env: NodeJS.ProcessEnv = { BOTHOLOMEW_HOME: path.dirname(dir), BOTHOLOMEW_KNOWLEDGE_URL: "" };
const CLI = ["dist/botholomew.js", "--dir", dir];
const RULE = "instructions/pnpm-npm.md";
const GUARD = JSON.stringify({ action: "block", command: ["npm install", "npm ci"] });
const command = "cd site && npm install stripe";

await cp("examples/bakery", dir, { recursive: true });
await execa(process.execPath, [...CLI, "init"], { env });
await execa(process.execPath, [...CLI, "dream", "--engine", "local", "--since", "2026-01-01"], {
  env,
  stdio: "inherit",
});
console.log(
  `\nThat was a copy. To look around in it:\n  BOTHOLOMEW_HOME=${env.BOTHOLOMEW_HOME} node ${CLI.join(" ")} knowledge list`,
);

console.log(`\nCode can check the rule about pnpm, so it gets a guard:\n  botholomew guard set ${RULE} '${GUARD}'`);
await execa(process.execPath, [...CLI, "guard", "set", RULE, GUARD], { env });
const call = {
  hook_event_name: "PreToolUse",
  session_id: "demo",
  cwd: dir,
  tool_name: "Bash",
  tool_input: { command },
};
const { stdout } = await execa(process.execPath, [...CLI, "hook", "claude-code"], { env, input: JSON.stringify(call) });
const reason: string = JSON.parse(stdout).hookSpecificOutput.permissionDecisionReason;
console.log(`\nAn agent now tries \`${command}\`, and is told:\n${reason.replace(/^/gm, "  ")}`);
