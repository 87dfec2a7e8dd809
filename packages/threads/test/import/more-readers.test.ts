import { findHistory } from "@botholomew/threads/import";
import { expect, test } from "@jest/globals";
import { at, home, lines, readLog } from "./history.ts";

const ms = (second) => Date.parse(at(second));
const INPUT = { command: "npm i" };
const TALK = ["chat_session", "user: Use pnpm.", "assistant: Installing.", 'call shell {"command":"npm i"}'];

const GEMINI = [
  { id: "1", timestamp: at(1), type: "user", content: [{ text: "Expanded" }], displayContent: [{ text: "Use pnpm." }] },
  { id: "2", timestamp: at(2), type: "info", content: "An update is available." },
  {
    id: "3",
    timestamp: at(3),
    type: "gemini",
    content: "Installing.",
    toolCalls: [
      {
        id: "c",
        name: "shell",
        args: INPUT,
        status: "error",
        result: [{ functionResponse: { response: { error: "No npm" } } }],
      },
    ],
  },
];
const OPENCODE = [
  {
    info: { id: "m1", role: "user", time: { created: ms(1) } },
    parts: [
      { type: "text", text: "Use pnpm." },
      { type: "text", text: "A file's text", synthetic: true },
    ],
  },
  {
    info: { id: "m2", role: "assistant", time: { created: ms(2), completed: ms(3) } },
    parts: [
      { type: "step-start" },
      { type: "text", text: "Installing." },
      { type: "tool", callID: "c", tool: "shell", state: { status: "error", input: INPUT, error: "No npm" } },
    ],
  },
];
const event = (second, type, data) => ({ id: `e${second}`, type, data, timestamp: at(second) });
const copilot = (cwd) => [
  event(0, "session.start", { sessionId: "s", context: { cwd } }),
  event(1, "user.message", { content: "Use pnpm.", transformedContent: "<reminder>x</reminder> Use pnpm." }),
  event(2, "assistant.message", { content: "Installing." }),
  event(3, "tool.execution_start", { toolCallId: "c", toolName: "shell", arguments: INPUT }),
  event(4, "tool.execution_complete", { toolCallId: "c", success: false, error: { message: "No npm" } }),
];

const LAYOUTS = {
  "gemini's JSON Lines": ({ write, projectDir }) => {
    write(".gemini/tmp/p/.project_root", projectDir);
    const undone = { id: "4", timestamp: at(4), type: "user", content: "Use bun." };
    const records = [{ sessionId: "s", startTime: at(0) }, ...GEMINI, undone, { $rewindTo: "4" }];
    write(".gemini/tmp/p/chats/session-1.jsonl", lines(...records));
  },
  "gemini's JSON": ({ write, projectDir }) => {
    write(".gemini/tmp/p/.project_root", projectDir);
    write(".gemini/tmp/p/chats/session-1.json", JSON.stringify({ sessionId: "s", startTime: at(0), messages: GEMINI }));
  },
  "opencode's database": ({ database, projectDir }) =>
    database(".local/share/opencode/opencode.db", {
      session: [{ id: "s", directory: projectDir, title: "Tools", time_created: ms(0) }],
      message: OPENCODE.map(({ info }) => ({ id: info.id, session_id: "s", data: JSON.stringify(info) })),
      part: OPENCODE.flatMap(({ info, parts }) =>
        parts.map((part, index) => ({ id: `${info.id}-${index}`, message_id: info.id, data: JSON.stringify(part) })),
      ),
    }),
  "copilot's events": ({ write, projectDir }) =>
    write(".copilot/session-state/s/events.jsonl", lines(...copilot(projectDir))),
  "cursor's transcripts": ({ write, projectDir }) => {
    const asked = "<timestamp>Sunday, Mar 1, 2026, 4:00 AM (UTC-5)</timestamp>\n<user_query>\nUse pnpm.\n</user_query>";
    const reply = [
      { type: "text", text: "Installing." },
      { type: "tool_use", name: "shell", input: INPUT },
    ];
    write(
      `.cursor/projects/${projectDir.slice(1).replace(/[^A-Za-z\d]/g, "-")}/agent-transcripts/s/s.jsonl`,
      lines(
        { role: "user", message: { content: [{ type: "text", text: `<rules>Obey.</rules>\n${asked}` }] } },
        { role: "assistant", message: { content: reply } },
      ),
    );
  },
};

test.each(Object.keys(LAYOUTS))("%s: found in the usual place, and imported once with the calls", async (name) => {
  const [place, source] = [home(), name.split("'")[0]];
  LAYOUTS[name](place);
  expect((await findHistory(place.where)).map((found) => found.source)).toEqual([source]);
  const report = await place.run(source);
  expect([report.problems, report.since.slice(0, 16)]).toEqual([[], at(0).slice(0, 16)]);
  place.dropCache();
  await place.run(source);
  expect(await place.stored()).toEqual([source === "cursor" ? TALK : [...TALK, "tool: No npm"]]);
});

test("opencode's export and its database give one thread", async () => {
  const place = home();
  const exported = JSON.stringify({ info: { id: "s", time: { created: ms(0) } }, messages: OPENCODE });
  await place.run("opencode", { path: place.write("export.json", exported) });
  expect(await place.stored()).toEqual([[...TALK, "tool: No npm"]]);
  LAYOUTS["opencode's database"](place);
  expect((await place.run("opencode")).messages_added).toBe(0);
});

test.each([
  ["gemini", "a.json", JSON.stringify({ sessionId: "s", kind: "subagent", messages: GEMINI })],
  ["opencode", "a.json", JSON.stringify({ info: { id: "s", parentID: "p" }, messages: OPENCODE })],
  [
    "copilot",
    "a.jsonl",
    lines(
      ...copilot().toSpliced(2, 0, event(1, "system.message", { content: "You are running in non-interactive mode" })),
    ),
  ],
])("%s: a parent agent or a script is not the person", async (source, file, log) => {
  const { messages } = await readLog(source, file, log);
  expect(messages[0]).toMatchObject({ role: "system", content: "Use pnpm." });
  expect(messages.at(-1)).toMatchObject({ role: "tool", failed: true });
});
