import fs from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { openThreads } from "@botholomew/threads";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { pack } from "tar-stream";
import { repository } from "./repository.ts";
import { sandbox } from "./sandbox.ts";
import { facts, say } from "./talk.ts";

const KILLER = fileURLToPath(new URL("kill-on-write.mjs", import.meta.url));
const GUARD = { action: "block", command: "git stash" };
const RULE = "From now on, always use pnpm for zebrafish.";

const contents = async (box) => (await facts(box)).map(({ content }) => content);
const filesIn = (dir) =>
  fs.readdirSync(dir, { recursive: true }).filter((name) => fs.statSync(path.join(dir, name)).isFile());
const holding = (dir, text) => filesIn(dir).filter((name) => fs.readFileSync(path.join(dir, name)).includes(text));

/** Has a dream store what a person says in a new thread. */
async function learn(box, logical_path, content, ...flags) {
  const thread_id = await say(box, content);
  const evidence = [{ thread_id, sequence: 1, quote: content }];
  box.write("../proposal.json", { facts: [{ logical_path, kind: "instruction", content, evidence }] });
  const { id } = await box.json(["dream", "apply", "../proposal.json", ...flags]);
  return { id, thread_id };
}

/** Another machine, with a clone of an agent's folder that holds only its id. */
const cloneOf = (box) => sandbox({ "dreams/project.json": box.read("dreams/project.json") });

