import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { DatabaseSync } from "@photostructure/sqlite";
import { ageFiles, archive, csv, table } from "./archive.ts";

/** A project with enough in it for both caches to be saved. */
async function cached() {
  const project = archive();
  const secret = await project.add(["my zqxjpassword", "keep walrus"], { title: "zqxjtitle" });
  const other = await project.add(Array(250).fill("filler walrus"));
  ageFiles();
  await project.store.activity();
  await project.store.rank("walrus");
  const onDisk = () =>
    project
      .cacheFiles()
      .map((file) => fs.readFileSync(file, "latin1"))
      .join("");
  /** For each posting of the secret thread, or else of the other, a function that looks for its bytes in the files. */
  const postings = (id) => {
    const index = new DatabaseSync(path.join(project.cacheDir, "thread-index-v4.sqlite"));
    const blobs = index.prepare("SELECT postings FROM shards").all();
    index.close();
    return blobs
      .flatMap((row) => Buffer.from(row.postings).toString("latin1").match(/.{4}/gs))
      .filter((posting) => (posting.charCodeAt(1) >> 1 === 1) === (id === secret.id))
      .map((posting) => () => onDisk().includes(posting));
  };
  return { ...project, secret, other, onDisk, postings };
}

test("activity tells how far each thread has got, and when a person last spoke", async () => {
  const { add, store } = archive();
  const at = (hour) => `2026-01-01T0${hour}:00:00.000Z`;
  const { file, ...thread } = await add([
    { role: "user", content: "hello", created_at: at(1) },
    { role: "assistant", content: "hi", created_at: at(3) },
    { role: "user", content: "[cron:daily] check", created_at: at(2) },
  ]);
  expect(await store.activity()).toEqual([{ thread, message_count: 3, last_message_at: at(3), last_human_at: at(1) }]);
});

test("caches are private, ignored by git, and left alone while nothing changes", async () => {
  const { open, cacheFiles } = await cached();
  const stats = () =>
    cacheFiles().map((file) => [path.basename(file), fs.statSync(file).mode & 0o077, fs.statSync(file).mtimeMs]);
  const before = stats();
  expect(before.map(([name, mode]) => [name, mode])).toEqual([
    [".gitignore", 0],
    ["thread-activity-v1.json", 0],
    ["thread-index-v4.sqlite", 0],
  ]);
  const indexed = [];
  await open().rank("walrus", { onIndex: (count) => indexed.push(count) });
  expect(await open().activity()).toHaveLength(2);
  expect({ indexed, stats: stats() }).toEqual({ indexed: [], stats: before });
});

test("caches notice files that other programs add, change or remove", async () => {
  const { store, put, secret, other } = await cached();
  const { atime, mtime } = fs.statSync(secret.file);
  fs.writeFileSync(
    secret.file,
    fs.readFileSync(secret.file, "utf8").replace("walrus", "badger").replace('title"",""s', 'other"",""s'),
  );
  fs.utimesSync(secret.file, atime, mtime);
  fs.rmSync(other.file);
  put("added", csv(table(["another badger"])));
  ageFiles();
  expect(await store.rank("walrus")).toEqual([]);
  expect((await store.rank("badger")).map((hit) => hit.thread_id).sort()).toEqual([secret.id, "added"]);
  expect((await store.activity()).map(({ thread }) => thread.title).sort()).toEqual(["Plans; big, small", "zqxjother"]);
});

test("the index holds no word, and one from before that was so is deleted", async () => {
  const { store, cacheDir, onDisk } = await cached();
  fs.writeFileSync(path.join(cacheDir, "thread-index-v1.sqlite"), "my zqxjpassword");
  expect(await store.rank("zqxjpassword")).toHaveLength(1);
  expect(onDisk()).not.toMatch(/zqxjpassw|walru|filler/);
});

