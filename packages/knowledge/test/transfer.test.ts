import { exportKnowledge, importKnowledge } from "@botholomew/knowledge";
import { expect, test } from "@jest/globals";
import { entriesOf, newFile, onBothBackEnds, open, paths, said } from "./stores.ts";

async function exported(location, projectId) {
  let text = "";
  for await (const line of exportKnowledge({ location, projectId })) text += line;
  return text;
}

const copy = (from, location) => importKnowledge({ location, input: exportKnowledge({ location: from }) });
const history = async (store) => (await store.versions("a.md")).map((entry) => entry.content);

async function filled(location) {
  const store = await open(location);
  const writes = [
    {
      logical_path: "a.md",
      content: "npm",
      kind: "preference",
      author: "dream",
      evidence: [said(1, "npm\u2028\u009b")],
    },
    { logical_path: "a.md", content: "yarn", expires: "2031-01-01", evidence: [said(2, "yarn")] },
    {
      logical_path: "a.md",
      content: "npm",
      guard: { action: "block", command: ["yarn"] },
      restores: 1,
      change_note: "undone",
    },
    { logical_path: "旧.md", content: "数据库", retired: true },
  ];
  await store.commit({ writes, state: { cursor: { t: [[1, 2]] } } });
  await (await open(location, "beta")).write({ logical_path: "b.md", content: "beta" });
  return store;
}

