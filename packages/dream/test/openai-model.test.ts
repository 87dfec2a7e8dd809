import { anthropicModel, dream, modelEngine, openaiModel, readStatus } from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import { startChatServer } from "./chat-server.ts";
import { FAKE_KEY, startMessagesServer } from "./messages-server.ts";
import { PNPM, pnpmFact, projectWith, storedFacts } from "./talk.ts";

const DONE = { text: "Done." };
const answer = (...facts) => ({ text: JSON.stringify({ facts }) });
const misquoted = (fact) => ({ ...fact, evidence: [{ ...fact.evidence[0], quote: "words that nobody said" }] });

/** `script` is given a sound fact for the first conversation. */
async function dreamWith(script, options = {}, conversations = [[PNPM]]) {
  const { project, ids } = await projectWith(...conversations);
  const { url, requests } = await startChatServer(script(pnpmFact(ids[0])));
  const engine = modelEngine({ model: openaiModel({ baseUrl: url, model: "small", ...options }) });
  const report = await dream(project, { engine });
  return { report, requests, facts: await storedFacts(project), unread: (await readStatus(project)).unread.messages };
}

test("it dreams through the tools, and sends no key that it was not given", async () => {
  const { report, requests, facts } = await dreamWith((input) => [{ calls: [{ name: "membot_write", input }] }, DONE]);
  expect(facts).toEqual(["Use pnpm, never npm."]);
  expect(report).toMatchObject({ engine: "openai", usage: { requests: 2, input_tokens: 2000, cost_usd: null } });
  expect([requests[0].url, requests[0].headers.authorization]).toEqual(["/v1/chat/completions", undefined]);
  expect(requests[1].body.messages.at(-1)).toMatchObject({ role: "tool", tool_call_id: "call_1_0" });
});

test("a model without tools answers a brief, and gets one short chance to correct an item", async () => {
  const { report, requests, facts } = await dreamWith(
    (fact) => [answer(misquoted(fact), misquoted({ ...fact, logical_path: "b.md", content: "B." })), answer(fact)],
    { supportsTools: false, apiKey: FAKE_KEY },
    [[PNPM], ["Another conversation."]],
  );
  expect([facts, report.rejected.map(({ target }) => target)]).toEqual([["Use pnpm, never npm."], ["b.md"]]);
  expect(requests.map(({ body }) => body.tools)).toEqual([undefined, undefined]);
  expect(requests[1].headers.authorization).toBe(`Bearer ${FAKE_KEY}`);
  expect(requests[1].body.messages[1].content).toMatch(/quote_not_found.*never npm/s);
  expect(requests[1].body.messages[1].content).not.toContain("Another conversation");
});

test("an item that is corrected into a suggestion waits", async () => {
  const script = (fact) => [
    answer(misquoted(fact)),
    { text: JSON.stringify({ suggestions: [{ ...fact, score: 0.5 }] }) },
  ];
  const { report, facts } = await dreamWith(script, { supportsTools: false });
  expect([report.suggested.added, facts]).toEqual([1, []]);
});

test("a correction that fails does not cost the sound items", async () => {
  const script = (fact) => [answer(fact, misquoted({ ...fact, logical_path: "b.md" }))];
  const { report, facts } = await dreamWith(script, { supportsTools: false });
  expect([report.status, facts.length]).toEqual(["applied", 1]);
  expect(report.warnings.join()).toContain("were not corrected");
});

test.each([6000, 16_000])("every request fits a context of %i tokens, and every message is read", async (tokens) => {
  const conversations = Array.from({ length: 12 }, (_, n) => [`Talk ${n}. ${"这是一个 long request. ".repeat(100)}`]);
  const { requests, unread } = await dreamWith(() => () => answer(), { maxInputTokens: tokens }, conversations);
  expect([unread, requests.length > 1]).toEqual([0, true]);
  for (const { body } of requests) expect(Buffer.byteLength(JSON.stringify(body)) / 3).toBeLessThan(tokens);
});

test.each([
  [5002, "request_too_large", 6],
  [12_000, undefined, 0],
])("a server that counts %i tokens in a long brief gives %s", async (prompt_tokens, code, left) => {
  const talks = Array.from({ length: 6 }, (_, n) => [
    `Talk ${n}. ${"The kiln is in bay two, by the door. ".repeat(130)}`,
  ]);
  const script = () => () => ({ ...answer(), usage: { prompt_tokens } });
  const { report, unread } = await dreamWith(script, { supportsTools: false }, talks);
  expect([report.error?.code, unread]).toEqual([code, left]);
});

