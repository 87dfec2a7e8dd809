import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "@jest/globals";
import { execa } from "execa";
import { repository } from "./repository.ts";
import { sandbox } from "./sandbox.ts";
import { facts, say } from "./talk.ts";

const RULE = "From now on, always use pnpm, never npm.";

async function project(config = {}) {
  const box = sandbox({ "config/config.json": config });
  await box.json(["init"]);
  return box;
}

async function applyFact(box, content, more = []) {
  const thread_id = await say(box, content);
  const answer = {
    facts: [{ logical_path: "x.md", kind: "fact", content, evidence: [{ thread_id, sequence: 1, quote: content }] }],
  };
  return box.run(["dream", "apply", "-", ...more], { input: JSON.stringify(answer) });
}

describe("init", () => {
  test("it overwrites nothing, and keeps what is private out of git", async () => {
    const box = sandbox(
      { "prompts/goals.md": "mine", "config/config.json": { membot_scope: "project" } },
      { project: false },
    );
    await execa("git", ["init"], { cwd: box.dir });
    await box.json(["init"]);
    await say(box, RULE);
    await box.json(["dream"]);
    expect(box.read("prompts/goals.md")).toBe("mine");
    expect(
      (await execa("git", ["ls-files", "--others", "--exclude-standard"], { cwd: box.dir, lines: true })).stdout,
    ).toEqual([
      "DREAMS.md",
      "config/config.json",
      "dreams/.gitignore",
      "dreams/project.json",
      "logs/.gitignore",
      "prompts/beliefs.md",
      "prompts/goals.md",
      "threads/.gitignore",
    ]);
    expect((await box.json(["init"])).created).toEqual([]);
  });

  test("it leaves the user's own settings in force", async () => {
    const box = sandbox({}, { project: false });
    await box.json(["init"]);
    expect(JSON.parse(box.read("config/config.json"))).toEqual({});
  });

  test("--publish adds a file once, and one outside the project goes in the user's config", async () => {
    const box = await project({ other: 1 });
    for (const file of ["CLAUDE.md", "./CLAUDE.md", "~/MEMORY.md"]) await box.json(["init", "--publish", file]);
    expect(JSON.parse(box.read("config/config.json"))).toEqual({ other: 1, dream_publish: ["CLAUDE.md"] });
    await say(box, RULE);
    await box.json(["dream"]);
    for (const file of ["CLAUDE.md", "../MEMORY.md"]) expect(box.read(file)).toContain("pnpm");
  });

  test("outside a project, dream suggests it and creates nothing", async () => {
    const box = sandbox({}, { project: false });
    expect(await box.run(["dream"])).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("botholomew init") });
    expect(fs.readdirSync(box.root, { recursive: true })).toEqual(["project"]);
  });
});

test("a source with no history is warned of only once it has had some", async () => {
  const box = await project({ dream_sources: ["claude-code"] });
  expect((await box.json(["dream"])).warnings).toEqual([]);
  const record = { type: "user", sessionId: "s", uuid: "u", cwd: box.dir, timestamp: new Date().toISOString() };
  fs.writeFileSync(
    `${box.root}/s.jsonl`,
    `${JSON.stringify({ ...record, message: { role: "user", content: RULE } })}\n`,
  );
  await box.json(["thread", "import", "claude-code", "../s.jsonl"]);
  expect((await box.json(["dream"])).warnings).toEqual([expect.stringContaining("There is no claude-code history")]);
});

