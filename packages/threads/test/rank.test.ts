import { MESSAGE_KINDS, ROLES } from "@botholomew/threads/internal";
import { expect, test } from "@jest/globals";
import { archive } from "./archive.ts";

const threadsOf = (hits) => [...new Set(hits.map((hit) => hit.thread_id))];
const marked = (hit) => hit.highlights.map(([start, end]) => hit.content_snippet.slice(start, end));

/** Ranks threads given as `{id: messages}`, oldest first. The expected winner goes first, since ties go to the newest. */
async function rank(threads, question, options) {
  const { add, store } = archive();
  for (const [id, messages] of Object.entries(threads)) await add(messages, { id });
  return store.rank(question, options);
}

test("a question finds its answer across inflections, and marks the words", async () => {
  const hits = await rank(
    {
      answer: ["Good morning", "We chose Postgres as the billing database."],
      near: ["The database backups run nightly."],
      unrelated: ["Which lunch did we have, and for whom?"],
    },
    "which databases did we choose for billing?",
  );
  expect(threadsOf(hits)).toEqual(["answer", "near"]);
  expect(hits[0].sequence).toBe(2);
  expect(marked(hits[0])).toEqual(["chose", "billing", "database"]);
});

test.each([
  ["retry", "code", ["drainRetryQueue"]],
  ["Antrag", "de", ["Anträgen"]],
  ["релизах", "ru", ["Релизы"]],
  ["où est le journal du serveur ?", "fr", ["journaux", "serveurs"]],
  ["wo ist der Knopf mit den Pfeilen?", undefined, undefined],
])("%j finds the thread %s, whatever the form of its words", async (question, id, words) => {
  const threads = {
    code: ["The leak is in drainRetryQueue."],
    de: ["Der Ordner mit den Anträgen ist im Keller."],
    ru: ["Релизы выходят по вторникам."],
    fr: ["Les journaux des serveurs sont dans le dossier."],
  };
  const hits = await rank(threads, question);
  expect(hits.map((hit) => [hit.thread_id, marked(hit)])).toEqual(id ? [[id, words]] : []);
});

test("a message is lifted by the rest of its thread", async () => {
  const threads = {
    about: ["Planning the invoice export", "Use Parquet"],
    other: ["Planning the logs export", "Use Parquet"],
  };
  const hits = await rank(threads, "invoice parquet");
  expect(threadsOf(hits.filter((hit) => hit.sequence === 2))).toEqual(["about", "other"]);
});

test("words that stand together outrank the same words apart", async () => {
  const filler = "one two three four five six seven eight nine ten";
  const hits = await rank({ together: [`rate limit ${filler}`], apart: [`rate ${filler} limit`] }, "rate limit");
  expect(threadsOf(hits)).toEqual(["together", "apart"]);
});

test("people and agents outrank tool output, however often it repeats the words", async () => {
  const noise = { role: "tool", kind: "tool_result", content: "kafka retention ".repeat(30) };
  const agent = { role: "assistant", content: "I set the Kafka retention to a week." };
  const hits = await rank(
    { human: ["I want the Kafka retention at a week."], agent: [agent], tool: [noise] },
    "kafka retention",
  );
  expect(threadsOf(hits)).toEqual(["human", "agent", "tool"]);
});

test("a thread that shares the best answer's vocabulary outranks one that shares only the question's word", async () => {
  const hits = await rank(
    {
      best: ["Garden plan: tomato seedlings, compost, trellis"],
      related: ["New plan for tomato compost trellis"],
      budget: ["New plan for yearly budget meeting"],
      travel: ["New plan for winter travel tickets"],
    },
    "garden plan",
  );
  expect(threadsOf(hits).slice(0, 2)).toEqual(["best", "related"]);
});

test.each([
  ["yesterday", "2026-03-19"],
  ["last Tuesday", "2026-03-17"],
  ["three weeks ago", "2026-02-27"],
  ["in December", "2025-12-10"],
  ["on 5 January", "2026-01-05"],
  ["on 2026-01-05", "2026-01-05"],
  ["in June 2024", "2024-06-30"],
])("a question about %s prefers what was said then", async (when, day) => {
  const { add, store } = archive();
  for (const id of [day, "2023-01-01", "2026-03-25"])
    await add(["Deploy went fine"], { id, startedAt: new Date(`${id}T10:00Z`) });
  expect(threadsOf(await store.rank(`how was the deploy ${when}?`))[0]).toBe(day);
});

test("dreams' audit threads are left out unless asked for", async () => {
  const { add, store } = archive();
  await add(["stored a fact about pnpm"], { type: "worker_tick", title: "Dream — 2026-01-01" });
  expect(await store.rank("pnpm")).toEqual([]);
  expect(await store.rank("pnpm", { includeDreams: true })).toHaveLength(1);
});

test("filters reach past better hits that they exclude", async () => {
  const { add, store } = archive();
  const weak = { role: "assistant", kind: "thinking", content: "perhaps redis, among many other long words" };
  const { started_at } = await add([weak], { id: "wanted", type: "worker_tick" });
  for (let index = 0; index < 40; index++) await add(["redis redis"]);
  for (const filter of [
    { role: "assistant" },
    { kind: "thinking" },
    { type: "worker_tick" },
    { until: new Date(started_at) },
  ]) {
    expect(threadsOf(await store.rank("redis", filter))).toEqual(["wanted"]);
  }
  expect(await store.rank("redis", { since: new Date("2027-01-01") })).toEqual([]);
  expect(await store.rank("redis")).toHaveLength(20);
  expect(await store.rank("redis", { limit: Number.POSITIVE_INFINITY })).toHaveLength(41);
});

test.each([
  ["数据库", "我们选择了数据库迁移", ["数据库"]],
  ["データベース", "請求にはデータベースを使う", ["データベース"]],
  ["猫", "我的猫很好", ["猫"]],
  ["resume", "Send the Résumé", ["Résumé"]],
  ["БАЗА", "новая база данных", ["база"]],
  ["to be", "To be, or not", ["To", "be"]],
])("%s is found, in tool output too", async (question, content, words) => {
  const hits = await rank({ t: [content, { role: "tool", kind: "tool_result", content }, "other"] }, question);
  expect(hits.map(marked)).toEqual([words, words]);
});

test("the snippet is the passage with most of the question's words", async () => {
  const [hit] = await rank({ t: [`cache ${"padding ".repeat(100)}the cache eviction policy`] }, "cache eviction");
  expect(marked(hit)).toEqual(["cache", "eviction"]);
});

test.each(['"', "a* OR (", "NEAR(x y)", "text:x", "^-+", "\0", "", "x ".repeat(5000)])(
  "question %# is only text",
  async (text) => {
    expect(threadsOf(await rank({ t: ["ledger\0moved"] }, `${text} moved`))).toEqual(["t"]);
  },
);

test("where every word is in thousands of threads, the messages with most of them still come first", async () => {
  const { add, store } = archive();
  await add(["The build failed"], { id: "both" });
  const categories = ROLES.flatMap((role) => MESSAGE_KINDS.map((kind) => ({ role, kind })));
  for (let index = 0; index < 430; index++) {
    await add(
      categories.map((category) => ({ ...category, content: index % 2 ? "another build" : "another failure" })),
    );
  }
  const hits = await store.rank("why did the build fail?");
  expect(hits).toHaveLength(20);
  expect(hits[0].thread_id).toBe("both");
});
