import { expect } from "@jest/globals";
import { execa } from "execa";
import { agentPath, mockClaudeCode, mockCodex, testWithAgent } from "./agents.ts";
import { repository } from "./repository.ts";

const GUARDS = {
  "Never run mkdir.": { action: "block", command: "mkdir" },
  "Verify before you touch.": { action: "check", command: "touch", unless_ran: "sh verify.sh" },
  "Never edit the changelog.": { action: "block", edit: "CHANGELOG.md" },
  "Describe each schema in the notes.": {
    action: "check",
    stop: true,
    if_changed: "*.sql",
    unless_changed: "NOTES.md",
  },
};

/** Each step is a shell line, or the name of a file to write. */
const STEPS = [
  "echo > before && mkdir blocked",
  "echo > before && mkdir blocked",
  'git -c user.name=T -c user.email=t@example.test commit --allow-empty -m "Note; mkdir blocked"',
  "touch early",
  "sh verify.sh fail",
  "touch unverified",
  "sh verify.sh",
  { file: "CHANGELOG.md" },
  "touch verified",
  { file: "schema.sql" },
  "touch late",
  "touch late",
];

async function guarded() {
  const repo = repository({ "verify.sh": '[ -z "$1" ]\n' });
  repo.write("../.codex/config.toml", "");
  await repo.json(["setup", "--yes", "--agents", "claude-code,codex"]);
  for (const [rule, guard] of Object.entries(GUARDS))
    await repo.json(["remember", rule, "--guard", JSON.stringify(guard)]);
  return repo;
}

const AGENTS = {
  async claude(repo, steps) {
    const callOf = (step) =>
      step.file
        ? { name: "Write", input: { file_path: `${repo.dir}/${step.file}`, content: "x\n" } }
        : step.name
          ? step
          : { name: "Bash", input: { command: step } };
    const left = [...steps];
    const mock = await mockClaudeCode(() => (left[0] ? { calls: [callOf(left.shift())] } : { text: "Done." }));
    return start(repo, "claude", ["-p", "Go.", "--allowedTools", "Bash,Write,Agent"], mock);
  },
  async codex(repo, steps) {
    const itemOf = (step) =>
      step.file
        ? {
            type: "custom_tool_call",
            name: "apply_patch",
            input: `*** Begin Patch\n*** Add File: ${step.file}\n+x\n*** End Patch\n`,
          }
        : { type: "function_call", name: "exec_command", arguments: JSON.stringify({ cmd: step }) };
    const mock = await mockCodex((_, number) =>
      steps[number - 1] ? { item: { ...itemOf(steps[number - 1]), call_id: `c${number}` } } : { text: "Done." },
    );
    repo.write("../.codex/config.toml", mock.config);
    return start(
      repo,
      "codex",
      ["exec", "--dangerously-bypass-hook-trust", "--sandbox", "danger-full-access", "Go."],
      mock,
    );
  },
};

async function start(repo, program, args, mock) {
  const env = { HOME: repo.root, ...mock.env };
  await execa(agentPath(program), args, { cwd: repo.dir, extendEnv: false, env, input: "" }).finally(mock.close);
  await repo.settle();
  return mock.requests;
}

for (const [program, work] of Object.entries(AGENTS)) {
  testWithAgent(
    program,
    `${program} is held by a block, a check, an edit's guard and a stop's, until the store breaks`,
    async () => {
      const repo = await guarded();
      const requests = await work(repo, STEPS);
      const last = JSON.stringify(requests.at(-1).body);
      const files = ["before", "blocked", "early", "unverified", "verified", "CHANGELOG.md", "schema.sql", "late"];
      expect(files.filter(repo.exists)).toEqual(["verified", "schema.sql", "late"]);
      expect(repo.git("log", "-1", "--format=%s")).toContain("mkdir blocked");
      for (const rule of Object.keys(GUARDS)) expect(last).toContain(`Rule: ${rule}`);
      expect(requests).toHaveLength(STEPS.length + 2);

      expect(await repo.json(["thread", "search", "Rule: Never"])).toEqual([]);

      repo.write(`${repo.home}/knowledge.db`, "not a database, whatever its name says");
      await work(repo, ["mkdir blocked"]);
      expect(repo.exists("blocked")).toBe(true);
    },
  );
}

testWithAgent("claude", "a subagent is held, and what it ran counts", async () => {
  const repo = await guarded();
  const agent = {
    name: "Agent",
    input: { description: "Work", prompt: "Work.", subagent_type: "general-purpose", run_in_background: false },
  };
  await AGENTS.claude(repo, [agent, "mkdir blocked", "touch early", "sh verify.sh", "touch verified"]);
  expect(["blocked", "early", "verified"].filter(repo.exists)).toEqual(["verified"]);
});
