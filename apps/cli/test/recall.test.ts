import { expect, test } from "@jest/globals";
import { repository } from "./repository.ts";

const TURNS = [
  "Webhook deliveries to partners fail now and then. Add retries.",
  "I'll retry every failed delivery five times.",
  "No, only 502 and 503. After a 429, honour Retry-After.",
  "Understood: deliveries are retried on 502 and 503, and on 429 after Retry-After.",
];

test("after an import and a dream, recall and the prompt hook have the passage, but not for its own conversation", async () => {
  const { hook, write, json, root } = repository();
  await json(["init"]);
  expect(await json(["recall"])).toEqual([]);
  const records = TURNS.map((content, turn) => {
    const role = turn % 2 ? "assistant" : "user";
    const timestamp = new Date(Date.now() - 60_000 + turn).toISOString();
    return { type: role, uuid: `${turn}`, gitBranch: "retries", timestamp, message: { role, content } };
  });
  write("../first.jsonl", records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  await json(["thread", "import", "claude-code", `${root}/first.jsonl`]);
  await json(["dream", "--engine", "local"]);

  const prompt = "A partner says that our webhook deliveries retry too soon after a 429.";
  const ask = (session_id) => hook("UserPromptSubmit", { prompt, session_id });
  expect(await ask("first")).not.toContain("Agent:");
  expect(await ask("second")).toContain(`Agent: ${TURNS[3]}`);
  expect(await ask("second")).toBe("");
  expect(await json(["recall", "what", "did we decide about webhook retries?"])).toEqual([
    {
      thread_id: expect.any(String),
      sequence: 1,
      created_at: records[0].timestamp,
      text: expect.stringContaining("502"),
    },
  ]);
  expect(await json(["recall", ..."webhook retries what did we decide".split(" ")])).toHaveLength(1);
  expect((await json(["recall"]))[0].text).toMatch(/^Branch: retries\nUser, first: Webhook/);
  expect(await json(["recall", "where are the office keys kept?"])).toEqual([]);
});
