import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { DatabaseSync } from "@photostructure/sqlite";
import { startTogether } from "./children.ts";
import { entriesOf, newFile, open, said } from "./stores.ts";

const filesBeside = (file) =>
  fs.readdirSync(path.dirname(file), { recursive: true }).map((name) => path.join(path.dirname(file), name));
const filesHolding = (file, text) =>
  filesBeside(file).filter((name) => fs.statSync(name).isFile() && fs.readFileSync(name).includes(text));

function execute(file, sql) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const database = new DatabaseSync(file);
  database.exec(sql);
  database.close();
}

test("erased text is in none of the store's files, even while another connection is open", async () => {
  const file = newFile();
  const [store] = [await open(file), await open(file, "beta")];
  for (let round = 0; round < 30; round++) {
    const filler = Array.from({ length: 20 }, (_, i) => ({
      logical_path: `f/${i}-${round}.md`,
      content: `word${i} `.repeat(i * 9),
    }));
    const secret = {
      logical_path: "qxpath.md",
      content: `qxfact${round} `.repeat(round * 40),
      evidence: [said(round, "qxquote")],
    };
    await store.commit({ writes: [...filler, secret], state: { journal: "qxstate ".repeat(round * 50) } });
  }
  await store.commit({ writes: [...entriesOf({ "r.md": "qxreflect" }), ...entriesOf({ "r.md": "qxreflect more" })] });
  // The index stores a word without the prefix that it shares with the one before.
  const traces = ["xpath", "xfact", "xquote", "xstate", "reflect"];
  const found = () => traces.filter((trace) => filesHolding(file, trace).length > 0);
  expect(found()).toEqual(traces);

  const amend = [1, 2].map((version) => ({ logical_path: "r.md", version, content: "clean" }));
  await store.commit({ erase: ["qxpath.md"], amend, state: { journal: "clean" } });
  expect(found()).toEqual([]);
  expect(await store.search("word7", { limit: 100 })).toHaveLength(30);
});

test("an erasure that was cut short is finished when the store is next opened", async () => {
  const file = newFile();
  await (await open(file)).close();
  execute(file, `INSERT INTO state VALUES ('alpha', 'k', '"${"qxstate ".repeat(5000)}"'); DELETE FROM state`);
  execute(file, "INSERT INTO scrubs_owed DEFAULT VALUES");
  expect(filesHolding(file, "qxstate")).not.toEqual([]);
  await open(file);
  expect(filesHolding(file, "qxstate")).toEqual([]);
});

test("the store's folder and files are private to the user", async () => {
  const file = newFile();
  const store = await open(file);
  await store.tryLock();
  await store.write({ logical_path: "a.md", content: "x" });
  const modes = [path.dirname(file), ...filesBeside(file)].map((name) => fs.statSync(name).mode & 0o077);
  expect(modes).toEqual([0, 0, 0, 0, 0, 0]);
});

test.each([
  [
    "store_too_new",
    (file) => execute(file, "PRAGMA application_id = 0x426f7468; PRAGMA user_version = 99; CREATE TABLE t (a)"),
  ],
  ["store_foreign", (file) => execute(file, "CREATE TABLE bookmarks (url)")],
  ["store_damaged", (file) => fs.writeFileSync(file, "not a database ".repeat(100))],
])("%s is refused untouched", async (code, prepare) => {
  const file = newFile();
  fs.mkdirSync(path.dirname(file));
  prepare(file);
  const before = fs.readFileSync(file);
  await expect(open(file)).rejects.toMatchObject({ code, message: expect.stringContaining(file) });
  expect(fs.readFileSync(file).equals(before)).toBe(true);
  expect(filesBeside(file)).toEqual([file]);
});

test("damage that only a later row reaches is reported as damage", async () => {
  const file = newFile();
  const writer = await open(file);
  await writer.commit({ state: { a: "first", b: "qx".repeat(20_000) } });
  await writer.close();
  const bytes = fs.readFileSync(file);
  // A page of a long value starts with the number of the next one.
  const page = Math.floor(bytes.indexOf("qx".repeat(2000)) / 4096) * 4096;
  fs.writeFileSync(file, bytes.fill(0x7f, page, page + 4));
  await expect((await open(file)).readState("")).rejects.toMatchObject({ code: "store_damaged" });
});

test("a location that cannot be written is named", async () => {
  const file = newFile();
  fs.writeFileSync(path.dirname(file), "a file where the folder should be");
  await expect(open(file)).rejects.toMatchObject({ code: "store_unwritable", message: expect.stringContaining(file) });
  await expect(open(path.resolve(file, "../.."))).rejects.toMatchObject({ code: "store_unwritable" });
});

test("a store that cannot grow is named, and keeps what it had", async () => {
  const file = newFile();
  const store = await open(file);
  await store.commit({ writes: entriesOf({ "a.md": "kept" }), state: { cursor: "unmoved" } });
  const [{ child, reply }] = await startTogether([["fill", file, "alpha"]], "ulimit -f 2048");
  expect(await reply).toEqual({ code: "store_unwritable", message: expect.stringContaining(file) });
  await child;
  expect([await store.count(), (await store.readState("")).get("cursor")]).toEqual([1, "unmoved"]);
});

test("stores in memory share nothing", async () => {
  await (await open(":memory:")).write({ logical_path: "a.md", content: "x" });
  expect(await (await open(":memory:")).count()).toBe(0);
});

test("a store whose index has whole words only is indexed again on opening", async () => {
  const file = newFile();
  const first = await open(file);
  await first.commit({ writes: entriesOf({ "a.md": "Релизы идут через drainRetryQueue.", "b.md": "Retry twice." }) });
  await first.commit({ writes: [{ logical_path: "b.md", content: "Retry twice.", retired: true }] });
  await first.close();
  execute(file, "DROP INDEX guarded; DROP INDEX latest; ALTER TABLE versions DROP COLUMN guard");
  execute(file, "UPDATE search SET words = 'a релизы идут через drainretryqueue'; PRAGMA user_version = 2");
  const store = await open(file);
  for (const query of ["релизах", "retry"]) expect(await store.search(query)).toMatchObject([{ logical_path: "a.md" }]);
});