describe("config", () => {
  test.each([
    [{ dream_lookbak_hours: 5 }, "Did you mean dream_lookback_hours?"],
    [{ dream_lookback_hours: "soon" }, /dream_lookback_hours in .*config\.json must be a number above 0, not "soon"/],
    [{ dream_max_turns: 1.5 }, "must be a whole number, 1 or more, not 1.5"],
    ['{"dream_max_cost_usd": 1e999}', "must be a number above 0"],
    [{ dream_sources: ["emacs"] }, "must be a list, each item one of claude-code"],
    [{ dream_weights: { luck: 1 } }, "must be an object with relevance"],
    [{ dream_publish: [{ format: "hermes" }] }, "each item text, or an object with path"],
    [{ llm: { base_url: "http://" } }, /llm\.base_url in .* must be an http or https address/],
    [{ dream_command: ["sh"] }, "may not set dream_command"],
    [{ dream_delivery: { webhook: "http://127.0.0.1:1" } }, "may not set dream_delivery"],
    [{ knowledge_url: "postgres://127.0.0.1:1/x" }, "may not set knowledge_url"],
    [{ dream_publish: ["../x.md"] }, "may not set dream_publish"],
    [{ dream_diary_path: "~/x.md" }, "may not set dream_diary_path"],
    ['{\n  "model": "m" // Ours.\n  "log_level": "info"\n}', "not valid JSON at line 3"],
  ])("%j is refused", async (config, message) => {
    const { exitCode, stderr } = await sandbox({ "config/config.json": config }).run(["dream"]);
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(message);
  });

  test("Botholomew 0.18's file opens, even with a byte-order mark", async () => {
    const config = {
      llm: { provider: "ollama", api_key: "k" },
      anthropic_api_key: "your-api-key-here",
      log_level: "",
      max_turns: 0,
    };
    expect(
      (await sandbox({ "config/config.json": `\ufeff${JSON.stringify(config)}\r\n` }).json(["dream"])).engine,
    ).toBe("local");
  });

  test("flags beat the environment, that the project, and that the user", async () => {
    const box = sandbox({ "../home/config.json": { dream_mode: "organize" } });
    const mode = async (args, env) => (await box.json(["dream", ...args], { env })).mode;
    expect(await mode([])).toBe("organize");
    box.write("config/config.json", { dream_mode: "reflect" });
    expect(await mode([])).toBe("reflect");
    expect(await mode([], { BOTHOLOMEW_DREAM_MODE: "consolidate" })).toBe("consolidate");
    expect(await mode(["--mode", "organize"], { BOTHOLOMEW_DREAM_MODE: "consolidate" })).toBe("organize");
  });
});

test("the example shows all four phases, and dreaming it again adds nothing", async () => {
  const box = sandbox();
  fs.cpSync(fileURLToPath(new URL("../../../examples/bakery", import.meta.url)), box.dir, { recursive: true });
  const { stdout } = await box.run(["dream", "--since", "2026-01-01"]);
  expect(stdout).toMatch(/Recall\n.*Distill\n.*pnpm.*Self-edit\n.*\+- .*pnpm.*Report\n/s);
  expect(stdout).toContain("`gh pr diff` has no `--stat`; `gh pr diff --name-only` worked.");
  expect(stdout).not.toContain("email");
  expect((await box.json(["dream", "--since", "2026-01-01"])).stored).toEqual([]);
  expect((await box.json(["dream"])).status).toBe("nothing_new");
});

test("a bad time is wrong usage, and a file that is no proposal is a failure", async () => {
  const box = sandbox({ "answer.json": '{"facts": 3}' });
  expect((await box.run(["dream", "--since", "yesterday-ish"])).exitCode).toBe(2);
  expect(await box.run(["dream", "apply", "answer.json"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("/facts must be array"),
  });
  expect((await box.run(["dream", "apply", "-"], { input: "x".repeat(8_000_001) })).stderr).toContain("8 MB");
});

test("review, approve, undo and forget work from the command line", async () => {
  const box = await project({ dream_review: true });
  const thread = await say(box, RULE);
  const { id, stored } = await box.json(["dream"]);
  expect((await box.run(["dream", "show", id])).stdout).toMatch(/1\. \+ .*“.*pnpm.*2\. ~ prompts\/beliefs\.md/s);
  expect((await box.json(["dream", "approve", id, "--only", "1,2"])).status).toBe("applied");
  expect((await box.run(["dream", "diary"])).stdout).toContain(`dream undo ${id}`);

  const path = stored[0].logical_path;
  expect((await box.run(["knowledge", "write", path, "Use pnpm 10."])).stderr).toContain("Updated prompts/beliefs.md");
  expect(box.read("prompts/beliefs.md")).toContain("- Use pnpm 10.");
  expect(await box.run(["dream", "undo", id])).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(path) });
  expect(await facts(box)).toMatchObject([{ content: "Use pnpm 10." }]);

  const forget = ["knowledge", "forget", path];
  expect((await box.run(forget)).exitCode).toBe(2);
  expect((await box.run([...forget, "--yes"])).stdout).toContain(thread);
  expect(box.read("prompts/beliefs.md")).not.toContain("pnpm");
});

