import fs from "node:fs";
import path from "node:path";
import { openKnowledge } from "@botholomew/knowledge";
import { expect, test } from "@jest/globals";
import { sandbox } from "./sandbox.ts";

const contents = async (box, ...flags) =>
  (await box.json(["knowledge", "list", ...flags])).map((entry) => entry.content);

test("an entry is written from an argument, a file or stdin, and found again", async () => {
  const box = sandbox({ "note.md": "\ufeffLine one\r\nLine two\r\n" });
  await box.json(["knowledge", "write", "a/argument.md", "0123", "--kind", "decision"]);
  await box.json(["knowledge", "write", "a/file.md", "--file", "note.md"]);
  await box.json(["membot", "write", "stdin.md"], { input: "- Running 数据库\n" });
  expect(await box.json(["knowledge", "list"])).toMatchObject([
    { project: expect.any(String), logical_path: "a/argument.md", kind: "decision", content: "0123", evidence: [] },
    { content: "Line one\nLine two" },
    { content: "- Running 数据库" },
  ]);
  expect(await box.json(["knowledge", "search", 'run "(*'])).toMatchObject([{ logical_path: "stdin.md" }]);
  const { stdout } = await box.run(["knowledge", "tree"]);
  expect(stdout).toBe("project\n├── a/\n│   ├── argument.md\n│   └── file.md\n└── stdin.md");
});

test("text may start with a dash, `-` is stdin, and a query needs no quotes", async () => {
  const box = sandbox();
  await box.run(["knowledge", "write", "a.md", "--", "--force is banned"], { input: "" });
  await box.json(["knowledge", "write", "b.md", "-"], { input: "piped" });
  await box.json(["knowledge", "write", "c.md", "--file", "-"], { input: "piped too" });
  expect(await contents(box)).toEqual(["--force is banned", "piped", "piped too"]);
  expect(await box.json(["knowledge", "search", "what", "was", "banned"])).toMatchObject([{ logical_path: "a.md" }]);
  expect((await box.run(["knowledge", "search", "x", "--limt", "1"])).exitCode).toBe(2);
  const { stdout: input } = await box.run(["knowledge", "export", "-"]);
  expect((await box.json(["knowledge", "import", "-"], { input })).entries.unchanged).toBe(3);
});

test("history survives a change, a move and a removal", async () => {
  const box = sandbox();
  await box.json(["knowledge", "write", "a.md", "Use npm."]);
  await box.json(["knowledge", "write", "a.md", "Use pnpm.", "--note", "faster"]);
  expect((await box.run(["knowledge", "diff", "a.md"])).stdout).toContain("-Use npm.\n+Use pnpm.");
  await box.json(["knowledge", "mv", "a.md", "b.md"]);
  await box.json(["knowledge", "rm", "b.md"]);
  expect((await box.run(["knowledge", "versions", "a.md"])).stdout).toMatch(/Use npm.*faster.*retired.*Moved to b.md/s);
  expect(await box.json(["knowledge", "read", "a.md", "--at", "1"])).toMatchObject({ content: "Use npm." });
  expect(await contents(box)).toEqual([]);
  expect(await contents(box, "--include-retired")).toEqual(["Use pnpm.", "Use pnpm."]);
});

test("an entry of the user's own says so, however it is read", async () => {
  const box = sandbox();
  await box.json(["knowledge", "write", "a.md", "Answer in Welsh.", "--scope", "user"]);
  for (const flags of [[], ["--scope", "user"]]) {
    expect(await box.json(["knowledge", "read", "a.md", ...flags])).toMatchObject({ scope: "user" });
    expect(await box.json(["knowledge", "versions", "a.md", ...flags])).toMatchObject([{ scope: "user" }]);
  }
});