test("a proposal given as text, by a model that has tools, is taken", async () => {
  expect((await dreamWith((fact) => [answer(fact)])).facts).toEqual(["Use pnpm, never npm."]);
});

test.each([
  "Nothing to keep.",
  "I saved nothing, since nothing here lasts.",
  "I found no new, lasting facts in these conversations.",
  "I didn't find anything worth keeping.",
  "That preference is already stored.",
  "I couldn't find anything worth keeping.",
  "Nothing to keep. The user could not build the app, and the error was a missing file.",
  "I reviewed the transcripts and found nothing.",
])("a model that stages nothing has answered if it says: %s", async (text) => {
  const { report, unread } = await dreamWith(() => [{ text }]);
  expect([report.status, unread]).toEqual(["applied", 0]);
});

test.each([
  ["no_proposal", { text: "All done!" }],
  ["no_proposal", { text: "Review complete. There is nothing left to do." }],
  ["no_proposal", { text: "I saved your preferences, and none were refused." }],
  ["no_proposal", { text: "I will remember that." }],
  ["no_proposal", { text: "Done, I saved your preference. Let me know if you need anything else." }],
  ["no_proposal", { text: "Entendido, usaré pnpm." }],
  ["no_proposal", { text: '<tool_call>{"name": "membot_write", "arguments": {}}</tool_call>' }],
  ["no_proposal", { text: "I would keep these:\n- Use pnpm." }],
  ["no_proposal", { text: "Sorry, I cannot help with that." }],
  ["no_proposal", { text: "I could not read the transcripts, so nothing was reviewed." }],
  ["no_proposal", { text: "I'm unable to access the conversations. Nothing to keep." }],
  ["no_proposal", { text: "The transcript appears to be empty, so there is nothing to store." }],
  ["no_proposal", { text: "No conversations were provided, so I have no facts to save." }],
  ["no_proposal", { text: "I don't see any transcripts. Please paste them, or I can keep nothing." }],
  ["no_proposal", { text: "Something broke, and nothing happened." }],
  ["no_proposal", { text: 'I couldn\'t open the threads. {"facts": []}' }],
  ["invalid_proposal", { text: '{"facts": [{"logical_path": ' }],
  ["invalid_proposal", { text: '{"name": "membot_write", "parameters": {}}' }],
  ["reply_cut_off", { text: "Noth", finish: "length" }],
  ["reply_cut_off", { text: "Noth", finish: null }],
  ["refusal", { finish: "content_filter" }],
  ["timeout", { text: "Noth", hang: true }],
  ["request_too_large", { ...DONE, usage: { prompt_tokens: 2048 } }],
  ["request_too_large", { status: 400, error: { type: "exceed_context_size_error", message: "too long" } }],
  ["no_tools", { status: 400, error: { message: "small does not support tools" } }],
  ["bad_key", { status: 401 }],
  ["unknown_model", { status: 404 }],
  ["rate_limited", { status: 429, headers: { "retry-after": "3600" } }],
])("%s, after one request and with nothing marked as read, for %j", async (code, reply) => {
  const { report, requests, unread } = await dreamWith(() => [reply], { timeoutMs: reply.hang ? 1000 : undefined });
  expect([report.error?.code, requests.length, unread]).toEqual([code, 1, 1]);
});

test.each([
  [{ "retry-after-ms": "", "retry-after": "3600" }],
  [{ "retry-after-ms": "", "retry-after": "Fri, 01 Jan 2100 00:00:00 GMT" }],
  [{ "retry-after-ms": "600000" }],
])("Anthropic's SDK does not wait for %j either, and sends the workspace", async (headers) => {
  const { project } = await projectWith([PNPM]);
  const { url, requests } = await startMessagesServer([{ status: 429, type: "rate_limit_error", headers }]);
  const model = anthropicModel({ apiKey: FAKE_KEY, baseUrl: url, workspaceId: "wrkspc_1" });
  const { error } = await dream(project, { engine: modelEngine({ model }) });
  expect(error).toMatchObject({ code: "rate_limited", message: expect.stringContaining("asked for a wait") });
  expect(error.hint).toBe(`Try again in ${/wait of (\d+ min)/.exec(error.message)[1]}.`);
  expect(requests.map((request) => request.headers["anthropic-workspace-id"])).toEqual(["wrkspc_1"]);
});
