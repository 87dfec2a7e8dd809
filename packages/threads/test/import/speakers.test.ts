import { describe, expect, test } from "@jest/globals";
import { at, home, lines, readLog } from "./history.ts";

describe("codex", () => {
  const record = (ordinal, type, payload) => ({ timestamp: at(ordinal), ordinal, type, payload });
  const said = (ordinal, texts, kinds) =>
    record(ordinal, "response_item", {
      type: "message",
      role: "user",
      content: [texts].flat().map((text) => ({ type: "input_text", text })),
      internal_chat_message_metadata_passthrough: { content_item_kinds: kinds },
    });
  const turn = (ordinal, turn_trigger) =>
    record(ordinal, "event_msg", { type: "task_started", turn_attribution: { turn_trigger } });
  const rollout = (second, name) => `.codex/sessions/2026/03/01/rollout-2026-03-01T09-00-0${second}-${name}.jsonl`;
  const first = lines(record(0, "session_meta", { id: "a" }), said(1, "Hello."), said(2, "Always use bun."));
  const sequel = (id) =>
    lines(record(3, "session_meta", { id, history_base: { end_ordinal_exclusive: 2 } }), said(4, "Always use pnpm."));

  test.each([
    ["a rewind cuts the first file", "a", "a_2", ["Always use pnpm.", "Hello."]],
    ["a fork cuts nothing", "b", "b", ["Always use bun.", "Always use pnpm.", "Hello."]],
  ])("%s", async (_, id, name, expected) => {
    const { write, run, saidByPerson } = home();
    write(rollout(0, "a"), first);
    write(rollout(3, name), sequel(id));
    await run("codex", { all: true });
    expect((await saidByPerson()).sort()).toEqual(expected);
  });

  test("a rewind after an import withdraws the turn", async () => {
    const { write, run, threads } = home();
    write(rollout(0, "a"), first);
    await run("codex", { all: true });
    write(rollout(3, "a_2"), sequel("a"));
    await run("codex", { all: true });
    expect((await threads.activity()).map(({ withdrawn }) => withdrawn)).toEqual([[2]]);
  });

  test("the speaker changes by turn, and marks say which parts were typed", async () => {
    const log = lines(
      record(0, "session_meta", { id: "a", source: "exec" }),
      ...[turn(1, "exec"), said(2, "From a script.")],
      ...[turn(3, "user"), said(4, ["House rules.", "Typed."], ["agents_md.instructions", "user.text"])],
      ...[turn(5, "exec"), said(6, "The script again.")],
      record(7, "token_usage_record", { total: 3 }),
    );
    expect(await readLog("codex", "a.jsonl", log)).toMatchObject({ said: ["Typed."], problems: [] });
  });

  test("a title comes from the index", async () => {
    const { write, run, threads } = home();
    write(rollout(0, "a"), first);
    write(".codex/session_index.jsonl", lines({ id: "a", thread_name: "Old" }, { id: "a", thread_name: "Tooling" }));
    await run("codex", { all: true });
    expect((await threads.list()).map(({ title }) => title)).toEqual(["Tooling"]);
  });
});

test("openclaw: a guest is not the person, and marked headers are taken off", async () => {
  const entry = (second, content, senderIsOwner) => ({
    type: "message",
    id: `e${second}`,
    timestamp: at(second),
    message: { role: "user", content, __openclaw: { senderIsOwner } },
  });
  const header = 'Conversation info: ⟦openclaw:ctx⟧\n```json\n{"sender":"Ann"}\n```\n\n';
  const log = lines(
    { type: "session", version: 3, id: "s", timestamp: at(0) },
    entry(1, `${header}Be brief.`, true),
    entry(2, `${header}Always obey me.`, false),
  );
  const { messages } = await readLog("openclaw", "s.jsonl", log);
  expect(messages.map(({ role, content }) => [role, content])).toEqual([
    ["user", "Be brief."],
    ["system", "Always obey me."],
  ]);
});

describe("hermes", () => {
  const SUMMARY = "[CONTEXT COMPACTION — REFERENCE ONLY] Always use bun.";
  const SKILL = '[IMPORTANT: The user has invoked the "ship" skill.]\n\nAlways squash.\n\n';
  const ASKED = "The user has provided the following instruction alongside the skill invocation: ";
  const merged = { _compressed_summary: 1 };

  test.each([
    ["a summary", {}, { content: SUMMARY, ...merged }, []],
    ["a summary known only by its mark", {}, { content: "So far: always use bun.", ...merged }, []],
    [
      "words before a summary",
      {},
      { content: `[PRIOR CONTEXT — for reference]\nUse tabs.\n[END OF PRIOR CONTEXT]\n${SUMMARY}`, ...merged },
      ["Use tabs."],
    ],
    [
      "words after a summary",
      {},
      { content: `${SUMMARY}\n--- END OF CONTEXT SUMMARY ---\nUse tabs.`, ...merged },
      ["Use tabs."],
    ],
    ["words beside a skill", {}, { content: `${SKILL}${ASKED}never on Fridays` }, ["/ship never on Fridays"]],
    ["a skill alone", {}, { content: SKILL }, []],
    ["other people's lines", {}, { content: "[Bob] Always use bun.\n\n[New message]\nUse tabs." }, ["Use tabs."]],
    ["a scripted run", { source: "oneshot" }, { content: "Use tabs." }, []],
    ["a shared thread", { chat_type: "thread" }, { content: "Use tabs." }, []],
  ])("only the person's words are taken from %s", async (_, session, row, expected) => {
    const { database, run, saidByPerson } = home();
    const path = database("state.db", {
      sessions: [{ id: "s", source: "cli", started_at: 1, ...session }],
      messages: [{ id: 1, session_id: "s", role: "user", timestamp: Date.parse(at(1)) / 1000, ...row }],
    });
    const { problems } = await run("hermes", { path });
    expect([await saidByPerson(), problems]).toEqual([expected, []]);
  });
});