test("read shows each quote beside the fact, and no terminal escape", async () => {
  const box = sandbox();
  const { project } = await box.json(["knowledge", "write", "other.md", "x"]);
  const location = path.join(box.home, "knowledge.db");
  const store = await openKnowledge({ location, project: { id: project, name: "project" } });
  for (const [sequence, quote] of ["use npm", "use pnpm \x1b[2J"].entries()) {
    const evidence = [{ thread_id: "t1", sequence, quote, said_at: "2030-01-02", origin: "human", source: null }];
    await store.write({ logical_path: "a.md", content: quote.toUpperCase(), evidence });
  }
  await store.close();
  const { stdout } = await box.run(["knowledge", "read", "a.md"]);
  expect(stdout).toMatch(
    /USE PNPM.*Grounded in\n {2}“use pnpm .*thread t1 #1.*Earlier versions rested on\n {2}“use npm”/s,
  );
  expect(stdout).not.toContain("\x1b");
});

test("a mistake is named, and stores nothing", async () => {
  const box = sandbox({ "big.md": "x ".repeat(150_000), "huge.md": "x".repeat(2e6), "old.md": Buffer.of(0xe9, 0x20) });
  await box.json(["knowledge", "write", "a.md", "kept"]);
  const mistakes = [
    [["write", "../b.md", "x"], 1, "not a logical path"],
    [["write", "a.md", "x", "--expected-version", "0"], 1, "at version 1"],
    [["write", "a.md", "x", "--expires", "soon"], 1, "expires must be a date"],
    [["write", "a.md", "--file", "big.md"], 1, "256 kB"],
    [["write", "a.md", "--file", "huge.md"], 1, "256 kB"],
    [["write", "a.md", "--file", "old.md"], 1, "not UTF-8"],
    [["write", "a.md", "--file", "missing.md"], 1, "Cannot read missing.md"],
    [["write", "a.md"], 2, "empty"],
    [["read", "a"], 1, "Did you mean a.md?"],
    [["diff", "a.md", "7"], 1, "no version 7"],
    [["list", "--limit", "many"], 2, "--limit"],
    [["import", "big.md"], 1, "does not start as a knowledge export"],
    [["export", "missing/backup.jsonl"], 1, "Cannot write missing/backup.jsonl"],
  ];
  for (const [args, exitCode, cause] of mistakes) {
    const result = await box.run(["knowledge", ...args], { input: "" });
    expect(result).toMatchObject({ exitCode, stderr: expect.stringContaining(cause) });
  }
  expect(await contents(box)).toEqual(["kept"]);
});

test("a secret is left out of a direct write", async () => {
  const token = `ghp_${"aB3dE6gH9jK2".repeat(3)}`;
  const { stdout, stderr } = await sandbox().run(["knowledge", "write", "a.md", `Deploy with ${token}`, "--json"]);
  expect(JSON.parse(stdout).content).toMatch(/^Deploy with /);
  expect(stdout).not.toContain(token);
  expect(stderr).toContain("secret");
});

test("projects share the global store, unless membot_scope is project", async () => {
  const first = sandbox();
  const env = { BOTHOLOMEW_HOME: first.home };
  await first.json(["knowledge", "write", "a.md", "first"]);
  await sandbox().json(["knowledge", "write", "a.md", "second"], { env });
  await sandbox({ "config/config.json": { membot_scope: "project" } }).json(["knowledge", "write", "a.md", "apart"], {
    env,
  });
  expect(await contents(first)).toEqual(["first"]);
  expect(await contents(first, "--all-projects")).toEqual(["first", "second"]);
});

test("a backup is private, and restores a lost store from a file or a pipe", async () => {
  const box = sandbox();
  const entry = await box.json(["knowledge", "write", "a.md", "precious"]);
  await box.json(["knowledge", "export", "backup.jsonl"]);
  expect(fs.statSync(path.join(box.dir, "backup.jsonl")).mode & 0o077).toBe(0);
  const { stdout: input } = await box.run(["knowledge", "export", "--all-projects"]);
  fs.rmSync(box.home, { recursive: true });
  expect((await box.json(["knowledge", "import", "backup.jsonl"])).entries.added).toBe(1);
  expect((await box.json(["knowledge", "import"], { input })).entries.unchanged).toBe(1);
  expect(await box.json(["knowledge", "list"])).toEqual([entry]);
  expect((await sandbox().run(["knowledge", "import"], { input })).stderr).toContain(entry.project);
});
