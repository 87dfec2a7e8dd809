import fs from "node:fs";
import { openKnowledge } from "@botholomew/knowledge";
import { afterEach, expect, test } from "@jest/globals";
import { DatabaseSync } from "@photostructure/sqlite";
import { createDatabase, describePgvector, sql } from "./postgres.ts";
import { entriesOf, newFile, onBothBackEnds, paths } from "./stores.ts";

const TOPICS = [/dog|puppy/i, /invoice|billing/i, /deploy|release/i];
const WIDTH = 32;
const FACTS = entriesOf({
  "home/rex.md": "The puppy is called Rex.",
  "work/money.md": "Invoices are kept in PostgreSQL.",
  "work/friday.md": "Never release on a Friday.",
});

/** Each topic has a direction of its own, and so has whatever is about none. */
function vectorOf(text) {
  const topic = TOPICS.findIndex((pattern) => pattern.test(text)) + 1;
  return Float32Array.from({ length: WIDTH }, (_, at) => (at & (1 << topic) ? 1 : -1) / Math.sqrt(WIDTH));
}

const stores = [];
afterEach(() => Promise.all(stores.splice(0).map((store) => store.close())));

async function open(location, { id = "topics", during } = {}) {
  const texts = [];
  const embed = async (given) => {
    texts.push(...given);
    await during?.();
    return given.map(vectorOf);
  };
  const store = await openKnowledge({ location, project: { id: "a", name: "a" }, embedder: { id, embed } });
  stores.push(store);
  return { store, texts };
}

function defineTests(newLocation) {
  const filled = async (options) => {
    const location = await newLocation();
    const opened = await open(location, options);
    await opened.store.commit({ writes: FACTS });
    return { location, ...opened };
  };

  test("a question finds an entry that shares no word with it, within the filters", async () => {
    const { store } = await filled();
    expect(paths(await store.search("what is my dog's name?"))).toEqual(["home/rex.md"]);
    expect(await store.search("what is my dog's name?", { prefix: "work/" })).toEqual([]);
  });

  test("a question that shares only a word with an entry has no hits, though that keyword has", async () => {
    const { store } = await filled();
    expect(await store.search("where is the team lunch on Friday?")).toEqual([]);
    expect(paths(await store.search("friday"))).toEqual(["work/friday.md"]);
  });

  test("an entry is embedded once for each model, and again when it changes", async () => {
    const { store, texts, location } = await filled();
    await store.embed();
    await store.write({ logical_path: "home/rex.md", content: "Rex does the invoices now." });
    expect(await store.search("my dog")).toEqual([]);
    expect(texts.slice(FACTS.length)).toEqual(["my dog", "rex: Rex does the invoices now."]);
    const other = await open(location, { id: "another" });
    await other.store.embed();
    expect(other.texts).toHaveLength(FACTS.length);
  });

  test("with no time to embed, a search answers by words and says how much is left", async () => {
    const [{ store }, left] = [await filled(), []];
    const hits = await store.search("puppy", { waitMs: 0, onPartial: (count) => left.push(count) });
    expect([paths(hits), left]).toEqual([["home/rex.md"], [FACTS.length]]);
  });

  test("an entry that is erased while the model works gets no vector, and a retired one loses its own", async () => {
    const { store, location } = await filled({ during: () => store.commit({ erase: ["home/rex.md"] }) });
    await store.embed();
    expect(await countVectors(location)).toBe(2);
    await store.remove("work/money.md");
    expect(await countVectors(location)).toBe(1);
  });
}

async function countVectors(location) {
  if (location.startsWith("postgres")) return (await sql(location, "SELECT 1 FROM botholomew.vectors")).length;
  const database = new DatabaseSync(location);
  const { count } = database.prepare("SELECT count(*) AS count FROM vectors").get();
  database.close();
  return count;
}

onBothBackEnds("search by meaning", defineTests);

describePgvector("search by meaning with pgvector", () => {
  const withExtension = async () => {
    const url = await createDatabase();
    await sql(url, "CREATE SCHEMA extensions; CREATE EXTENSION vector SCHEMA extensions");
    return url;
  };
  defineTests(withExtension);

  test("the extension does the comparing while it is there, and can be dropped", async () => {
    const url = await withExtension();
    const { store } = await open(url);
    await store.commit({ writes: FACTS });
    await store.embed();
    const product = "extensions.vector_negative_inner_product(extensions.vector, extensions.vector)";
    await sql(url, `ALTER FUNCTION ${product} RENAME TO gone`);
    await expect(store.search("my dog")).rejects.toThrow("vector_negative_inner_product");
    await sql(url, "DROP EXTENSION vector");
    expect(paths(await store.search("my dog"))).toEqual(["home/rex.md"]);
  });
});

test("erasing an entry leaves no bytes of its vector in SQLite's files", async () => {
  const location = newFile();
  const { store } = await open(location);
  await store.commit({ writes: FACTS });
  await store.embed();
  const vector = Buffer.from(Int8Array.from(vectorOf("puppy"), (value) => Math.sign(value) * 127).buffer);
  const isOnDisk = () =>
    [location, `${location}-wal`].some((file) => fs.existsSync(file) && fs.readFileSync(file).includes(vector));
  expect(isOnDisk()).toBe(true);
  await store.commit({ erase: ["home/rex.md"] });
  expect(isOnDisk()).toBe(false);
});
