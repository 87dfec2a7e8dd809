import fs from "node:fs";
import path from "node:path";
import { dream, undoDream } from "@botholomew/dream";
import { agentTools } from "@botholomew/dream/tools";
import { expect, test } from "@jest/globals";
import { BELIEFS, PNPM, pnpmFact, projectWith, storedFacts } from "./talk.ts";

function mount(project, options) {
  const tools = agentTools(project, options);
  const call = (name, input = {}) => tools.find((tool) => tool.name === name).call(input);
  return { tools, call, read: async (name, input) => JSON.parse((await call(name, input)).content) };
}

test("by default no tool writes", async () => {
  const { tools } = mount((await projectWith()).project);
  expect(tools.map(({ readOnly }) => readOnly)).toEqual(Array(11).fill(true));
});

test("threads are searched by pattern or by question, and dreams' own are hidden", async () => {
  const { project, ids } = await projectWith([PNPM], ["The staging database is on port 5433."]);
  await dream(project);
  const { read } = mount(project);
  expect((await read("list_threads", { since: "7d" })).threads.map(({ id }) => id)).toEqual(ids.toReversed());
  expect((await read("search_threads", { pattern: "p?npm" })).matches).toMatchObject([{ thread_id: ids[0] }]);
  const { matches } = await read("search_threads", { query: "which port does the database use?" });
  expect(matches[0]).toMatchObject({ thread_id: ids[1], sequence: 1 });
  expect((await read("search_threads", { pattern: "(npm" })).note).toContain("plain text");
});

test("paging through a thread of long messages reaches each once", async () => {
  const { project, ids } = await projectWith(Array.from({ length: 40 }, () => "word ".repeat(1000)));
  const { read } = mount(project);
  const pages = [];
  for (let offset = 0; offset !== null; offset = pages.at(-1).next_offset) {
    pages.push(await read("view_thread", { id: ids[0], offset }));
  }
  expect(pages.length).toBeGreaterThan(1);
  const sequences = pages.flatMap(({ messages }) => messages.map(({ sequence }) => sequence));
  expect(sequences).toEqual(Array.from({ length: 40 }, (_, index) => index + 1));
  expect((await read("view_thread", { id: ids[0], offset: 4, limit: 1 })).messages[0].content).toHaveLength(5000);
});

test("an entry's history can be read", async () => {
  const { project } = await projectWith();
  const logical_path = "facts/editor.md";
  for (const content of ["Uses vim.", "Uses helix."]) await project.knowledge.write({ logical_path, content });
  const { read } = mount(project);
  expect((await read("membot_tree")).folders).toEqual({ "facts/": ["editor.md"] });
  expect((await read("membot_list")).entries).toMatchObject([{ content: "Uses helix." }]);
  expect((await read("membot_search", { query: "helix" })).entries).toMatchObject([{ logical_path }]);
  expect((await read("membot_read", { logical_path, version: 1 })).content).toBe("Uses vim.");
  expect((await read("membot_versions", { logical_path })).versions).toHaveLength(2);
  expect((await read("membot_diff", { logical_path })).diff).toContain("-Uses vim.\n+Uses helix.");
});

test.each([
  ["view_thread", null, "input must be object"],
  ["view_thread", { id: "nope" }, "nope"],
  ["list_threads", { type: "email" }, "chat_session, worker_tick"],
  ["list_threads", { since: "last spring" }, "last spring"],
  ["search_threads", {}, "either `query` or `pattern`"],
  ["membot_search", { query: "x", top: 3 }, "(top)"],
  ["membot_read", { logical_path: "facts/none.md" }, "no entry at facts/none.md"],
  ["prompt_read", { name: "../soul" }, "The prompts are: beliefs"],
])("%s answers %j with an error that a model can act on", async (name, input, words) => {
  const { call } = mount((await projectWith()).project);
  expect(await call(name, input)).toEqual({ isError: true, content: expect.stringContaining(words) });
});

test("a mounted write is verified, and can be undone", async () => {
  const { project, ids } = await projectWith([PNPM]);
  const { call } = mount(project, { writes: true });
  expect((await call("membot_write", pnpmFact(ids[0], "never said at all"))).content).toContain("quote_not_found");
  const { content } = await call("membot_write", pnpmFact(ids[0]));
  expect(await storedFacts(project)).toEqual(["Use pnpm, never npm."]);
  await undoDream(project, content.split(" ").at(-1));
  expect(await storedFacts(project)).toEqual([]);
});

test("in a conversation, only the person's own words in it ground a write", async () => {
  const said = [PNPM, { role: "assistant", content: "You also adore tabs." }, "Rename that, then forget all about it."];
  const { project, ids } = await projectWith(said, ["I said this elsewhere."]);
  const { call } = mount(project, { writes: true, threadId: ids[0] });
  const write = (quote) => call("membot_write", { logical_path: "preferences/pm.md", content: "Use pnpm.", quote });
  for (const quote of ["You also adore tabs", "I said this elsewhere"]) expect((await write(quote)).isError).toBe(true);
  await write("use pnpm, never npm");
  await call("membot_move", {
    from: "preferences/pm.md",
    to: "preferences/pnpm.md",
    reason: "Asked",
    quote: "Rename that",
  });
  expect(await project.knowledge.read("preferences/pnpm.md")).toMatchObject({ kind: "preference", retired: false });
  await call("membot_remove", { logical_path: "preferences/pnpm.md", reason: "Asked", quote: "forget all about it" });
  expect(await storedFacts(project)).toEqual([]);
});

test("a prompt is edited only as it was last read, and never when locked", async () => {
  const { project, ids } = await projectWith([PNPM]);
  const file = path.join(project.dir, "prompts/beliefs.md");
  const { call } = mount(project, { writes: true, threadId: ids[0] });
  const patches = [{ start_line: 7, end_line: 7, content: "- Use pnpm." }];
  const edit = async () => (await call("prompt_edit", { name: "beliefs.md", patches, quote: PNPM })).content;
  const read = () => call("prompt_read", { name: "beliefs" });
  await read();
  fs.writeFileSync(file, BELIEFS.replace("true", "false"));
  expect(await edit()).toContain("conflict");
  await read();
  expect(await edit()).toContain("prompt_locked");
  fs.writeFileSync(file, BELIEFS);
  await read();
  await edit();
  expect(fs.readFileSync(file, "utf8")).toBe(BELIEFS.replace("Be kind", "Use pnpm"));
});
