import fs from "node:fs";
import { openThreads } from "@botholomew/threads";
import { expect, test } from "@jest/globals";
import { ageFiles, archive, csv, table } from "./archive.ts";

const TOPICS = [/slow|delay/, /dog|puppy/, /invoice|billing/];
const threadsOf = (hits) => [...new Set(hits.map((hit) => hit.thread_id))];

/** A project whose embedder knows three topics, and logs what it is given. */
function project({ id = "topics", during = async () => {} } = {}, base = archive()) {
  const texts = [];
  const embed = async (given) => {
    texts.push(...given);
    await during(given);
    return given.map((text) => {
      const topic = TOPICS.findIndex((pattern) => pattern.test(text));
      const place = topic < 0 ? 3 + (text.length % 61) : topic;
      return Float32Array.from({ length: 64 }, (_, at) => Number(at === place));
    });
  };
  const hasVectorOf = (topic) => {
    const bytes = Buffer.from(Array.from({ length: 64 }, (_, at) => (at === topic ? 127 : 0)));
    return base.cacheFiles().some((file) => fs.readFileSync(file).includes(bytes));
  };
  return { ...base, base, texts, hasVectorOf, store: openThreads(base.dir, { embedder: { id, embed } }) };
}

test("a question finds a passage that shares no word with it, and shows that passage", async () => {
  const { add, store, base } = project();
  await add([`${"Some opening remarks. ".repeat(17)}\n\nTelemetry adds a delay at shutdown.`], { id: "answer" });
  await add(["The puppy needs a walk"]);
  const hits = await store.rank("why was the CLI slow?");
  expect(threadsOf(hits)).toEqual(["answer"]);
  expect(hits[0]).toMatchObject({ content_snippet: expect.stringContaining("Telemetry adds"), highlights: [] });
  expect(await base.store.rank("why was the CLI slow?")).toEqual([]);
});

test("filters hold for what meaning finds, and tool output is still found by its words", async () => {
  const { add, store } = project();
  await add([{ role: "assistant", content: "There is a delay at exit" }], { id: "agent" });
  await add(["Still this delay at exit"], { id: "worker", type: "worker_tick" });
  await add(["What a delay at exit"], { title: "Dream — 2026-01-01" });
  await add([{ role: "tool", kind: "tool_result", content: "ENOSPC on the build volume" }], { id: "tool" });
  expect(threadsOf(await store.rank("slow"))).toEqual(["worker", "agent"]);
  expect(threadsOf(await store.rank("slow", { role: "assistant" }))).toEqual(["agent"]);
  expect(threadsOf(await store.rank("slow", { type: "worker_tick" }))).toEqual(["worker"]);
  expect(threadsOf(await store.rank("where did we get ENOSPC on the volume?"))).toEqual(["tool"]);
});

test("a question that shares only a word with the threads has no hits, though that keyword has", async () => {
  const { add, store, base } = project();
  await add(["The build is green again"]);
  for (const each of [store, base.store]) {
    expect(await each.rank("why did Apple reject the Android build of our wallet?")).toEqual([]);
    expect(await each.rank("android wallet build")).toHaveLength(1);
  }
});

test("a message is embedded once for each model, however its thread grows", async () => {
  const { add, store, texts, base } = project();
  const { id } = await add(["The invoice is late", { role: "tool", kind: "tool_result", content: "never embedded" }]);
  await store.rank("first");
  await store.append(id, { role: "user", content: "The puppy is ill" });
  ageFiles();
  expect((await store.rank("dog")).map((hit) => hit.sequence)).toEqual([3]);
  expect(texts).toEqual(["first", "The invoice is late", "dog", "The puppy is ill"]);
  const other = project({ id: "other" }, base);
  expect([await other.store.index(), await store.index()]).toEqual([0, 0]);
  expect([other.texts.length, texts.length]).toEqual([2, 4]);
});

test("a message edited by hand is no longer found by what it meant", async () => {
  const { put, store } = project();
  put("t", csv(table(["The puppy is ill"])));
  expect(await store.rank("dog")).toHaveLength(1);
  put("t", csv(table(["The invoice is late"])));
  expect(await store.rank("dog", { waitMs: 0 })).toEqual([]);
  expect(await store.rank("billing")).toHaveLength(1);
});

test("with no time to embed, a search answers by words and says how much is left", async () => {
  const { add, store } = project();
  await add(["The puppy is ill"]);
  await add(["The dog is well"], { id: "words" });
  ageFiles();
  const left = [];
  const onPartial = (threads) => left.push(threads);
  expect(threadsOf(await store.rank("dog", { waitMs: 0, onPartial }))).toEqual(["words"]);
  expect(await store.index()).toBe(0);
  expect(await store.rank("dog", { waitMs: 0, onPartial })).toHaveLength(2);
  expect(left).toEqual([2]);
});

test("an interrupted run keeps what it had finished", async () => {
  const stop = new AbortController();
  const { add, store, texts } = project({ during: async () => stop.abort() });
  await add(["The puppy is ill"]);
  await add(["The invoice is late"]);
  await expect(store.index({ signal: stop.signal })).rejects.toMatchObject({ name: "AbortError" });
  await store.index();
  expect(texts).toEqual(["The invoice is late", "The puppy is ill"]);
});

test("the embedder is shown no secret", async () => {
  const { add, store, texts } = project();
  const token = `ghp_${"Q7UJ9mpdbku59VMw39V8uYNxvmUwXvkcSLD3"}`;
  await add([`${"word ".repeat(78)}use ${token} for billing`]);
  await store.rank(`is ${token} for the invoice?`);
  expect(texts.join().match(/REDACTED|Q7UJ|cSLD3/g)).toEqual(["REDACTED", "REDACTED"]);
});

test.each([
  ["deleting", (store, id) => store.delete(id)],
  ["rewriting", (store, id) => store.rewrite(id, () => "[forgotten]")],
])("%s a thread erases its vectors, even those being made, and with no embedder at hand", async (_name, erase) => {
  const during = async (texts) => texts.includes("A long delay at exit") && erase(base.store, "racing");
  const { add, store, base, hasVectorOf } = project({ during });
  await add(["The puppy is ill"], { id: "erased" });
  await add(["The invoice is late"]);
  await add(["A long delay at exit"], { id: "racing" });
  await store.index();
  expect([0, 1, 2].map(hasVectorOf)).toEqual([false, true, true]);
  await erase(base.store, "erased");
  expect([0, 1, 2].map(hasVectorOf)).toEqual([false, false, true]);
});

test("an embedder that gives too few vectors is named", async () => {
  const { add, dir } = archive();
  await add(["The puppy is ill"]);
  const store = openThreads(dir, { embedder: { id: "lazy", embed: async () => [] } });
  await expect(store.rank("dog")).rejects.toThrow("The embedder lazy did not give a vector for each text.");
});
