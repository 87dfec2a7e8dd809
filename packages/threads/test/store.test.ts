import fs from "node:fs";
import path from "node:path";
import { parseTime } from "@botholomew/threads";
import { MESSAGE_KINDS, ROLES } from "@botholomew/threads/internal";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { archive, csv, HEADER, NOW, table } from "./archive.ts";

const ids = (threads) => threads.map((thread) => thread.id);

test("a thread is written in the format that Botholomew 0.18 reads", async () => {
  const { store, dir } = archive();
  const { id } = await store.create({ type: "worker_tick", title: "Tidy", taskId: "t1" });
  await store.append(id, { role: "assistant", kind: "tool_use", content: 'a "b"', tool_name: "ls", duration_ms: 0 });
  await store.end(id);
  await store.end(id);
  const at = NOW.toISOString();
  expect(Number.parseInt(id.replace("-", "").slice(0, 12), 16)).toBe(NOW.getTime());
  expect(fs.readFileSync(path.join(dir, "threads/2026-03-20", `${id}.csv`), "utf8").split("\n")).toEqual([
    HEADER,
    `${at},system,thread_meta,"{""type"":""worker_tick"",""task_id"":""t1"",""title"":""Tidy"",""started_at"":""${at}""}",,,,`,
    `${at},assistant,tool_use,"a ""b""",ls,,0,`,
    `${at},system,thread_ended,,,,,`,
    "",
  ]);
});

