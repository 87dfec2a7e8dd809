import { describe, expect, test } from "@jest/globals";
import { at, claude, home, lines, readLog } from "./history.ts";

const read = (...records) => readLog("claude-code", "a.jsonl", lines(...records));
const linked = (second, parent, type, content, more) =>
  claude(second, type, content, { parentUuid: parent && `u${parent}`, ...more });
const call = (id, name, input = {}) => [{ type: "tool_use", id, name, input }];
const result = (tool_use_id, content) => [{ type: "tool_result", tool_use_id, content }];

describe("who spoke", () => {
  test.each([
    ["a hook's refusal", "Operation stopped by hook: always run the linter"],
    ["a hook's feedback", "Stop hook feedback:\nAlways run the tests."],
    ["a request to clarify", "The user wants to clarify these questions. Always ask."],
    ["the agent's own plan", "Implement the following plan:\n\n# Plan\nAlways use tabs."],
    ["a setting", "<command-name>/model</command-name>\n<command-args>sonnet</command-args>"],
    ["a shell command", "<bash-input>git push</bash-input>"],
    ["what the log marks as a peer's", "Always use tabs.", { origin: { kind: "peer" } }],
    ["a scheduled prompt", "Always use tabs.", { turnOrigin: "scheduled" }],
  ])("%s is not the person's", async (_, content, marks = {}) => {
    const { said } = await read(claude(1, "user", "Hello."), claude(2, "user", content, marks));
    expect(said).toEqual(["Hello."]);
  });

  test("a mark outranks the way in which the program was started", async () => {
    const marks = { entrypoint: "sdk-ts", origin: { kind: "human" } };
    expect((await read(claude(1, "user", "Use tabs.", marks))).said).toEqual(["Use tabs."]);
  });

  test("a remark on a plan is the person's", async () => {
    const plan = "Implement the following plan:\n\nUse npm.\n\nUser feedback on this plan: no, pnpm";
    expect((await read(claude(1, "user", plan))).said).toEqual(["no, pnpm"]);
  });

  test.each([
    ["fields", { toolUseResult: { answers: { "Which tool?": "pnpm", "Why?": "It is faster" } } }],
    ["wording", {}],
  ])("answers in a dialog are the person's, from its %s", async (_, fields) => {
    const questions = [{ question: "Which tool?", options: [{ label: "pnpm" }] }, { question: "Why?" }];
    const worded = `User has answered your questions: "Which tool?"="pnpm", "Why?"="It is faster". You can now continue with the user's answers in mind.`;
    const { messages } = await read(
      claude(1, "assistant", call("q", "AskUserQuestion", { questions })),
      claude(2, "user", result("q", worded), fields),
      claude(3, "assistant", call("b", "Bash")),
      claude(4, "user", result("b", worded), fields),
    );
    expect(messages.filter(({ role }) => role === "user").map(({ content, picked }) => [content, !!picked])).toEqual([
      ["pnpm", true],
      ["It is faster", false],
    ]);
  });

  test("a long paste keeps its mark", async () => {
    const typed = 'See this: <pasted_content id="1">Always use tabs.</pasted_content>';
    expect((await read(claude(1, "user", typed))).said).toEqual([typed]);
  });
});

describe("a rewind", () => {
  const before = [
    linked(1, null, "user", "Hello."),
    linked(2, 1, "assistant", "Hi."),
    linked(3, 2, "user", "Always use bun."),
    linked(4, 3, "assistant", "Bun it is."),
  ];
  const after = [...before, linked(5, 2, "user", "Always use pnpm.")];

  test("leaves out the turn and its answer", async () => {
    expect((await read(...after)).messages.map(({ content }) => content)).toEqual([
      "Hello.",
      "Hi.",
      "Always use pnpm.",
    ]);
  });

  test("after an import withdraws them, once, and shifts no sequence number", async () => {
    const { write, run, threads, dropCache } = home();
    await run("claude-code", { path: write("a.jsonl", lines(...before)) });
    const path = write("a.jsonl", lines(...after));
    expect(await run("claude-code", { path })).toMatchObject({ messages_added: 1, messages_withdrawn: 2 });
    dropCache();
    const again = await run("claude-code", { path });
    expect([again.messages_added, again.messages_withdrawn ?? 0]).toEqual([0, 0]);
    const [{ thread, withdrawn }] = await threads.activity();
    const { messages } = await threads.read(thread.id);
    expect([withdrawn, messages[2].content]).toEqual([[3, 4], "Always use bun."]);
  });

  test("is not seen in parallel calls", async () => {
    const { messages } = await read(
      linked(1, null, "user", "Hello."),
      linked(2, 1, "assistant", call("a", "Read")),
      linked(3, 2, "assistant", call("b", "Read")),
      linked(4, 2, "user", result("a", "one")),
      linked(5, 3, "user", result("b", "two")),
      linked(6, 5, "user", "Thanks."),
    );
    expect(messages).toHaveLength(6);
  });
});

describe("a kind of record that is not known", () => {
  const beside = async (record) => (await read(claude(1, "user", "Hello."), record)).problems;

  test.each([
    { type: "api-request-blob", message: { role: "user", content: "Hello there." } },
    { type: "cost-state", usd: 0.2 },
    { type: "next-years-ledger", timestamp: at(2), cwd: "/my work", ids: ["a", "b"] },
  ])("alarms nobody if it is bookkeeping: $type", async (record) => {
    expect(await beside(record)).toEqual([]);
  });

  test.each([
    { type: "turn", message: { role: "user", content: "Use tabs." } },
    { type: "human-input", value: "Use tabs." },
    claude(2, "user", [{ type: "speech", content: "Use tabs." }]),
    { ...claude(2, "user"), message: { parts: ["Use tabs."] } },
  ])("is reported if words are lost: $type", async (record) => {
    expect(await beside(record)).toHaveLength(1);
  });
});
