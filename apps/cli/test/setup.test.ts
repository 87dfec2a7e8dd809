import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { repository } from "./repository.ts";

const SETTINGS = "../.claude/settings.json";
const THEIRS = `\uFEFF{\r
\t// Mine.\r
\t"model": "opus",\r
\t"hooks": {\r
\t\t"SessionStart": [\r
\t\t\t{\r
\t\t\t\t"hooks": []\r
\t\t\t}\r
\t\t]\r
\t}\r
}\r
`;

test("setup learns and connects without touching the team's files, is safe to repeat, and can be removed", async () => {
  const files = { "CLAUDE.md": "# Ours\n", "DREAMS.md": "Our plans\n", "logs/keep.txt": "", "config/app.json": "{}" };
  const repo = repository(files, { name: "Ann's pottery" });
  repo.converse("From now on, always use pnpm, never npm.");
  repo.write(SETTINGS, THEIRS);
  const planned = await repo.json(["setup", "--dry-run"]);
  expect(planned.files.map((file) => file.path)).toContain(path.resolve(repo.dir, SETTINGS));
  expect([repo.exists("dreams"), repo.exists(repo.home), repo.read(SETTINGS)]).toEqual([false, false, THEIRS]);

  const env = { ANTHROPIC_API_KEY: "unused", ANTHROPIC_BASE_URL: "http://127.0.0.1:9" };
  const result = await repo.json(["setup", "--yes"], { env, cwd: path.join(repo.dir, "logs") });
  expect(result).toMatchObject({ status: "ready", dir: repo.dir, agents: ["claude-code"], dream: { engine: "local" } });
  expect(repo.git("status", "--porcelain", "--ignored")).toBe("");
  expect(await repo.hook("SessionStart")).toContain("pnpm");
  const connected = repo.read(SETTINGS);
  expect(connected).toMatch(/\/\/ Mine.*UserPromptSubmit/s);

  expect(await repo.json(["setup", "--yes"])).toMatchObject({ dream: { status: "nothing_new" } });
  expect(repo.read(SETTINGS)).toBe(connected);
  await repo.json(["setup", "--remove", "--yes"]);
  expect(repo.read(SETTINGS)).toBe(THEIRS);
  expect(await repo.hook("SessionStart", { session_id: "two" })).toBe("");
});

test("hooks that another project needs stay, and a worktree sets up its repository", async () => {
  const repo = repository();
  const [tree, other] = [path.join(repo.root, "tree"), path.join(repo.root, "other")];
  repo.git("worktree", "add", "-q", tree);
  fs.mkdirSync(other);
  repo.converse("Remember that the kiln is in bay 2.", tree);
  const flags = ["setup", "--yes", "--agents", "codex,gemini"];
  expect(await repo.json([...flags, "--publish", "AGENTS.md"], { cwd: tree })).toMatchObject({ dir: repo.dir });
  expect(repo.read("AGENTS.md")).toContain("bay 2");
  expect(await repo.json(["thread", "search", "kiln", "--role", "user"], { cwd: tree })).toHaveLength(1);
  expect(await repo.hook("UserPromptSubmit", { prompt: "where is the kiln?", cwd: tree })).toContain("bay 2");

  await repo.json([...flags, "--dir", other]);
  expect(await repo.json(["setup", "--remove"])).toMatchObject({ kept: ["codex", "gemini"] });
  expect(repo.read("../.codex/hooks.json")).toContain("hook codex");
  await repo.json(["setup", "--remove", "--dir", other]);
  expect([repo.exists("../.codex/hooks.json"), repo.exists("../.gemini/settings.json")]).toEqual([false, false]);
});

test.each([
  [["--yes"], '{"hooks": ', 1, "settings.json is not valid JSON at line 1"],
  [["--yes"], '{"hooks": []}', 1, '"hooks" that is not an object'],
  [["--yes", "--agents", "clod"], "{}", 2, 'does not take "clod"'],
  [["--yes", "--purge"], "{}", 2, "--purge goes only with --remove"],
  [[], "{}", 2, "Add --yes"],
])("setup %j with the settings %s changes nothing, and says why", async (flags, settings, exitCode, message) => {
  const repo = repository();
  repo.write(SETTINGS, settings);
  expect(await repo.run(["setup", ...flags])).toMatchObject({ exitCode, stderr: expect.stringContaining(message) });
  expect([repo.read(SETTINGS), repo.exists("dreams")]).toEqual([settings, false]);
});

