import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { isAuditThread } from "@botholomew/threads";
import { findHistory } from "@botholomew/threads/import";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { at, claude, home, lines } from "./history.ts";

const message = (second, content, more) => ({ thread: "t", role: "user", content, created_at: at(second), ...more });
const piped = (...records) => ({ input: Readable.from([Buffer.from(lines(...records))]) });
const fileOf = (projectDir, id) => path.join(projectDir, "threads", "2026-03-01", `${id}.csv`);

test("the usual place gives only this project's conversations, unless all are asked for", async () => {
  const { write, run, where, projectDir } = home();
  const folders = [projectDir, path.join(projectDir, "src"), `${projectDir}-other`, "/elsewhere"];
  for (const [index, cwd] of folders.entries()) {
    write(`.claude/projects/p/${index}.jsonl`, lines({ type: "summary" }, claude(index, "user", "Hi", { cwd })));
  }
  expect(await findHistory(where)).toEqual([{ source: "claude-code", conversations: 2 }]);
  expect(await run("claude-code")).toMatchObject({
    first_import: true,
    messages_added: 2,
    skipped: { other_project: 2 },
  });
  expect(await run("claude-code", { all: true })).toMatchObject({ first_import: false, messages_added: 2 });
});

test("the tool's own variable moves its usual place", async () => {
  const { write, run, homeDir, projectDir } = home();
  write("moved/projects/p/a.jsonl", lines(claude(1, "user", "Hi", { cwd: projectDir })));
  await expect(run("claude-code")).rejects.toMatchObject({ code: "source_missing" });
  expect((await run("claude-code", { env: { CLAUDE_CONFIG_DIR: path.join(homeDir, "moved") } })).messages_added).toBe(
    1,
  );
});

test("a log that grew appends, a half-written line waits, and a fork adds only its own", async () => {
  const { write, run, stored, homeDir, dropCache } = home();
  const [one, two, three] = [1, 2, 3].map((second) => lines(claude(second, "user", `Turn ${second}`)));
  write("a.jsonl", one + two.slice(0, 30));
  expect((await run("claude-code", { path: homeDir })).skipped).toEqual({ incomplete: 1 });
  write("a.jsonl", one + two);
  write("b.jsonl", one + two + three);
  expect((await run("claude-code", { path: homeDir })).since).toBe(at(2));
  expect((await run("claude-code", { path: homeDir })).skipped).toEqual({ unchanged: 2 });
  dropCache();
  expect((await run("claude-code", { path: homeDir })).skipped).toEqual({ already_imported: 5 });
  expect(await stored()).toEqual([
    ["chat_session", "user: Turn 1", "user: Turn 2"],
    ["chat_session", "user: Turn 3"],
  ]);
});

test("a program can log a little at a time, and what is said twice is kept twice", async () => {
  const { run, stored } = home();
  await run("messages", piped(message(1, "yes"), message(1, "yes"), message(2, "yes", { thread: "other" })));
  await run("messages", piped(message(1, "no")));
  await run("messages", piped(message(9, "later")));
  expect(await stored()).toEqual([
    ["chat_session", "user: yes", "user: yes", "user: no", "user: later"],
    ["chat_session", "user: yes"],
  ]);
});