describe("on a new machine", () => {
  let [old, file, threads, status] = [];
  const withClone = () => {
    const repo = repository();
    const dir = path.join(repo.root, "elsewhere");
    repo.git("clone", "-q", `${old.dir}-gone`, dir);
    repo.git("-C", dir, "remote", "remove", "origin");
    return { ...repo, clone: dir };
  };
  beforeAll(async () => {
    old = repository({ "README.md": "# A history of its own\n" });
    old.converse(RULE);
    await old.json(["setup", "--yes", "--agents", "claude-code"]);
    await old.json(["remember", "Answer in Welsh.", "--scope", "user"]);
    await old.json(["remember", "Never stash.", "--guard", JSON.stringify(GUARD)]);
    const secrets = { anthropic_api_key: "sk-ant-KEY1", llm: { api_key: "KEY2" }, dream_command: ["run", "KEY3"] };
    old.write("../home/config.json", { ...secrets, dream_lookback_hours: 48 });
    old.write("../home/logins/hooks.json", { env: { CLAUDE_CODE_OAUTH_TOKEN: "KEY4" } });
    file = path.join(old.root, "all.tgz");
    expect(await old.json(["backup", file])).toMatchObject({ user_memory: true, left_out: Object.keys(secrets) });
    [threads, status] = [await old.json(["thread", "list"]), await old.json(["dream", "status"])];
    fs.renameSync(old.dir, `${old.dir}-gone`);
  });

  test("the file is private, and holds no key or login", () => {
    expect(fs.statSync(file).mode & 0o077).toBe(0);
    expect(gunzipSync(fs.readFileSync(file)).toString()).not.toMatch(/KEY\d/);
  });

  test("a repository at another path has its memory, its threads and what was read, and hooks give it", async () => {
    const next = withClone();
    expect(await next.json(["restore", file])).toMatchObject({ agents: ["claude-code"] });
    expect(next.read("../.claude/settings.json")).toContain(path.join(next.home, "bin"));
    expect(JSON.parse(next.read("../home/config.json"))).toEqual({ dream_lookback_hours: 48 });
    expect(await next.hook("SessionStart", { cwd: next.clone })).toMatch(/^(?=.*zebrafish)(?=.*Welsh)/s);
    expect(await next.json(["thread", "list"], { cwd: next.clone })).toEqual(threads);
    expect(await next.json(["knowledge", "list"], { cwd: next.clone })).toContainEqual(
      expect.objectContaining({ guard: GUARD }),
    );
    const { unread, left_for_model } = await next.json(["dream", "status"], { cwd: next.clone });
    expect({ unread, left_for_model }).toEqual({ unread: status.unread, left_for_model: status.left_for_model });
    expect(next.git("-C", next.clone, "status", "--porcelain", "--ignored")).toBe("");
  });

  test("a repository that was set up first keeps what it has learned, and so does the user's memory", async () => {
    const next = withClone();
    const json = (...args) => next.json(args, { cwd: next.clone });
    await json("setup", "--yes", "--agents", "claude-code");
    await json("remember", "Fire the kiln at dawn.");
    await json("remember", "Keep answers short.", "--scope", "user");
    await next.json(["restore", file]);
    const given = await next.hook("SessionStart", { cwd: next.clone });
    for (const word of ["zebrafish", "Welsh", "kiln", "short"]) expect(given).toContain(word);
    expect(await next.json(["restore", file])).toMatchObject({ entries: { added: 0, updated: 0 }, threads: 0 });
  });

  test.each([2, 6, 9])("a restore that is killed at its step %i is finished by the next", async (step) => {
    const next = withClone();
    const killed = await next.run(["restore", file], {
      env: { NODE_OPTIONS: `--import=${KILLER}`, KILL_AT: `${step}` },
    });
    expect(killed.signal).toBe("SIGKILL");
    await next.json(["restore", file]);
    expect(await next.hook("SessionStart", { cwd: next.clone })).toMatch(/^(?=.*zebrafish)(?=.*Welsh)/s);
    expect(filesIn(next.home).filter((name) => /scratch|\.tmp$/.test(name))).toEqual([]);
  });

  test("a damaged, cut, foreign or later file is refused, and nothing changes", async () => {
    const next = sandbox({}, { project: false });
    const whole = fs.readFileSync(file);
    const flipped = Buffer.from(whole);
    flipped[whole.length >> 1] ^= 1;
    const settings = { user: { dream_lookback_hours: 2 }, new_projects: null };
    const projects = [
      { id: "a", name: "a", kind: "folder", registrations: [], settings: { project: {}, personal: {} } },
    ];
    const manifest = { format: "botholomew-backup", version: 1, created_at: "", settings, projects };
    const made = async (entries, more) => {
      const tar = pack();
      tar.entry({ name: "manifest.json" }, JSON.stringify({ ...manifest, ...more }));
      for (const header of entries) tar.entry(header, "");
      tar.finalize();
      return gzipSync(await buffer(tar));
    };
    const end = { name: "end" };
    for (const [bytes, message] of [
      [flipped, /damaged/],
      [whole.subarray(0, -4), /damaged/],
      [whole.subarray(0, whole.length >> 1), /damaged/],
      ["", /not a backup/],
      [gzipSync("Dear diary"), /not a backup/],
      [await made([]), /cut short/],
      [await made([end]), /lacks the entries/],
      [await made([{ name: "0/knowledge.jsonl" }, end]), /empty/],
      [await made([{ name: "0/threads/../../../../out.csv" }, end]), /which no backup does/],
      [await made([{ name: "0/prompts/a.md", type: "symlink", linkname: next.dir }, end]), /which no backup does/],
      [await made([end], { version: 2 }), /Upgrade Botholomew/],
    ]) {
      next.write("given", bytes);
      expect(await next.run(["restore", "given"])).toMatchObject({
        exitCode: 1,
        stderr: expect.stringMatching(message),
      });
      expect(fs.readdirSync(next.root, { recursive: true }).sort()).toEqual(["project", "project/given"]);
    }
  });
});

test("what waits and what was refused travel with an agent's own folder, wherever it is", async () => {
  const old = sandbox();
  await old.json(["init"]);
  old.write("prompts/beliefs.md", `${old.read("prompts/beliefs.md")}- Be kind.\n`);
  await learn(old, "a.md", RULE);
  await old.json(["dream", "undo"]);
  const held = await learn(old, "b.md", "Never push to main.", "--review");
  const file = path.join(old.root, "all.tgz");
  await old.json(["backup", file]);
  fs.renameSync(old.dir, `${old.dir}-gone`);

  const next = sandbox({}, { project: false });
  const [{ dir }] = (await next.json(["restore", file])).folders;
  fs.renameSync(dir, next.dir);
  expect(next.read("prompts/beliefs.md")).toContain("Be kind");
  await next.json(["dream", "approve", held.id]);
  await next.json(["dream", "--since", "30d"]);
  expect(await contents(next)).toEqual(["Never push to main."]);
});