test("rewriting leaves no trace of the old text in the caches", async () => {
  const { store, secret, postings } = await cached();
  const [before, kept] = [postings(secret.id), postings("other")];
  await store.rewrite(secret.id, (text) => text.replace("zqxjpassword", "[forgotten]"));
  expect([before.length, before.filter((isOnDisk) => isOnDisk()).length]).toEqual([4, 0]);
  expect(kept.map((isOnDisk) => isOnDisk())).toEqual([true, true]);
  expect(await store.rank("forgotten")).toHaveLength(1);
});

test("deleting leaves no trace of the thread, even of text that an editor removed earlier", async () => {
  const { store, secret, onDisk, postings } = await cached();
  const before = postings(secret.id);
  expect(onDisk()).toContain("zqxjtitle");
  fs.writeFileSync(secret.file, csv(table(["edited"])));
  await store.rank("edited");
  await store.delete(secret.id);
  expect(onDisk()).not.toContain("zqxj");
  expect(before.map((isOnDisk) => isOnDisk())).toEqual([false, false, false, false]);
});

test.each([
  ["garbage", (file) => fs.writeFileSync(file, '[["no", 1], {}] '.repeat(1 + Number(file.endsWith("sqlite")) * 999))],
  ["cut short", (file) => fs.truncateSync(file, Math.floor(fs.statSync(file).size / 2))],
])("a cache that is %s is rebuilt", async (_name, damage) => {
  const { store, cacheFiles, onDisk } = await cached();
  const before = [await store.activity(), await store.rank("keep")];
  for (const file of cacheFiles()) damage(file);
  expect([await store.activity(), await store.rank("keep")]).toEqual(before);
  expect(onDisk()).toContain("CREATE TABLE shards");
});

test("an index that is damaged past its first pages is rebuilt", async () => {
  const { store, cacheDir, onDisk } = await cached();
  const file = path.join(cacheDir, "thread-index-v4.sqlite");
  fs.writeFileSync(file, fs.readFileSync(file).fill(0xff, 4096, 8192));
  expect(await store.rank("keep")).toHaveLength(1);
  expect(onDisk()).not.toContain("\xff".repeat(4096));
});

test("an error that is not the index's is thrown, and the work is not tried again", async () => {
  const { add, store } = archive();
  await add(["walrus"]);
  let calls = 0;
  const onIndex = (): never => {
    calls++;
    throw new Error("malformed progress bar");
  };
  await expect(store.rank("walrus", { onIndex })).rejects.toThrow("malformed progress bar");
  expect(calls).toBe(1);
});

test("a symbolic link in a cache's place is replaced, not written through", async () => {
  const { store, dir, cacheFiles } = await cached();
  const outside = path.join(dir, "precious");
  fs.writeFileSync(outside, "");
  for (const file of cacheFiles()) {
    fs.rmSync(file);
    fs.symlinkSync(outside, file);
  }
  expect([(await store.activity()).length, (await store.rank("keep")).length]).toEqual([2, 1]);
  expect(fs.readFileSync(outside, "utf8")).toBe("");
});

test("a project where no cache can be written is still searched", async () => {
  const { add, store, dir } = archive();
  await add(Array(250).fill("walrus"));
  // Permissions do not stop root, but a file in the folder's place stops everyone.
  fs.writeFileSync(path.join(dir, "dreams"), "");
  ageFiles();
  expect([(await store.activity()).length, (await store.rank("walrus")).length]).toEqual([1, 20]);
});

test("the index holds no secret", async () => {
  const { add, store, cacheFiles } = archive();
  const secret = "q7uj9mpdbku59vmw39v8uynxvmuwxvkcsld3";
  const { id } = await add([`my walrus token is ghp_${secret}`, `password: ${secret}`], { title: `token=${secret}` });
  await add(Array(250).fill("filler"));
  ageFiles();
  await store.activity();
  expect((await store.rank("walrus")).map((hit) => hit.thread_id)).toEqual([id]);
  expect(cacheFiles().map((file) => path.extname(file))).toContain(".sqlite");
  expect(cacheFiles().filter((file) => fs.readFileSync(file).includes(secret))).toEqual([]);
});