test("an approval of which nothing can be applied exits 1", async () => {
  const box = await project();
  const { id } = JSON.parse((await applyFact(box, "The kiln is fired at dawn.", ["--review", "--json"])).stdout);
  await box.json(["knowledge", "write", "x.md", "The kiln is fired at dusk."]);
  expect(await box.run(["dream", "approve", id])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("Nothing was applied"),
  });
});

test("status --check tells a monitor about failing and overdue dreams", async () => {
  const box = await project({ dream_enabled: true });
  const check = async () => {
    const { exitCode, stdout } = await box.run(["dream", "status", "--check", "--json"]);
    return [exitCode, JSON.parse(stdout).problems.map(({ code }) => code)];
  };
  expect(await check()).toEqual([0, []]);
  fs.utimesSync(`${box.dir}/config/config.json`, new Date(0), new Date(0));
  expect(await check()).toEqual([1, ["overdue"]]);
  for (let night = 0; night < 5; night++) {
    await say(box, "What time is it?");
    await box.json(["dream"]);
  }
  expect(await check()).toEqual([0, ["storing_nothing"]]);
  await box.run(["dream", "--engine", "anthropic"]);
  expect(await check()).toEqual([1, ["failing", "storing_nothing"]]);
});

test("a fact stays text in Markdown and in the diary's page", async () => {
  const box = await project();
  const { stdout } = await applyFact(box, "Ping @everyone <img src=x onerror=alert(1)> [a](b)", [
    "--format",
    "markdown",
  ]);
  expect(stdout).toContain("Ping `@everyone` \\<img src=x onerror=alert(1)\\> \\[a\\](b)");
  await box.json(["dream", "diary", "--html", "diary.html"]);
  expect(box.read("diary.html")).toContain("&#60;img src=x");
  expect(box.read("diary.html")).not.toContain("<img");
});

test("memory echoed back in new conversations adds no entry and no evidence", async () => {
  const box = await project({ dream_publish: ["CLAUDE.md"] });
  const log = (thread, ...turns) => {
    const lines = turns.map(([role, content]) =>
      JSON.stringify({ thread, role, content, created_at: new Date().toISOString() }),
    );
    return box.json(["thread", "import", "messages", "-"], { input: lines.join("\n") });
  };
  await log("first", ["user", RULE]);
  await box.json(["dream"]);
  const known = await facts(box);
  expect(known).toHaveLength(1);
  for (let round = 0; round < 5; round++) {
    await log(
      `echo-${round}`,
      ["user", `${box.read("CLAUDE.md")}\nPlease fix the build.`],
      ["assistant", `I remember: ${known[0].content}`],
    );
    expect((await box.json(["dream"])).reviewed.messages).toBe(2);
  }
  expect(await facts(box)).toEqual(known);
});

describe("a dream with nothing to read says why, and what to do next", () => {
  const dream = async (box, ...flags) => (await box.run(["dream", ...flags])).stdout;

  test("with no agent and no thread, however often it is run, and also when dry, in chat or as a brief", async () => {
    const repo = repository();
    await repo.json(["setup", "--yes", "--agents", "none"]);
    const inChat = (await repo.run(["chat"], { input: "/dream\n" })).stdout;
    const { stderr: ofBrief } = await repo.run(["dream", "brief"]);
    for (const said of [
      inChat,
      ofBrief,
      await dream(repo),
      await dream(repo, "--dry-run"),
      (await repo.json(["dream"])).reason,
    ])
      expect(said).toMatch(/no conversations yet.*setup --agents NAME.*thread import/);
  });

  test("with a history that was never imported, until it is, and then that no more will come", async () => {
    const repo = repository();
    repo.converse(RULE);
    await repo.json(["setup", "--yes", "--agents", "none", "--sources", "none"]);
    expect(await dream(repo)).toContain("`botholomew thread import claude-code` brings in the 1 conversation");
    await repo.json(["thread", "import", "claude-code"]);
    await repo.json(["dream", "--since", "2000-01-01"]);
    expect(await dream(repo)).toMatch(/--since 7d.*No new conversation is imported here.*setup --agents NAME/);
  });

  test("with an agent that has had no conversation here", async () => {
    const box = await project({ dream_sources: ["codex"] });
    expect(await dream(box)).toContain("Have one in this folder with codex");
  });

  test("with every message read", async () => {
    const box = await project();
    await say(box, RULE);
    expect((await box.json(["dream"])).reason).toBeNull();
    expect(await dream(box)).toMatch(/^Nothing new.*\nNo message in that time is unread\. .*--since 7d[^.]*\.$/);
  });
});
