import { beforeAll, expect, test } from "@jest/globals";
import fc from "fast-check";
import { entriesOf, onBothBackEnds, open, paths } from "./stores.ts";

const FACTS = {
  "decisions/billing-database.md": "We chose PostgreSQL for the invoices.",
  "preferences/tests.md": "Run the tests before pushing to the main branch.",
  "preferences/style.md": "The team likes the short names in the code.",
  "facts/office.md": "The office is above the Café Zürich.",
  "facts/zh.md": "我们决定使用Redis作为缓存数据库。",
  "facts/ja.md": "パッケージマネージャーは猫が選びました。",
  "facts/ko.md": "배포는 금요일에 하지 않습니다.",
  "facts/ru.md": "Релизы выходят по Вторникам.",
  "facts/de.md": "Die Mahnungen liegen in einem Ordner mit den Anträgen.",
  "facts/es.md": "Las copias de los servidores se guardan en la nube.",
  "facts/queue.md": "The leak is in drainRetryQueue, a JavaScript function.",
  "rules/never.md": "Do not deploy on Fridays.",
};

onBothBackEnds("search", (newLocation) => {
  let location = "";
  beforeAll(async () => {
    location = await newLocation();
    await (await open(location)).commit({ writes: entriesOf(FACTS) });
  });

  test.each([
    ["running test", "preferences/tests.md"],
    ["BILLING", "decisions/billing-database.md"],
    ["cafe zurich", "facts/office.md"],
    ["数据库", "facts/zh.md"],
    ["redis", "facts/zh.md"],
    ["猫", "facts/ja.md"],
    ["ﾊﾟｯｹｰｼﾞ", "facts/ja.md"],
    ["금요일", "facts/ko.md"],
    ["вторникам", "facts/ru.md"],
    ["релиз", "facts/ru.md"],
    ["Antrag", "facts/de.md"],
    ["¿dónde se guarda la copia del servidor?", "facts/es.md"],
    ["retry", "facts/queue.md"],
    ["drainRetryQueue", "facts/queue.md"],
    ["deployment", "rules/never.md"],
    ["NOT", "rules/never.md"],
    ['"invoices* AND (words:', "decisions/billing-database.md"],
  ])("%s finds only %s", async (query, expected) => {
    expect(paths(await (await open(location)).search(query))).toEqual([expected]);
  });

  test.each(["java", "cambia el color de la cabecera en los menús", "wo ist der Knopf mit den Pfeilen?"])(
    "%s finds nothing",
    async (query) => expect(await (await open(location)).search(query)).toEqual([]),
  );

  test("a rare word outranks a common one, and filters apply before the limit", async () => {
    const store = await open(location);
    expect(paths(await store.search("the fridays", { limit: 1, anyWord: true }))).toEqual(["rules/never.md"]);
    expect(paths(await store.search("the fridays", { limit: 1, anyWord: true, prefix: "facts/" }))).toEqual([
      "facts/office.md",
    ]);
    expect(await store.search("md")).toEqual([]);
  });

  test("no query text is an error, or hides a match", async () => {
    const store = await open(location);
    const syntax = fc.constantFrom(..."\"'\\*^:(){}&|!<>-+?$\0", " OR ", " NEAR(", "\ud800");
    const text = fc.string({ unit: fc.oneof(syntax, fc.string({ unit: "binary", maxLength: 2 })) });
    const property = fc.asyncProperty(text, async (query) => {
      expect(paths(await store.search(`${query} invoices`))).toContain("decisions/billing-database.md");
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
    expect(await store.search(" ?! ")).toEqual([]);
  });

  test("only an entry's latest text is found", async () => {
    const store = await open(await newLocation());
    await store.commit({ writes: [...entriesOf({ "a.md": "yarn" }), ...entriesOf({ "a.md": "pnpm" })] });
    expect([paths(await store.search("yarn")), paths(await store.search("pnpm"))]).toEqual([[], ["a.md"]]);
  });
});
