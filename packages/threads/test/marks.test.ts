import fs from "node:fs";
import path from "node:path";
import { originOf } from "@botholomew/threads";
import { findPastes } from "@botholomew/threads/internal";
import { expect, test } from "@jest/globals";
import Papa from "papaparse";
import { home } from "./import/history.ts";

const call = { role: "assistant", kind: "tool_use", content: "Calling sh", tool_name: "sh", tool_input: '{"a":1}' };
const result = { role: "tool", kind: "tool_result", content: "no such file", tool_name: "sh", tool_input: null };
const marked = [
  { ...call, call_id: "c1" },
  { ...result, call_id: "c1", failed: true },
  { ...result, call_id: 'c"2\n', failed: false, tool_input: "kept" },
  { role: "user", content: "Use tabs", call_id: "c3", picked: true, tool_input: null },
];

async function write(messages) {
  const { threads, projectDir } = home();
  const { id, started_at } = await threads.create({ type: "chat_session" });
  await threads.append(id, messages);
  return { threads, id, file: path.join(projectDir, "threads", started_at.slice(0, 10), `${id}.csv`) };
}

test("marks read back, from eight columns that hold what was said as it was said", async () => {
  const { threads, id, file } = await write(marked);
  expect((await threads.read(id)).messages).toMatchObject(marked);
  const rows = Papa.parse(fs.readFileSync(file, "utf8").trim()).data;
  expect(rows.map((row) => row.length)).toEqual([8, 8, 8, 8, 8, 8]);
  expect([rows[2][5], rows[3][3], rows[5][3]]).toEqual(['{"a":1}', "no such file", "Use tabs"]);
  expect(await threads.search("botholomew|call_id")).toEqual([]);
});

test("text that looks like marks stays text, and a message with none gains no keys", async () => {
  const lookalike = { ...result, tool_input: 'x\n{"botholomew":1,"failed":true}' };
  const { threads, id } = await write([lookalike]);
  const [message] = (await threads.read(id)).messages;
  expect(message).toMatchObject(lookalike);
  expect(message).not.toHaveProperty("failed");
});

test("rewriting a thread's text leaves its marks", async () => {
  const { threads, id } = await write(marked);
  await threads.rewrite(id, () => "gone");
  const { messages } = await threads.read(id);
  expect(messages.map(({ content, call_id }) => [content, call_id])).toEqual(marked.map((m) => ["gone", m.call_id]));
  expect(messages[1]).toMatchObject({ failed: true, tool_input: null });
});

test("a withdrawn message is not the person's", () => {
  const message = { role: "user", kind: "message", content: "Use bun", withdrawn: true };
  expect(originOf({ type: "chat_session" }, message)).toBe("automation");
});

test.each([
  ["see <pasted_content>a</pasted_content> ok", ["<pasted_content>a</pasted_content>"]],
  [
    '<pasted_content id="7">a</pasted_content>b</pasted_content id="7">c',
    ['<pasted_content id="7">a</pasted_content>b</pasted_content id="7">'],
  ],
  ["x <pasted_content>cut", ["<pasted_content>cut"]],
  ["nothing pasted", []],
])("finds the pastes in %s", (text, pastes) => {
  expect(findPastes(text).map((span) => text.slice(...span))).toEqual(pastes);
});