test("an old backup or export brings back nothing that was changed, decided, forgotten or deleted since", async () => {
  const box = sandbox();
  await box.json(["init", "--publish", "CLAUDE.md"]);
  const forgotten = await learn(box, "a.md", RULE);
  await learn(box, "b.md", "Indent with tabs.");
  const held = await learn(box, "c.md", "Never push to main.", "--review");
  await box.json(["backup", "../all.tgz"]);
  await box.json(["knowledge", "export", "../all.jsonl"]);
  await box.json(["knowledge", "forget", "a.md", "--yes"]);
  await box.json(["thread", "delete", forgotten.thread_id, "--yes"]);
  await box.json(["knowledge", "write", "a.md", "Use yarn."]);
  await box.json(["knowledge", "write", "b.md", "Indent with spaces."]);
  await box.json(["dream", "reject", held.id]);
  // The audit threads and the diary are lost, so the backup's copies of them, which hold the fact, are wanted.
  for (const name of filesIn(box.dir).filter((each) => /\.csv$|DREAMS/.test(each))) fs.rmSync(path.join(box.dir, name));
  const before = (await box.run(["knowledge", "export"])).stdout;
  await box.json(["restore", "../all.tgz"]);
  await box.json(["knowledge", "import", "../all.jsonl"]);
  expect((await box.run(["knowledge", "export"])).stdout).toBe(before);
  expect(box.read("DREAMS.md")).toContain("tabs");
  expect(await box.json(["thread", "list"])).toHaveLength(5);
  expect([...holding(box.dir, "zebrafish"), ...holding(box.home, "zebrafish")]).toEqual([]);
});

test("two machines that both went on are merged, with what either read, forgot or deleted", async () => {
  const one = sandbox();
  await one.json(["init"]);
  const forgotten = await learn(one, "a.md", RULE);
  const file = path.join(one.root, "all.tgz");
  await one.json(["backup", file]);
  const two = cloneOf(one);
  await two.json(["restore", file]);
  expect(two.read("threads/.gitignore")).toContain("private");
  await learn(two, "b.md", "Indent with tabs.");
  await two.json(["dream"]);
  await one.json(["knowledge", "forget", "a.md", "--yes"]);
  await one.json(["thread", "delete", forgotten.thread_id, "--yes"]);
  const grown = await learn(one, "b.md", "Indent with spaces.");
  await one.json(["backup", file]);
  await two.json(["restore", file]);
  await openThreads(one.dir).append(grown.thread_id, { role: "user", content: "Thank you." });
  await one.json(["dream"]);
  await one.json(["backup", file]);
  await two.json(["restore", file]);
  expect((await two.json(["knowledge", "read", "b.md"])).content).toBe("Indent with spaces.");
  expect((await openThreads(two.dir).read(grown.thread_id)).total).toBe(2);
  expect((await two.json(["dream"])).reviewed).toEqual({ threads: 0, messages: 0 });
  expect([...holding(two.dir, "zebrafish"), ...holding(two.home, "zebrafish")]).toEqual([]);
});

test.each(["backup", "knowledge export"])("%s replaces its own file, no other, and fails plainly", async (words) => {
  const box = sandbox({ "README.md": "# Mine\n", "package.json": '{"name":"mine"}' });
  await box.json(["init"]);
  const save = (file) => box.run([...words.split(" "), file]);
  for (const file of ["README.md", "package.json"]) expect((await save(file)).stderr).toContain("holds something else");
  expect(box.read("README.md")).toBe("# Mine\n");
  expect([(await save("saved")).exitCode, (await save("saved")).exitCode]).toEqual([0, 0]);
  expect((await save("no/such/folder")).stderr).toMatch(/^Error: Cannot write .*\nName a file[^\n]*\n?$/);
});
