import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sandbox } from "./sandbox.ts";

/** A git repository with `files` committed, which is no project yet. No agent is on its PATH. */
export function repository(files = { "README.md": "# Pottery\n" }, options = {}) {
  const box = sandbox(files, { project: false, ...options });
  box.env.PATH = "/usr/bin:/bin";
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.test", ...args], {
      cwd: box.dir,
      env: box.env,
      encoding: "utf8",
      stdio: "pipe",
    });
  git("init", "-q");
  git("add", "-A");
  git("commit", "-q", "-m", "Start");

  /** Logs a conversation in Claude Code's usual place. */
  function converse(text, cwd = box.dir, daysAgo = 3) {
    const [sessionId, uuid] = [randomUUID(), randomUUID()];
    const base = { cwd, sessionId, timestamp: new Date(Date.now() - daysAgo * 86_400_000).toISOString() };
    const reply = { role: "assistant", content: [{ type: "text", text: "Understood." }] };
    const rows = [
      { ...base, type: "user", uuid, parentUuid: null, message: { role: "user", content: text } },
      { ...base, type: "assistant", uuid: randomUUID(), parentUuid: uuid, message: reply },
    ];
    const file = path.join(box.root, ".claude/projects", cwd.replace(/\W/g, "-"), `${sessionId}.jsonl`);
    box.write(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  }

  /** What a hook gives the agent, or "". It must exit 0 and say nothing else. */
  async function hook(event, input = {}, { agent = "claude-code", env } = {}) {
    const call = { hook_event_name: event, session_id: "one", cwd: box.dir, ...input };
    const { exitCode, stdout, stderr } = await box.run(["hook", agent], { input: JSON.stringify(call), env });
    if (exitCode !== 0 || stderr) throw new Error(`The hook exited ${exitCode}: ${stderr}`);
    return stdout && (JSON.parse(stdout).hookSpecificOutput?.additionalContext ?? "");
  }

  /** Waits for the passes that hooks have started, which a project's folder in the home marks until they are done. */
  async function settle() {
    const folder = path.join(box.home, "hooks/projects");
    while (fs.readdirSync(folder).some((id) => fs.existsSync(path.join(folder, id, "passing")))) await sleep(50);
  }
  return { ...box, git, converse, hook, settle };
}
