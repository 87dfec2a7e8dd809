import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { archive, csv, HEADER, table } from "./archive.ts";

const TEXTS = ["plain", 'commas, "quotes"; and\ntwo lines', "", "naïve 日本語 😀", "x".repeat(5000)];
const ROWS = [...table(TEXTS), ["2026-01-01T10:00:00.000Z", "system", "thread_ended", "", "", "", "", ""]];
const CLEAN = csv(ROWS);
const withHeader = (change) => csv([ROWS[0].map(change), ...ROWS.slice(1)]);

describe.each([
  ["a byte-order mark", `\ufeff${CLEAN}`],
  ["CRLF between rows", csv(ROWS, { newline: "\r\n" })],
  ["CRLF everywhere", CLEAN.replaceAll("\n", "\r\n")],
  ["CR everywhere", CLEAN.replaceAll("\n", "\r")],
  ["mixed line endings", csv(ROWS.slice(0, 3), { newline: "\r\n" }) + csv(ROWS.slice(3))],
  ["blank lines", `\n${csv(ROWS, { newline: "\n\n" })},,,,,,,\n \n`],
  ["no final newline", CLEAN.trimEnd()],
  ["reordered columns", csv(ROWS.map((row) => row.toReversed()))],
  [
    "content last, with CRLF",
    csv(
      ROWS.map((row) => [...row.toSpliced(3, 1), row[3]]),
      { newline: "\r\n" },
    ),
  ],
  ["re-cased columns", withHeader((name) => name.toUpperCase())],
  ["spaced column names", withHeader((name) => ` ${name.replace("_", " ")}`)],
  ["an added column", csv(ROWS.map((row) => ["note", ...row]))],
  ["a space after each comma", csv(ROWS.map((row) => row.map((cell, place) => (place ? ` ${cell}` : cell))))],
  ["semicolons", csv(ROWS, { delimiter: ";" })],
  ["tabs", csv(ROWS, { delimiter: "\t" })],
  ["every cell quoted", csv(ROWS, { quoteAll: true, newline: "\r\n" })],
  ["trimmed empty cells", CLEAN.replace(/,+$/gm, "")],
  ["a title row", `\ufeffExport, March;;;;;;;\r\n;;;;;;;\r\n${csv(ROWS, { delimiter: ";", newline: "\r\n" })}`],
  ["times with an offset", CLEAN.replace(/^2026-01-01T09:00:00.000Z/gm, "2026-01-01 11:00:00+02:00")],
])("a file with %s", (_name, content) => {
  test("reads, lists and searches as a clean one does", async () => {
    const everything = async (text) => {
      const { put, store, problems, onProblem } = archive();
      put("t", text);
      const found = [await store.search('"quotes"; and\ntwo', { onProblem }), await store.rank("naive", { onProblem })];
      return [await store.read("t"), await store.list({ onProblem }), await store.activity(), found, problems];
    };
    expect(await everything(content)).toEqual(await everything(CLEAN));
  });

  test("takes appends, and then has the standard columns first", async () => {
    const { put, store, contents } = archive();
    const file = put("t", content);
    await store.append("t", { role: "user", content: "new; and, more" });
    expect(await contents("t")).toEqual([...TEXTS, "new; and, more"]);
    expect(fs.readFileSync(file, "utf8").startsWith(HEADER)).toBe(true);
  });
});

test("a column that someone added survives an append", async () => {
  const { put, store } = archive();
  const file = put("t", csv(table(["hello"]).map((row, index) => [["note", "", "check this"][index], ...row])));
  await store.append("t", { role: "user", content: "again" });
  expect(fs.readFileSync(file, "utf8")).toContain("hello,,,,7,check this\n");
});

test("a row torn at any byte is left for later, and swallows nothing that is appended", async () => {
  const start = Buffer.from(csv(table(["first"])));
  const row = Buffer.from('2026-01-01T09:00:00.000Z,user,message,"é, ""q""\n,,,,\n😀",,,');
  const { put, open, contents, problems, onProblem } = archive();
  for (let length = 1; length <= row.length; length++) {
    put("t", Buffer.concat([start, row.subarray(0, length)]));
    await open().activity({ onProblem });
    expect(await contents("t")).toEqual(["first"]);
    await open().append("t", { role: "user", content: "after" });
    expect(await contents("t")).toEqual(["first", "after"]);
  }
  expect(problems).toEqual([]);
});

test("a torn row is read once its writer finishes it", async () => {
  const { put, contents } = archive();
  const file = put("t", `${csv(table([]))}2026-01-01T09:00:00.000Z,user,message,"never use`);
  expect(await contents("t")).toEqual([]);
  fs.appendFileSync(file, ' npm",,,,\n');
  expect(await contents("t")).toEqual(["never use npm"]);
});