test.each([[["--remove"]], [["--remove", "--all"]], [["--publish", "none", "--no-publish-user"]]])(
  "setup %j takes our blocks out of the files that were published to, and keeps the memory",
  async (flags) => {
    const mine = "# Mine\n\nBe brief.\n";
    const theirs = "<!-- botholomew:memory:start v1 00000000 1 -->\n- A teammate's.\n<!-- botholomew:memory:end -->\n";
    const repo = repository({ "AGENTS.md": theirs, "../.claude/CLAUDE.md": mine });
    repo.converse("From now on, always use pnpm, never npm.");
    await repo.json(["remember", "Use British spelling.", "--scope", "user"]);
    await repo.json(["setup", "--yes", "--publish", "CLAUDE.md", "--publish-user"]);
    await repo.json(["setup", "--yes", "--publish", "AGENTS.md"]);
    const texts = () => [repo.read("AGENTS.md"), repo.read("../.claude/CLAUDE.md"), repo.exists("CLAUDE.md")];
    expect(texts()).toEqual([expect.stringContaining("pnpm"), expect.stringContaining("British"), false]);
    const { files } = await repo.json(["setup", "--yes", ...flags]);
    expect(files.map((file) => file.path)).toContain(path.join(repo.root, ".claude/CLAUDE.md"));
    await repo.json(["remember", "Write dates in full.", "--scope", "user"]);
    expect(texts()).toEqual([theirs, mine, false]);
    expect(await repo.json(["knowledge", "list"])).toEqual(
      expect.arrayContaining(
        [/pnpm/, /British/].map((word) => expect.objectContaining({ content: expect.stringMatching(word) })),
      ),
    );
  },
);

test("setup --all publishes the user's memory at once, and setup counts the team's entries", async () => {
  const repo = repository({
    ".botholomew/memory/facts/kiln.md": "---\nkind: fact\ndate: 2026-01-01\n---\nIt is in bay 2.\n",
  });
  await repo.json(["remember", "Use British spelling.", "--scope", "user"]);
  await repo.json(["setup", "--all", "--yes", "--publish-user"]);
  expect(repo.read("../.claude/CLAUDE.md")).toContain("British");
  expect(await repo.json(["setup", "--yes"])).toMatchObject({ entries: 1 });
});

test("--remove deletes only those of the agents' files that setup made", async () => {
  const theirs = { "../.claude.json": "{}", "../.gemini/settings.json": "{}\n", "../.codex/config.toml": "" };
  const repo = repository({ "README.md": "", ...theirs });
  const [setup, remove] = [
    ["setup", "--yes", "--agents", "claude-code,codex,gemini"],
    ["setup", "--remove", "--all"],
  ];
  await repo.json(setup);
  await repo.json(remove);
  expect(Object.keys(theirs).map(repo.read)).toEqual(Object.values(theirs));
  expect([SETTINGS, "../.codex/hooks.json"].filter(repo.exists)).toEqual([]);

  await repo.json(setup);
  repo.write(SETTINGS, "{}\n");
  await repo.json(setup);
  await repo.json(remove);
  expect(repo.read(SETTINGS)).toBe("{}\n");
});

test("the block of the worktree in use follows the memory, and every worktree's loses what is forgotten or removed", async () => {
  const repo = repository({ "CLAUDE.md": "# Ours\n" });
  const [before, tree] = ["before", "tree"].map((name) => path.join(repo.root, name));
  const file = path.join(tree, "CLAUDE.md");
  const lines = () => repo.read(file).match(/(?<=^- ).*(?= \(2)/gm);
  repo.git("worktree", "add", "-q", before);
  await repo.json(["setup", "--yes", "--publish", "CLAUDE.md"]);
  await repo.json(["remember", "Use npm.", "--path", "instructions/pm.md"]);
  await repo.json(["remember", "Sign the tags.", "--path", "instructions/tags.md"]);
  repo.git("commit", "-qam", "Publish");
  repo.git("worktree", "add", "-q", tree);

  const { id } = await repo.json(["remember", "Squash merges."]);
  expect(lines()).toEqual(["Use npm.", "Sign the tags."]);
  await repo.json(["dream", "undo", id]);
  await repo.json(["remember", "Use pnpm.", "--replaces", "instructions/pm.md"], { cwd: tree });
  expect([lines(), repo.read(file)]).toEqual([["Sign the tags.", "Use pnpm."], repo.read("CLAUDE.md")]);
  expect((await repo.json(["dream", "undo"], { cwd: tree })).warnings).toEqual([]);
  expect(lines()).toEqual(["Use npm.", "Sign the tags."]);
  repo.write(file, repo.read(file).replace("the tags", "all tags"));
  expect(await repo.json(["dream"], { cwd: tree })).toMatchObject({
    stored: [{ content: "Sign all tags." }],
    warnings: [],
  });
  await repo.json(["knowledge", "forget", "instructions/pm.md", "--yes"]);
  expect([lines(), repo.read(file)]).toEqual([["Sign all tags."], repo.read("CLAUDE.md")]);
  expect(repo.read(`${before}/CLAUDE.md`)).toBe("# Ours\n");

  expect((await repo.json(["setup", "--remove"])).files.map((each) => each.path)).toContain(file);
  expect([repo.read(file), repo.read("CLAUDE.md")]).toEqual(["# Ours\n", "# Ours\n"]);
});