test("indexing after `activity` sees an edit made in place, and the next search sees what came between the two", async () => {
  const { add, store, open } = archive();
  const edited = await add(["walrus"]);
  await store.end(edited.id);
  ageFiles();
  await store.index();
  fs.writeFileSync(edited.file, fs.readFileSync(edited.file, "utf8").replace("walrus", "marmot"));
  ageFiles();
  await store.activity();
  const late = await add(["heron"]);
  await store.index({ afterActivity: true });
  const found = async (word) => (await open().rank(word)).map((hit) => hit.thread_id);
  expect([await found("marmot"), await found("heron")]).toEqual([[edited.id], [late.id]]);
});

test("every word is found in a thread that has tens of thousands of different ones", async () => {
  const { add, store } = archive();
  const { id } = await add([Array.from({ length: 30_000 }, (_, at) => `w${at}x`).join(" ")]);
  for (const word of ["w0x", "w4095x", "w4096x", "w29999x"])
    expect((await store.rank(word)).map((hit) => hit.thread_id)).toEqual([id]);
});

test("a search sees what we append and what grows in an open thread, and indexing sees an edit made in place", async () => {
  const { add, store, open } = archive();
  const [ended, growing] = [await add(["walrus"]), await add(["walrus"])];
  await store.end(ended.id);
  const found = async (word) => {
    ageFiles();
    return (await open().rank(word)).map((hit) => hit.thread_id);
  };
  await found("walrus");
  fs.appendFileSync(growing.file, "2026-01-01T09:00:00.000Z,user,message,badger,,,,\n");
  expect(await found("badger")).toEqual([growing.id]);
  fs.writeFileSync(ended.file, fs.readFileSync(ended.file, "utf8").replace("walrus", "marmot"));
  expect(await found("marmot")).toEqual([]);
  await open().index();
  expect(await found("marmot")).toEqual([ended.id]);
  await store.append(ended.id, { role: "user", content: "heron" });
  expect(await found("heron")).toEqual([ended.id]);
});

test("what was said in a long thread is read alone, with its sequences, and its tool output is still found", async () => {
  const { add, store } = archive();
  const output = { role: "tool", kind: "tool_result", content: `badger ${"naïve 窯 filler\n".repeat(5000)}` };
  const { id, file } = await add(['Où est le "walrus"?\n窯', output, { role: "assistant", content: "Ici, walrus." }]);
  ageFiles();
  expect((await store.rank("badger")).map((hit) => hit.sequence)).toEqual([2]);
  const said = async () => (await store.read(id)).messages.filter(({ kind }) => kind === "message");
  expect((await store.readWithin(id, "speech")).messages).toEqual(await said());
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace("badger", "a longer start"));
  expect((await store.readWithin(id, "speech")).messages).toEqual(await said());
});

test("a look-up builds no index, and in a large one finds an old thread by its rare word", async () => {
  const { add, put, store, cacheDir } = archive();
  put("0-old", csv(table(["common walrus"])));
  const terms = ["common", "walru", "heron"].map((stem) => ({ stems: [stem], weight: 1 }));
  const lookUp = () => store.lookUp({ terms, within: "speech", limit: 1 });
  expect([await lookUp(), fs.existsSync(cacheDir)]).toEqual([{ rarities: [null, null, null], threads: [] }, false]);
  for (let n = 0; n < 1300; n++) put(`new-${n}`, csv(table([n % 2 ? "common" : "other"])));
  await add([{ role: "tool", kind: "tool_result", content: "heron" }]);
  await store.index();
  const { rarities, threads } = await lookUp();
  expect(rarities).toEqual([expect.closeTo(0.1, 1), 1, null]);
  expect(threads).toEqual([{ id: "0-old", held: expect.closeTo(1.1, 1) }]);
});