test("any messages come back exactly as they were appended", async () => {
  const awkward = fc.constantFrom(
    '"',
    '""',
    ",",
    ";",
    "\n",
    "\r",
    "\r\n",
    " ",
    "\0",
    "\ufeff",
    "=1",
    "é",
    "😀",
    HEADER,
  );
  const text = fc.array(fc.oneof(awkward, fc.string({ unit: "binary", maxLength: 4 }))).map((parts) => parts.join(""));
  const optional = (arbitrary) => fc.option(arbitrary.filter((value) => value !== ""));
  const message = fc.record({
    role: fc.constantFrom(...ROLES),
    kind: fc.constantFrom(...MESSAGE_KINDS),
    content: text,
    tool_name: optional(text),
    tool_input: optional(text),
    duration_ms: optional(fc.nat()),
    token_count: optional(fc.nat()),
  });
  const { add, open } = archive();
  await fc.assert(
    fc.asyncProperty(text, fc.array(message), async (title, messages) => {
      const { id } = await add(messages, { title });
      const page = await open().read(id);
      expect(page.thread.title).toBe(title);
      expect(page.messages).toMatchObject(messages.map((each, index) => ({ ...each, sequence: index + 1 })));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("reading in pages keeps sequence numbers and the total", async () => {
  const { add, store } = archive();
  const { id } = await add(["a", "b", "c", "d"]);
  const page = await store.read(id, { offset: 1, limit: 2 });
  expect(page).toMatchObject({ total: 4, messages: [{ sequence: 2, content: "b" }, { sequence: 3 }] });
  await expect(store.read(id, { offset: -1 })).rejects.toMatchObject({ code: "invalid_input" });
});

test.each([10, 10_000])("appending to an ended thread of %i characters opens it again", async (size) => {
  const { add, store } = archive();
  const { id } = await add(["x".repeat(size)]);
  await store.end(id);
  expect((await store.list())[0].ended_at).toBe(NOW.toISOString());
  await store.append(id, { role: "user", content: "one more thing" });
  expect((await store.list())[0].ended_at).toBeNull();
  expect(await store.read(id)).toMatchObject({ thread: { ended_at: null }, messages: [{}, { sequence: 2 }] });
});

test("appends made at once all arrive", async () => {
  const { add, open, contents } = archive();
  const { id } = await add([]);
  const texts = Array.from({ length: 20 }, (_, index) => `line\n${index}`);
  await Promise.all(texts.map((content) => open().append(id, { role: "user", content })));
  expect((await contents(id)).sort()).toEqual(texts.sort());
});

test("listing is newest first, with other ids and moved files in their place", async () => {
  const { add, put, store, dir } = archive();
  const oldest = await add([], { startedAt: new Date("2026-01-01") });
  const newest = await add(["moved"], { startedAt: new Date("2026-01-03"), type: "worker_tick" });
  put("legacy", csv(table([], "2026-01-02T00:00:00.000Z")), "2020-01-01");
  fs.renameSync(newest.file, path.join(dir, "threads", path.basename(newest.file)));
  expect(ids(await store.list())).toEqual([newest.id, "legacy", oldest.id]);
  expect(ids(await store.list({ limit: 1, type: "chat_session" }))).toEqual(["legacy"]);
  const day = new Date("2026-01-02");
  expect(ids(await store.list({ since: day, until: day }))).toEqual(["legacy"]);
  expect((await store.read(newest.id)).total).toBe(1);
});

test("a prefix names a thread only if it is unambiguous", async () => {
  const { add, store } = archive();
  for (const id of ["alpha", "alpha-2", "beta"]) await add([], { id });
  expect([await store.resolve("b"), await store.resolve("alpha")]).toEqual(["beta", "alpha"]);
  await expect(store.resolve("al")).rejects.toMatchObject({ code: "ambiguous_id" });
  for (const prefix of ["", "gamma", "../beta"]) {
    await expect(store.resolve(prefix)).rejects.toMatchObject({ code: "not_found" });
  }
});

test("an id that is taken, or is no safe file name, is refused", async () => {
  const { add, open } = archive();
  await add(["kept"], { id: "taken" });
  const create = (id) => open().create({ type: "chat_session", id });
  await expect(create("taken")).rejects.toMatchObject({ code: "already_exists" });
  for (const id of ["", "../up", "a/b", "a\\b", ".hidden", "nul", "x".repeat(200)]) {
    await expect(create(id)).rejects.toMatchObject({ code: "invalid_id" });
  }
});

test.each([
  ["invalid_input", { role: "robot" }],
  ["invalid_input", { kind: "thread_ended" }],
  ["invalid_input", { created_at: "Tuesday" }],
  ["too_large", { content: "é".repeat(4 * 1024 * 1024 + 1) }],
])("a batch with one bad message is refused whole, as %s", async (code, fault) => {
  const { add, store, contents } = archive();
  const { id } = await add(["kept"]);
  const good = { role: "user", content: "fine" };
  await expect(store.append(id, [good, { ...good, ...fault }])).rejects.toMatchObject({ code });
  expect(await contents(id)).toEqual(["kept"]);
});

test("rewriting edits content and tool input, and nothing else", async () => {
  const { add, store } = archive();
  const { id } = await add([{ role: "tool", content: "a cat", tool_name: "cat", tool_input: "cat" }], { title: "cat" });
  await store.rewrite(id, (text) => text.replace("cat", 'dog, "Rex"'));
  expect(await store.read(id)).toMatchObject({
    thread: { title: "cat" },
    messages: [{ content: 'a dog, "Rex"', tool_name: "cat", tool_input: 'dog, "Rex"' }],
  });
});

test("a deleted thread cannot be read or appended to", async () => {
  const { add, store } = archive();
  const { id } = await add(["gone"]);
  await store.delete(id);
  await expect(store.read(id)).rejects.toMatchObject({ code: "not_found" });
  await expect(store.append(id, { role: "user", content: "" })).rejects.toMatchObject({ code: "not_found" });
});

test("reading a project with no threads creates nothing", async () => {
  const { store, dir } = archive();
  const results = [await store.list(), await store.activity(), await store.search("a"), await store.rank("a")];
  expect(results).toEqual([[], [], [], []]);
  expect(fs.readdirSync(dir)).toEqual([]);
});

describe("parseTime", () => {
  test.each([
    ["90m", "2026-03-20T10:30:00.000Z"],
    ["24h", "2026-03-19T12:00:00.000Z"],
    ["7d", "2026-03-13T12:00:00.000Z"],
    ["2w", "2026-03-06T12:00:00.000Z"],
    ["2026-01-31", "2026-01-31T00:00:00.000Z"],
    ["2026-01-31 09:30", "2026-01-31T09:30:00.000Z"],
    ["2026-01-31T09:30:00+02:00", "2026-01-31T07:30:00.000Z"],
  ])("reads %s", (text, instant) => {
    expect(parseTime(text, { now: NOW }).toISOString()).toBe(instant);
  });

  test("endOfDay stretches only a bare date", () => {
    expect(parseTime("2026-01-31", { endOfDay: true }).toISOString()).toBe("2026-01-31T23:59:59.999Z");
    expect(parseTime("2026-01-31T08:00Z", { endOfDay: true }).toISOString()).toBe("2026-01-31T08:00:00.000Z");
  });

  test.each(["", "7", "2026", "yesterday", "-1d", "3M", "01/02/2026", "2026-02-30", "99999999999w"])(
    "refuses %j",
    (text) => {
      expect(() => parseTime(text)).toThrow(expect.objectContaining({ code: "invalid_time" }));
    },
  );
});
