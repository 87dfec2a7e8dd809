import { describe, expect, test } from "@jest/globals";
import { at, claude, lines, readLog } from "./history.ts";

const timestamp = at(1);
const piLog = (message) => lines({ type: "message", id: "a", timestamp, message: { role: "user", ...message } });

/** For each source, a log of one prompt with the given fields. */
const LOGS = {
  "claude-code": (message) => lines(claude(0, "assistant", "Hi."), { ...claude(1, "user"), message }),
  codex: (message) =>
    lines({ timestamp, type: "response_item", payload: { type: "message", role: "user", ...message } }),
  copilot: (data) => lines({ timestamp, type: "user.message", data }),
  cursor: (message) => lines({ role: "assistant", message: { content: "Hi." } }, { role: "user", message }),
  gemini: (message) => JSON.stringify({ sessionId: "s", messages: [{ type: "user", timestamp, ...message }] }),
  opencode: (message) =>
    JSON.stringify({ info: { id: "s" }, messages: [{ role: "user", time: { created: 1 }, ...message }] }),
  openclaw: piLog,
  pi: piLog,
};

describe.each(Object.keys(LOGS))("%s", (source) => {
  const read = (message) =>
    readLog(source, /gemini|opencode/.test(source) ? "a.json" : "a.jsonl", LOGS[source](message));

  test.each([
    ["under a new key", { body: "Use tabs." }],
    ["in a part of a new shape", { content: [{ type: "text", value: "Use tabs." }] }],
    ["in a part of a new kind", { content: [{ type: "speech", body: "Use tabs." }] }],
  ])("a prompt's words %s are not lost in silence", async (_, message) => {
    expect((await read(message)).problems).toHaveLength(1);
  });

  test("a prompt that is only a picture alarms nobody", async () => {
    expect((await read({ content: [{ type: "image", data: "aGk=" }] })).problems).toEqual([]);
  });
});

test("a part of a reply of an unknown kind is named, however short its text", async () => {
  const reply = [{ type: "Text", text: "Noted." }];
  const entry = { type: "message", timestamp: at(1), message: { role: "assistant", content: reply } };
  for (const [source, record] of [
    ["claude-code", claude(1, "assistant", reply)],
    ["pi", entry],
  ])
    expect((await readLog(source, "a.jsonl", lines(record))).problems).toMatchObject([
      { message: 'unknown kind of part "Text"' },
    ]);
});