test("a torn row that an append sets aside is kept beside the thread, until that is deleted", async () => {
  const { add, store } = archive();
  const { id, file } = await add(["first"]);
  fs.appendFileSync(file, '2026-01-01T09:00:00.000Z,user,message,"half a tho');
  await store.append(id, { role: "user", content: "after" });
  expect(fs.readFileSync(`${file}.torn`, "utf8")).toContain("half a tho");
  await store.delete(id);
  expect(fs.existsSync(`${file}.torn`)).toBe(false);
});

const AT = "2026-01-01T09:00:00.000Z";
const START = csv(table(["fine"]));
const NEXT = `${AT},user,message,next,,,,\n`;

test.each([
  ["an empty file", "", null, /empty/],
  ["another kind of CSV", "name,age\nAda,36\n", 1, /no header/],
  ["a missing column", "created_at,role,kind\n", 1, /no content column/],
  ["a repeated column", `${HEADER},Content\n`, 1, /more than one content/],
  ["no start marker", `${HEADER}\n${NEXT}`, 2, /thread_meta row is missing/],
  ["a broken start marker", `${HEADER}\n${AT},system,thread_meta,{,,,,\n`, 2, /not a JSON object/],
  ["two threads", START + csv(table([]).slice(1)), 4, /second thread_meta/],
  ["an unquoted comma", `${START}${AT},user,message,yes, please,,,,\n`, 4, /9 cells/],
  ["an undoubled quote", `${START}${AT},user,message,"a "b" c",,,,\n${NEXT}`, 4, /not doubled/],
  ["rows after an open quote", `${START}${AT},user,message,"cut${NEXT}${NEXT}`, 4, /never closed/],
  ["rows after a bare torn row", `${START}${AT},user,message,cut${NEXT}`, 4, /11 cells/],
  ["an unknown role", `${START}\n${AT},robot,message,hi,,,,\n`, 5, /role is "robot"/],
  ["an ambiguous date", `${START}01/02/2026 09:00,user,message,hi,,,,\n`, 4, /"01\/02\/2026 09:00"; expected an ISO/],
  ["an impossible date", `${START}2026-02-30T09:00:00.000Z,user,message,hi,,,,\n`, 4, /expected an ISO/],
  ["an ambiguous number", `${START}${AT},user,message,hi,,,"1,234",\n`, 4, /duration_ms is "1,234"/],
  ["a thousands point", `${START}${AT},user,message,hi,,,,1.234\n`, 4, /token_count is "1.234"/],
  ["Latin-1", Buffer.from(`${START}${AT},user,message,café,,,,\n`, "latin1"), 4, /not UTF-8/],
  ["UTF-16", Buffer.from(`\ufeff${START}`, "utf16le"), null, /not UTF-8/],
])("%s is named with its row and cause, and the other threads are read", async (_name, content, row, cause) => {
  const { add, put, store, problems, onProblem } = archive();
  await add(["fine"]);
  const file = put("bad", content);
  const options = { onProblem };
  const results = [
    await store.list(options),
    await store.activity(options),
    await store.search("fine", options),
    await store.rank("fine", options),
  ];
  expect(results.map((result) => result.length)).toEqual([1, 1, 1, 1]);
  expect(problems).toEqual(Array(4).fill({ thread_id: "bad", file, row, message: expect.stringMatching(cause) }));
  await expect(store.read("bad")).rejects.toMatchObject({ code: "damaged_thread", message: problems[0].message });
  await expect(store.append("bad", { role: "user", content: "" })).rejects.toMatchObject({ code: "damaged_thread" });
  expect(fs.readFileSync(file).equals(Buffer.from(content))).toBe(true);
});

test("a second file with a thread's id is named, and the one in the usual place is read", async () => {
  const { add, put, store, problems, onProblem } = archive();
  const { id } = await add(["original"]);
  const copy = put(id, csv(table(["copy"])), "2000-01-01");
  expect(await store.search("original|copy", { onProblem })).toMatchObject([{ content_snippet: "original" }]);
  expect(problems).toMatchObject([{ file: copy, message: expect.stringContaining("same id") }]);
});

test("a file or a message over the limit is refused by name", async () => {
  const { put, store } = archive();
  fs.truncateSync(put("huge", START), 128 * 1024 * 1024 + 1);
  put("long", csv(table(["x".repeat(8 * 1024 * 1024 + 1)])));
  await expect(store.read("huge")).rejects.toThrow(/huge\.csv: it is 128\.1 MiB, over the limit of 128 MiB/);
  await expect(store.read("long")).rejects.toThrow(/long\.csv, row 3: the message is over the limit of 8 MiB/);
});

test("a copy that a killed writer left beside a new thread goes with the next append", async () => {
  const { add, open } = archive();
  const { id, file } = await add([]);
  fs.linkSync(file, `${file}.botholomew-99999999-1.tmp`);
  await open().append(id, { role: "user", content: "Hello." });
  expect(fs.readdirSync(path.dirname(file))).toEqual([path.basename(file)]);
});