test("any text imports once, however often it is given", async () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\r\n", "\r", "\0", '"', "\ud800", "\u2028", "\uFEFF"),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(piece), { minLength: 1 }), async (texts) => {
      const { run } = home();
      const records = texts.map((pieces, index) => message(index, pieces.join("")));
      await run("messages", piped(...records));
      expect((await run("messages", piped(...records))).messages_added).toBe(0);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("secrets and published memory reach no file of the project", async () => {
  const { write, run, stored, projectDir } = home();
  const key = `ghp_${"a1B2".repeat(9)}`;
  const block = "<!-- botholomew:memory:start v1 -->\n- Published\n<!-- botholomew:memory:end -->";
  const log = lines(
    { type: "custom-title", customTitle: key },
    claude(1, "user", `Use ${key}${block}`),
    claude(2, "assistant", [{ type: "tool_use", name: "Write", input: { key, text: `a${block.slice(0, 50)}` } }]),
    claude(3, "user", block),
    { type: key },
  );
  const report = await run("claude-code", { path: write("a.jsonl", log) });
  expect(await stored()).toEqual([
    ["chat_session", "user: Use [REDACTED]", 'call Write {"key":"[REDACTED]","text":"a"}'],
  ]);
  const files = fs.readdirSync(projectDir, { recursive: true }).map((file) => path.join(projectDir, file));
  const texts = files.filter((file) => fs.statSync(file).isFile()).map((file) => fs.readFileSync(file, "utf8"));
  expect(texts.join() + JSON.stringify(report)).not.toContain(key);
});

test("a password is removed wherever its conversation repeats it, and a plain word is not", async () => {
  const { write, run, stored } = home();
  const opening = [
    claude(1, "user", "The db password is Tr0ubadorXq91. In dev, PGPASSWORD=postgres"),
    claude(2, "assistant", "I will try Tr0ubadorXq91 on postgres."),
  ];
  await run("claude-code", { path: write("a.jsonl", lines(...opening)) });
  const call = claude(3, "assistant", [{ type: "tool_use", name: "Bash", input: { command: "./in Tr0ubadorXq91" } }]);
  await run("claude-code", { path: write("a.jsonl", lines(...opening, call)) });
  expect((await stored())[0].slice(2)).toEqual([
    "assistant: I will try [REDACTED] on postgres.",
    'call Bash {"command":"./in [REDACTED]"}',
  ]);
});

test("a conversation that a dream started is left out, and no other passes for a dream", async () => {
  const { run, threads } = home();
  const brief = message(1, "<!-- botholomew:brief 1 -->\nReview these.", { thread: "engine" });
  const { skipped } = await run("messages", piped(brief, message(2, "Hi", { thread: "Dream — holiday" })));
  expect(skipped).toEqual({ dream: 1 });
  expect((await threads.list()).map(isAuditThread)).toEqual([false]);
});

test("bad lines are named with their cause, and the rest is imported", async () => {
  const { run } = home();
  const report = await run("messages", piped(message(1, "a"), message(2, "b", { created_at: "1/2/26" }), 7, 8));
  expect(report).toMatchObject({ messages_added: 1, skipped: { unknown: 3 } });
  expect(report.problems).toMatchObject([
    { line: 2, message: expect.stringContaining("`created_at`") },
    { line: 3, count: 2 },
  ]);
});

test.each(["codex", "pi", "openclaw", "hermes", "notes", "messages"])(
  "a file that is not %s is an error every time",
  async (source) => {
    const { write, run } = home();
    const file = write("a.jsonl", lines(claude(1, "user", "Hi")));
    await expect(run(source, { path: file })).rejects.toMatchObject({ code: "unreadable_source" });
    await expect(run(source, { path: file })).rejects.toMatchObject({ code: "unreadable_source" });
  },
);

test("a very long message is cut, once", async () => {
  const { run, stored } = home();
  const long = message(1, "word ".repeat(2_000_000));
  await run("messages", piped(long));
  expect((await run("messages", piped(long))).messages_added).toBe(0);
  expect((await stored())[0][1].slice(-21)).toBe("[cut short on import]");
});

test("a thread cut off at any byte of an append, or left empty, is made whole by the next import", async () => {
  const { write, run, stored, projectDir } = home();
  const options = { path: write("a.jsonl", lines(message(1, "one"), message(2, 'é,\n"b"'))) };
  const file = fileOf(projectDir, (await run("messages", options)).threads[0].id);
  const [whole, expected] = [fs.readFileSync(file), await stored()];
  const start = whole.indexOf(`\n${at(1)},user`) + 1;
  for (const length of [0, ...Array.from({ length: whole.length - start }, (_, index) => start + index)]) {
    fs.writeFileSync(file, whole.subarray(0, length));
    await run("messages", options);
    expect({ length, stored: await stored() }).toEqual({ length, stored: expected });
  }
});

test("a damaged thread is named, and is not imported a second time beside itself", async () => {
  const { run, projectDir } = home();
  const file = fileOf(projectDir, (await run("messages", piped(message(1, "a")))).threads[0].id);
  fs.writeFileSync(file, "not,a\nthread,at all\n");
  const report = await run("messages", piped(message(2, "b"), message(3, "c", { thread: "other" })));
  expect(report).toMatchObject({ messages_added: 1, problems: [{ message: expect.stringContaining(file) }] });
});

test("an aborted import stops, and frees the lock for the next", async () => {
  const { write, run, homeDir } = home();
  for (const thread of ["a", "b"]) write(`${thread}.jsonl`, lines(message(1, "Hi", { thread })));
  const controller = new AbortController();
  const options = { path: homeDir, signal: controller.signal, onProgress: () => controller.abort() };
  await expect(run("messages", options)).rejects.toMatchObject({ name: "AbortError" });
  expect((await run("messages", { path: homeDir })).messages_added).toBe(1);
});

test("a deleted thread stays away when its log grows, a fork replays it, and the cache is gone", async () => {
  const { write, run, stored, threads, homeDir, projectDir, dropCache } = home();
  const [one, two, three] = [1, 2, 3].map((second) => lines(claude(second, "user", `Turn ${second}`)));
  write("a.jsonl", one);
  const [{ id }] = (await run("claude-code", { path: homeDir })).threads;
  await threads.delete(id);
  dropCache();
  write("a.jsonl", one + two);
  write("b.jsonl", one + three);
  expect((await run("claude-code", { path: homeDir })).skipped).toEqual({ deleted: 1, already_imported: 1 });
  expect(await stored()).toEqual([["chat_session", "user: Turn 3"]]);
  expect(fs.readFileSync(path.join(projectDir, "threads/.deleted", `${id}.json`), "utf8")).not.toContain("Turn");
});

test("a long log keeps every prompt, and both ends of its later output, however often it is read", async () => {
  const { write, run, messages, saidByPerson } = home();
  const output = `Start\n${"built one more module\n".repeat(40_000)}password=swordfish\nEnd`;
  const result = (second) => claude(second, "user", [{ type: "tool_result", tool_use_id: "c", content: output }]);
  const prompt = "Sign the tags. ".repeat(300).trim();
  const log = lines(...Array.from({ length: 22 }, (_, second) => result(second)), claude(30, "user", prompt));
  await run("claude-code", { path: write("a.jsonl", log) });
  const grown = await run("claude-code", { path: write("a.jsonl", log + lines(result(31))) });
  const stored = await messages();
  expect([grown.messages_added, await saidByPerson()]).toEqual([1, [prompt]]);
  expect([stored[0].content.length > 800_000, stored.at(-1).content.length < 2100]).toEqual([true, true]);
  expect(stored.at(-1).content).toMatch(/^Start.*cut short on import.*password=\[REDACTED\]\nEnd$/s);
});

test("a log in which no line can be read is named, though it cannot say whose it is", async () => {
  const { write, run, projectDir } = home();
  write(".claude/projects/p/good.jsonl", lines(claude(1, "user", "Use pnpm.", { cwd: projectDir })));
  const record = claude(2, "user", "Use tabs.", { cwd: projectDir });
  const file = write(".claude/projects/p/spread.jsonl", JSON.stringify(record, null, 2));
  expect((await run("claude-code")).problems).toMatchObject([{ file }]);
});

const rollout = (second, type, payload) => ({ timestamp: at(second), type, payload });
const typed = (second, text) => rollout(second, "response_item", { type: "message", role: "user", content: text });
const call = [{ type: "tool_use", id: "c", name: "Bash", input: { command: "echo kumquat" } }];
const shared = lines(claude(1, "user", "The kumquat plan"), claude(2, "assistant", call));
const FORKS = {
  "claude-code": [shared + lines(claude(3, "user", "More kumquat")), shared + lines(claude(4, "user", "Its own"))],
  codex: [
    lines(rollout(0, "session_meta", { id: "p" }), typed(1, "The kumquat plan"), typed(2, "More kumquat")),
    lines(
      rollout(9, "session_meta", { id: "f", forked_from_id: "p" }),
      typed(9, "The kumquat plan"),
      typed(10, "Its own"),
    ),
  ],
};

test.each(Object.keys(FORKS).flatMap((source) => [true, false].map((hasParent) => [source, hasParent])))(
  "%s: a deletion that arrives after a fork was imported erases what it replays (parent's log: %s)",
  async (source, hasParent) => {
    const [parent, fork] = FORKS[source];
    const [first, second] = [home(), home()];
    const [{ id }] = (await first.run(source, { path: first.write("logs/b.jsonl", parent) })).threads;
    await first.threads.delete(id);
    const logs = path.dirname(second.write("logs/a.jsonl", fork));
    if (hasParent) second.write("logs/b.jsonl", parent);
    await second.run(source, { path: logs });
    expect(await second.threads.rank("kumquat")).not.toEqual([]);

    const recordsOf = ({ projectDir }) => path.join(projectDir, "threads/.deleted");
    fs.cpSync(recordsOf(first), recordsOf(second), { recursive: true });
    await second.run(source, { path: logs });
    const left = await second.messages();
    expect(left.filter(({ withdrawn }) => !withdrawn).map(({ content }) => content)).toEqual(["Its own"]);
    const files = fs.readdirSync(second.projectDir, { recursive: true, withFileTypes: true });
    for (const file of files.filter((entry) => entry.isFile()))
      expect(fs.readFileSync(path.join(file.parentPath, file.name), "latin1")).not.toContain("kumquat");
    second.dropCache();
    await second.run(source, { path: logs });
    expect(await second.messages()).toEqual(left);
  },
);

test("a fork does not bring back a deleted message whose secret was unknown when it was deleted", async () => {
  const { write, run, saidByPerson } = home();
  const text = "The kumquat password is Winter2031";
  const print = createHash("sha256")
    .update(`${at(1)}\nuser\nmessage\n${text}\n`)
    .digest()
    .toString("base64", 0, 12);
  write("project/threads/.deleted/old.json", JSON.stringify({ version: 1, from: at(1), to: at(1), prints: [print] }));
  await run("claude-code", { path: write("b.jsonl", lines(claude(1, "user", text), claude(2, "user", "Its own"))) });
  expect(await saidByPerson()).toEqual(["Its own"]);
});

test("a Codex fork keeps words of its own that its deleted parent also said", async () => {
  const { write, run, threads, saidByPerson, homeDir } = home();
  const start = lines(rollout(0, "session_meta", { id: "p" }), typed(1, "Go on"));
  write("a.jsonl", start);
  const own = [typed(9, "Go on"), typed(10, "Go on"), typed(11, "Thanks")];
  write("b.jsonl", lines(rollout(9, "session_meta", { id: "f", forked_from_id: "p" }), ...own));
  const [{ id }] = (await run("codex", { path: homeDir })).threads;
  write("a.jsonl", start + lines(typed(20, "Thanks")));
  await run("codex", { path: homeDir });
  await threads.delete(id);
  await run("codex", { path: homeDir });
  expect(await saidByPerson()).toEqual(["Go on", "Thanks"]);
});

test.each([
  ["the logs of one", ["b-c"], ["b-c"]],
  ["the logs of the other", ["b/c"], ["b/c"]],
  ["the logs of both", ["b-c", "b/c"], []],
  ["no logs", [], []],
])("built-in notes in a folder whose name fits two projects, beside %s", async (_, writers, given) => {
  const { write, where, homeDir } = home();
  const folder = `.claude/projects/${path.join(homeDir, "b-c").replace(/[^a-zA-Z0-9]/g, "-")}`;
  write(`${folder}/memory/MEMORY.md`, "- It ships on Mondays.\n");
  for (const [index, name] of writers.entries())
    write(`${folder}/${index}.jsonl`, lines(claude(1, "user", "Hello", { cwd: path.join(homeDir, name) })));
  for (const name of ["b-c", "b/c"]) write(`${name}/README.md`, "");
  for (const name of ["b-c", "b/c"]) {
    const found = await findHistory({ ...where, projectDir: path.join(homeDir, name) });
    expect(found.some(({ source }) => source === "claude-code-memory")).toBe(given.includes(name));
  }
});

test("Cursor's logs are nobody's while their folder's name fits two projects", async () => {
  const { write, where, homeDir, projectDir } = home();
  const log = lines({ role: "user", message: { content: "<user_query>Use tabs.</user_query>" } });
  write(`.cursor/projects/${projectDir.replace(/[^a-zA-Z0-9]+/g, "-").slice(1)}/agent-transcripts/a.jsonl`, log);
  expect(await findHistory(where)).toEqual([{ source: "cursor", conversations: 1 }]);
  fs.mkdirSync(path.join(homeDir, ".project"));
  expect(await findHistory(where)).toEqual([]);
});
