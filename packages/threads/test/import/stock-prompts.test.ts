import path from "node:path";
import { expect, test } from "@jest/globals";
import { at, claude, home, lines, readLog } from "./history.ts";

const MINE = "Use pnpm.";
const RULE = "Never wait for a reply.";

test.each([
  [`${MINE}\n\n--- Attached Context ---\n\n${RULE}`, [MINE]],
  [`${MINE}\n\n--- Context Warnings ---\n- ${RULE}`, [MINE]],
  [`[The user sent a text document: 'a [1].txt'. It follows.]\n\n[Content of a.txt]:\n${RULE}\n\n${RULE}`, []],
  [`[The user sent a document: 'a.pdf'. ${RULE}]\n\n${MINE}`, [MINE]],
  [`[The user sent an image~ I see:\nA sign [red].\n\n${RULE}]\n[If you need a closer look, ask ~]\n\n${MINE}`, [MINE]],
  [`[The user sent a voice message~ Here's what they said: "${MINE}"]`, [MINE]],
  [`[System note: ${RULE}]\n\n${MINE}`, [MINE]],
  [`[Continuing toward your standing goal]\nGoal: ship\n\n${RULE}`, []],
  [`[Continuing toward your standing goal — a quality gate failed]\n${RULE}`, []],
])("of Hermes's %j, the person said %j", async (content, said) => {
  const { database, run, saidByPerson } = home();
  const messages = [{ id: 1, session_id: "s", role: "user", content, timestamp: 1.8e9 }];
  await run("hermes", { path: database("state.db", { sessions: [{ id: "s", started_at: 1.8e9 }], messages }) });
  expect(await saidByPerson()).toEqual(said);
});

test.each([
  [`[Bootstrap pending]\n${RULE}\n${RULE}\n\n[Sun 2026-03-01 09:00 UTC] ${MINE}`],
  [[`[Bootstrap pending]\n${RULE}`, MINE].map((text) => ({ type: "text", text }))],
])("OpenClaw's bootstrap block is left out of %j", async (content) => {
  const log = lines({ type: "message", timestamp: at(1), message: { role: "user", content } });
  expect((await readLog("openclaw", "a.jsonl", log)).said).toEqual([MINE]);
});

test("what Cursor's plan buttons send is not the person's", async () => {
  const texts = [
    `Shelves\n\nImplement the plan as specified, it is attached. ${RULE}`,
    `Implement the following to-dos from the plan. ${RULE}`,
    "Implement the plan, but use pnpm.",
  ];
  const log = lines(
    ...texts.map((text) => ({ role: "user", message: { content: `<user_query>${text}</user_query>` } })),
  );
  expect((await readLog("cursor", "a.jsonl", log)).said).toEqual([texts[2]]);
});

test("Cursor's plain-text transcript is read, and other text is named", async () => {
  const { write, run, stored, homeDir } = home();
  const text = `user:\n<user_query>\n${MINE}\n</user_query>\n\nA:\nNoted.\n[Tool call] Write\nuser:\n  rule: ${RULE}\n`;
  write("logs/a.txt", `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  const other = write("logs/b.txt", "Something else.");
  expect((await run("cursor", { path: path.join(homeDir, "logs") })).problems).toMatchObject([{ file: other }]);
  expect(await stored()).toEqual([["chat_session", `user: ${MINE}`, "assistant: Noted."]]);
});

test.each([
  ["is where it was written, with nothing ever typed", true, null, []],
  ["is not among what was typed", false, [{ sessionId: "other", message: "Hi" }], []],
  ["was typed", true, [{ sessionId: "s", message: "/review" }], [MINE]],
  ["was typed after /clear", true, [{ sessionId: "earlier", message: MINE }], [MINE]],
  ["was copied without the list of what was typed", false, null, [MINE]],
])("a Gemini session that %s", async (_, isInPlace, typed, said) => {
  const { write, run, saidByPerson, projectDir } = home();
  const folder = path.dirname(write(".cache/.gemini/tmp/p/.project_root", projectDir));
  const context = `<session_context>\nThe project's temporary directory is: ${isInPlace ? folder : "/a"}\n</session_context>`;
  const messages = [context, MINE].map((content, id) => ({ id: `${id}`, timestamp: at(id), type: "user", content }));
  write(".cache/.gemini/tmp/p/chats/session-1.jsonl", lines({ sessionId: "s", startTime: at(0) }, ...messages));
  if (typed) write(".cache/.gemini/tmp/p/logs.json", JSON.stringify(typed));
  expect([(await run("gemini")).messages_added, await saidByPerson()]).toEqual([1, said]);
});

test("OPENCLAW_HOME and OPENCODE_DB move the history", async () => {
  const { write, database, run, projectDir } = home();
  const prompt = { type: "message", timestamp: at(1), message: { role: "user", content: MINE } };
  write("bot/.openclaw/agents/main/sessions/a.jsonl", lines({ type: "session", cwd: projectDir }, prompt));
  expect((await run("openclaw", { env: { OPENCLAW_HOME: "~/bot" } })).messages_added).toBe(1);
  for (const [file, isAbsolute] of [
    [".local/share/opencode/work.db", false],
    ["elsewhere/data", true],
  ]) {
    const data = JSON.stringify({ text: file, time: { created: 1.8e12 } });
    const whole = database(file, {
      session: [{ id: file, directory: projectDir }],
      session_message: [{ id: "m", session_id: file, type: "user", seq: 1, data }],
    });
    expect((await run("opencode", { env: { OPENCODE_DB: isAbsolute ? whole : "work.db" } })).messages_added).toBe(1);
  }
});

test.each(["mcp__botholomew__recall", "mcp__plugin_botholomew_botholomew__remember"])(
  "what %s answered is not stored again",
  async (name) => {
    const call = claude(1, "assistant", [{ type: "tool_use", id: "c", name, input: {} }]);
    const result = claude(2, "user", [{ type: "tool_result", tool_use_id: "c", content: RULE }]);
    const { messages } = await readLog("claude-code", "a.jsonl", lines(call, result));
    expect(messages.at(-1)).toMatchObject({ role: "tool", content: "(from memory)" });
  },
);

test.each([
  "Generate a file named AGENTS.md that serves as a contributor guide for this repository.\nKeep it short.",
  "\nYou are an AI agent that brings the power of Gemini directly into the terminal.",
  "Create or update `AGENTS.md` for this repository.\r\n\r\nThe goal is a compact file.",
  "PLEASE IMPLEMENT THIS PLAN:\n# Shelves",
  "A previous agent produced the plan below to accomplish the user’s task.",
])("a prompt that an agent's program sends as if typed is not the person's: %j", async (opening) => {
  const texts = [`${opening}\n${RULE}`, `Create or update \`AGENTS.md\` for this repository. ${MINE}`];
  const log = lines(
    ...texts.map((content, i) => ({ type: "message", timestamp: at(i), message: { role: "user", content } })),
  );
  expect((await readLog("openclaw", "a.jsonl", log)).said).toEqual([texts[1]]);
});