onBothBackEnds("export and import", (newLocation) => {
  test("everything survives the trip from a SQLite file and back", async () => {
    const [from, middle, back] = [newFile(), await newLocation(), newFile()];
    const source = await filled(from);
    await source.commit({
      writes: Array.from({ length: 450 }, (_, i) => ({ logical_path: `n/${i % 3}.md`, content: `${i}` })),
    });
    expect(await copy(from, middle)).toMatchObject({ entries: { added: 6 }, state: { added: 1 }, clashes: [] });
    await copy(middle, back);
    expect(await exported(back)).toBe(await exported(from));
    const target = await open(middle);
    expect(await target.list({ guarded: true })).toMatchObject([
      { logical_path: "a.md", guard: { command: ["yarn"] } },
    ]);
    const everything = { allProjects: true, includeRetired: true };
    expect(await target.list(everything)).toEqual(await source.list(everything));
    expect(await target.versions("a.md")).toEqual(await source.versions("a.md"));
    expect(await target.readState("")).toEqual(await source.readState(""));
    expect(paths(await target.search("npm"))).toEqual(["a.md"]);
  });

  test("one project can be exported alone", async () => {
    const [from, to] = [await newLocation(), newFile()];
    await filled(from);
    await importKnowledge({ location: to, input: [await exported(from, "beta")] });
    expect(paths(await (await open(to)).list({ allProjects: true }))).toEqual(["b.md"]);
  });

  test("an export shows one moment, while writers carry on", async () => {
    const location = await newLocation();
    const store = await filled(location);
    const before = await exported(location);
    let text = "";
    for await (const line of exportKnowledge({ location })) {
      text += line;
      await store.commit({ writes: entriesOf({ "a.md": "later" }), state: { cursor: "later" } });
    }
    expect(text).toBe(before);
  });

  test("importing again changes nothing, and an old export does not undo later work", async () => {
    const [from, to] = [newFile(), await newLocation()];
    await filled(from);
    await copy(from, to);
    await (await open(to)).commit({ writes: entriesOf({ "a.md": "pnpm" }), state: { cursor: "later" } });
    const before = await exported(to);
    expect(await copy(from, to)).toMatchObject({ entries: { added: 0, updated: 0, unchanged: 3 }, state: { kept: 1 } });
    expect(await exported(to)).toBe(before);
    expect(await copy(to, from)).toMatchObject({ entries: { updated: 1 }, clashes: [] });
    expect(await history(await open(from))).toEqual(["npm", "yarn", "npm", "pnpm"]);
  });

  test.each([
    ["a guard", { guard: { action: "block", command: "npm" } }],
    ["a move", { retired: true, change_note: "Moved to b.md" }],
  ])("%s on one side does not bring back the words that the other has corrected", async (_, change) => {
    const [here, there] = [await newLocation(), newFile()];
    const [ours, theirs] = [await open(here), await open(there)];
    await ours.write({ logical_path: "a.md", content: "yarn", as_of: "2030-01-01" });
    await copy(here, there);
    await ours.write({ logical_path: "a.md", content: "pnpm", as_of: "2030-02-01" });
    await theirs.commit({ writes: [{ logical_path: "a.md", content: "yarn", as_of: "2030-03-01", ...change }] });
    await copy(there, here);
    await copy(here, there);
    for (const store of [ours, theirs])
      expect(await store.read("a.md")).toMatchObject({ content: "pnpm", retired: false });
  });

  const BLOCK = { action: "block", command: "npm" };
  const PROPOSED = { guard: { ...BLOCK, until_reviewed: "check" } };
  const decided = (guard, more) => ({ guard, change_note: "Its guard. A person decided this.", ...more });
  const AGAIN = { as_of: "2030-05-01", evidence: [said(2, "pnpm")] };
  const FILED = { guard: { ...BLOCK, file: "AGENTS.md" } };
  test.each([
    ["set", [{}, decided(BLOCK)], [{}], BLOCK],
    ["set, though the rule was said again", [{}, decided(BLOCK)], [{}, AGAIN], BLOCK],
    ["set, though the message was learned in other words", [{}, decided(BLOCK)], [{ content: "Use pnpm" }], BLOCK],
    ["wrote with the rule", [{ author: "person", guard: BLOCK }], [{ ...AGAIN, ...PROPOSED }], BLOCK],
    ["kept", [PROPOSED, decided(BLOCK)], [{ ...AGAIN, ...PROPOSED }], BLOCK],
    ["removed", [PROPOSED, decided(undefined)], [{ ...AGAIN, ...PROPOSED }], undefined],
    ["removed from a file's rule", [FILED, decided(undefined, { retired: true })], [{ ...AGAIN, ...FILED }], undefined],
    ["removed last", [{}, decided(undefined)], [AGAIN, decided(BLOCK, AGAIN)], undefined],
    ["set on words since corrected", [{}, decided(BLOCK)], [{ ...AGAIN, content: "npm" }], undefined],
  ])("a merge either way settles a guard that a person %s", async (_, deciding, other, guard) => {
    for (const isPushed of [true, false]) {
      const [here, there] = [await newLocation(), newFile()];
      const [ours, theirs] = [await open(here, "alpha", "2030-06-02"), await open(there)];
      const rule = { logical_path: "a.md", content: "pnpm", author: "dream", as_of: "2030-01-01" };
      for (const change of other) await theirs.commit({ writes: [{ ...rule, ...change }] });
      for (const change of deciding) await ours.commit({ writes: [{ ...rule, ...change }] });
      const [first, second] = isPushed ? [here, there] : [there, here];
      await copy(first, second);
      await copy(second, first);
      for (const store of [ours, theirs]) expect((await store.read("a.md")).guard).toEqual(guard);
      await copy(first, second);
      expect((await copy(second, first)).entries.unchanged).toBe(1);
      expect((await copy(first, second)).entries.unchanged).toBe(1);
    }
  });

  test.each([
    ["2030-07-01", "export", ["base", "ours", "theirs"]],
    ["2030-01-01", "store", ["base", "ours", "theirs", "ours"]],
  ])("a clash with evidence of %s keeps both histories, with the %s's current", async (as_of, current, contents) => {
    const [here, there] = [await newLocation(), newFile()];
    const [ours, theirs] = [await open(here), await open(there)];
    await ours.write({ logical_path: "a.md", content: "base" });
    await copy(here, there);
    await ours.write({ logical_path: "a.md", content: "ours" });
    await theirs.write({ logical_path: "a.md", content: "theirs", as_of });
    expect((await copy(there, here)).clashes).toEqual([{ project: "alpha", logical_path: "a.md", current }]);
    expect((await copy(there, here)).entries.unchanged).toBe(1);
    await copy(here, there);
    expect((await history(theirs)).at(-1)).toBe(contents.at(-1));
    await copy(there, here);
    expect((await history(ours)).slice(0, contents.length)).toEqual(contents);
    expect((await copy(here, there)).entries.unchanged).toBe(1);
    expect((await copy(there, here)).entries.unchanged).toBe(1);
  });

  test("a bad export is refused by line and cause, and none of it is imported", async () => {
    const [from, location] = [newFile(), await newLocation()];
    await filled(from);
    const good = await exported(from);
    const bad = [
      ["", "it is empty"],
      ["path,content\n", "does not start as"],
      [good.replace('"version":1}', '"version":2}'), "format version 2"],
      [good.replace('{"type":"end"}\n', ""), "cut short after line 7"],
      [good.slice(0, -30), "line 7"],
      [good.replace('"b.md"', '"../b.md"'), 'line 7: "../b.md" is not a logical path'],
      [good.replace('"preference"', '"rumour"'), "line 3: /versions/0/kind"],
      [good.replace('"version":2', '"version":5'), "line 3: a.md lacks version 2"],
      [good.replace('"id":"beta"', '"id":"gamma"'), "line 7 comes before the line of its project"],
      [good.replace('"type":"entry"', '"type":"note"'), "line 3: its `type` is missing, or is no kind of record"],
      [good + good, "line 9 comes after its end"],
      [Buffer.from(`\ufeff${good}`, "utf16le"), "not UTF-8"],
    ];
    for (const [text, cause] of bad) await expect(importKnowledge({ location, input: [text] })).rejects.toThrow(cause);
    expect(await exported(location, "alpha")).toBe(await exported(":memory:"));
  });

  test("a byte-order mark, CRLF, blank lines and pieces that split a character make no difference", async () => {
    const [from, location] = [newFile(), await newLocation()];
    await filled(from);
    const good = await exported(from);
    const bytes = Buffer.from(`\ufeff${good.replaceAll("\n", "\r\n\r\n").trimEnd()}`);
    await importKnowledge({ location, input: [...bytes].map((byte) => Buffer.of(byte)) });
    expect(await exported(location)).toBe(good);
  });

  test("a project whose lock is held is not imported into", async () => {
    const [from, to] = [newFile(), await newLocation()];
    await filled(from);
    const store = await open(to, "beta");
    await store.tryLock();
    await expect(copy(from, to)).rejects.toMatchObject({ code: "store_busy" });
    expect(await store.list({ allProjects: true })).toEqual([]);
  });
});
