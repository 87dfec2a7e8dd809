import { anthropicModel, approveDream, dream, modelEngine, readStatus } from "@botholomew/dream";
import { scriptedModel } from "@botholomew/dream/testing";
import { afterEach, describe, expect, test } from "@jest/globals";
import { FAKE_KEY, startMessagesServer } from "./messages-server.ts";
import { BELIEFS, FAKE_TOKEN, PNPM, pnpmFact, projectWith, storedFacts } from "./talk.ts";

const DONE = { text: "Done." };
const NOTHING = { text: "Nothing to keep." };
const LOOKING = { calls: [{ name: "list_threads", input: {} }] };
const write = (input) => ({ name: "membot_write", input });
const lastResults = ({ body }) => body.messages.at(-1).content;
const totalTokens = (usage) =>
  usage.input_tokens + usage.output_tokens + usage.cache_read_tokens + usage.cache_write_tokens;

const servers = [];
afterEach(() => {
  for (const server of servers.splice(0)) server.close();
});

async function dreamAgainst(project, script, { model, timeoutMs, dryRun, review, since, ...limits } = {}) {
  const server = await startMessagesServer(script);
  servers.push(server);
  const claude = anthropicModel({ apiKey: FAKE_KEY, baseUrl: server.url, model, timeoutMs });
  const report = await dream(project, { engine: modelEngine({ model: claude, ...limits }), dryRun, review, since });
  return { report, requests: server.requests };
}

/** Two threads, each too large to share a batch with the other. */
function twoBatches() {
  const filler = Array.from({ length: 25 }, (_, index) => `${index} ${"and so on ".repeat(300)}`);
  return projectWith([PNPM, ...filler], ["The second thread.", ...filler]);
}

test("a full dream stores a fact, edits a prompt, and reports what it cost", async () => {
  const { project, ids } = await projectWith([PNPM]);
  const { evidence, logical_path } = pnpmFact(ids[0]);
  const patches = [{ start_line: 8, end_line: 0, content: "- Use pnpm." }];
  const { report, requests } = await dreamAgainst(project, [
    {
      calls: [
        write(pnpmFact(ids[0])),
        { name: "prompt_edit", input: { name: "beliefs", patches, reason: "A standing rule", logical_path, evidence } },
      ],
      usage: { input_tokens: 10, cache_creation_input_tokens: 4000, output_tokens: 200 },
    },
    { ...DONE, usage: { input_tokens: 300, cache_read_input_tokens: 4000, output_tokens: 5 } },
  ]);
  expect(report).toMatchObject({ status: "applied", engine: "anthropic", rejected: [] });
  expect(report.usage).toEqual({
    model: "claude-sonnet-5-6",
    requests: 2,
    input_tokens: 310,
    output_tokens: 205,
    cache_read_tokens: 4000,
    cache_write_tokens: 4000,
    cost_usd: expect.closeTo(0.00062 + 0.00205 + 0.0004 + 0.01, 8),
  });
  expect(await storedFacts(project)).toEqual(["Use pnpm, never npm."]);
  expect((await project.prompts.read("beliefs")).text).toBe(`${BELIEFS}- Use pnpm.\n`);
  expect(requests[0].body.messages[0].content[0].text).toContain(PNPM);
  expect(requests[0].body.system[0].cache_control).toEqual({ type: "ephemeral" });
});

test("nothing new means no request", async () => {
  const { project } = await projectWith([PNPM]);
  await dreamAgainst(project, [NOTHING]);
  const { report, requests } = await dreamAgainst(project, [NOTHING]);
  expect([report.status, requests]).toEqual(["nothing_new", []]);
});

test("the model hears why an item was refused, and corrects it", async () => {
  const { project, ids } = await projectWith([PNPM]);
  const { report, requests } = await dreamAgainst(project, [
    { calls: [write(pnpmFact(ids[0], "always prefer pnpm")), write({ logical_path: 7 })] },
    { calls: [write(pnpmFact(ids[0]))] },
    DONE,
  ]);
  expect(lastResults(requests[1])).toMatchObject([
    { is_error: true, content: expect.stringContaining("quote_not_found") },
    { is_error: true, content: expect.stringContaining("logical_path must be string") },
  ]);
  expect(lastResults(requests[2])).toMatchObject([{ is_error: false }]);
  expect(report).toMatchObject({ status: "applied", rejected: [], stored: [{ content: "Use pnpm, never npm." }] });
});

test("an item that is never corrected is reported as rejected", async () => {
  const { project, ids } = await projectWith([{ role: "tool", kind: "tool_result", content: PNPM }]);
  const { report } = await dreamAgainst(project, [{ calls: [write(pnpmFact(ids[0]))] }, DONE]);
  expect(report).toMatchObject({ stored: [], rejected: [{ reason: "untrusted_origin" }] });
});

test("in a dry run the writing tools write nothing", async () => {
  const { project, ids } = await projectWith([PNPM]);
  const { report } = await dreamAgainst(project, [{ calls: [write(pnpmFact(ids[0]))] }, DONE], { dryRun: true });
  expect(report.stored).toHaveLength(1);
  expect(await project.knowledge.list()).toEqual([]);
});

test("no secret is sent, in the digest or through a tool", async () => {
  const { project, ids } = await projectWith([`Push with ${FAKE_TOKEN} please`]);
  await project.knowledge.write({ logical_path: "facts/ci.md", content: `CI pushes with ${FAKE_TOKEN}` });
  const calls = [
    { name: "view_thread", input: { id: ids[0] } },
    { name: "search_threads", input: { pattern: "push" } },
    { name: "membot_read", input: { logical_path: "facts/ci.md" } },
  ];
  const { requests } = await dreamAgainst(project, [{ calls }, DONE]);
  for (const result of lastResults(requests[1])) expect(result.content).toContain("[REDACTED]");
  expect(JSON.stringify(requests)).not.toContain(FAKE_TOKEN.slice(4));
});

describe("a failure is named, stores nothing and leaves the batch unread", () => {
  test.each([
    ["bad_key", { status: 401, type: "authentication_error" }],
    ["no_credit", { status: 402, type: "billing_error" }],
    ["no_credit", { status: 400, type: "invalid_request_error", message: "Your credit balance is too low." }],
    ["rate_limited", { status: 429, type: "rate_limit_error" }],
    ["overloaded", { status: 529, type: "overloaded_error" }],
    ["overloaded", { text: "Let me", streamError: "overloaded_error" }],
    ["timeout", { hang: "before" }],
    ["timeout", { text: "Let me", hang: "during" }],
    ["reply_cut_off", { text: "Let me", stop: "max_tokens" }],
    ["reply_cut_off", { text: "Let me", drop: true }],
    ["refusal", { text: "No", stop: "refusal" }],
    ["unknown_model", { status: 404, type: "not_found_error", message: "model: claude-sonnet-5-6" }],
    ["request_too_large", { status: 400, type: "invalid_request_error", message: "prompt is too long" }],
    ["request_too_large", { text: "Let me", stop: "model_context_window_exceeded" }],
    ["bad_reply", { ...LOOKING, stop: "schema_enforcement_failed" }],
    ["api_error", { status: 500, type: "api_error" }],
  ])("%s: %j", async (code, failure) => {
    const { project, ids } = await projectWith([PNPM]);
    const script = (body) => (body.messages.length === 1 ? { calls: [write(pnpmFact(ids[0]))] } : failure);
    const { report } = await dreamAgainst(project, script, { timeoutMs: failure.hang ? 1000 : undefined });
    expect(report).toMatchObject({ status: "failed", error: { code }, stored: [] });
    expect(await storedFacts(project)).toEqual([]);
    expect((await readStatus(project)).unread.messages).toBe(1);
  });

  test("an empty reply is no success", async () => {
    const { project } = await projectWith([PNPM]);
    expect((await dreamAgainst(project, [{}])).report).toMatchObject({ error: { code: "bad_reply" } });
  });

  test("a batch finished before the failure is kept", async () => {
    const { project, ids } = await twoBatches();
    const script = [{ calls: [write(pnpmFact(ids[0]))] }, DONE, { status: 402, type: "billing_error" }];
    const { report } = await dreamAgainst(project, script);
    expect(report).toMatchObject({ status: "failed", error: { code: "no_credit" }, owed: { threads: 1 } });
    expect(await storedFacts(project)).toEqual(["Use pnpm, never npm."]);
  });
});

describe("limits", () => {
  /** Charges for what was sent, and answers at the greatest length allowed. */
  const spendthrift = (body) => ({
    ...LOOKING,
    usage: {
      input_tokens: 0,
      cache_creation_input_tokens: Math.ceil(JSON.stringify(body).length / 3),
      output_tokens: body.max_tokens,
    },
  });

  test("a model that never stops calling tools is stopped, by default, after 40 turns", async () => {
    const { project } = await projectWith([PNPM]);
    const { report, requests } = await dreamAgainst(project, () => LOOKING);
    expect(requests).toHaveLength(40);
    expect(report).toMatchObject({ status: "failed", error: { code: "limit_reached" }, owed: { messages: 1 } });
    expect(report.error.message).toContain("dream_max_turns");
  });

  test.each([0.05, 0.3, 1])("a dream never costs more than a limit of $%d", async (maxCostUsd) => {
    const { report } = await dreamAgainst((await projectWith([PNPM])).project, spendthrift, { maxCostUsd });
    expect(report.error.message).toContain("dream_max_cost_usd");
    expect(report.usage.cost_usd).toBeGreaterThan(maxCostUsd / 2);
    expect(report.usage.cost_usd).toBeLessThanOrEqual(maxCostUsd);
  });

  test("a model with no known price says so, and the token limit holds", async () => {
    const { project } = await projectWith([PNPM]);
    const { report } = await dreamAgainst(project, spendthrift, { model: "llama-local", maxTokens: 60_000 });
    expect(report.warnings).toEqual([expect.stringContaining("no known price")]);
    expect(report.error.message).toContain("dream_max_tokens");
    expect(report.usage.cost_usd).toBeNull();
    expect(totalTokens(report.usage)).toBeLessThanOrEqual(60_000);
  });

  test("the token limit holds against a server that reports no usage", async () => {
    const silent = () => ({ ...LOOKING, usage: { input_tokens: 0, output_tokens: 0 } });
    const { report } = await dreamAgainst((await projectWith([PNPM])).project, silent, { maxTokens: 30_000 });
    expect(report.error.message).toContain("dream_max_tokens");
  });

  test("a request that could not be afforded is never sent", async () => {
    const { report, requests } = await dreamAgainst((await projectWith([PNPM])).project, [NOTHING], {
      maxCostUsd: 0.001,
    });
    expect([report.error.code, requests]).toEqual(["limit_reached", []]);
  });

  test("a reply cut off by what the limit left is blamed on the limit", async () => {
    const script = (body) => ({ text: "Let me", stop: "max_tokens", usage: { output_tokens: body.max_tokens } });
    const { report } = await dreamAgainst((await projectWith([PNPM])).project, script, { maxCostUsd: 0.05 });
    expect(report.error.code).toBe("limit_reached");
  });

  test("what did not fit is owed, and the next dream takes just that", async () => {
    const { project, ids } = await twoBatches();
    const first = await dreamAgainst(project, [{ calls: [write(pnpmFact(ids[0]))] }, DONE], { maxTurns: 2 });
    expect(first.report).toMatchObject({ status: "partial", owed: { threads: 1, messages: 26 } });
    const second = await dreamAgainst(project, [NOTHING]);
    expect(second.report).toMatchObject({ status: "applied", reviewed: { messages: 26 }, owed: { messages: 0 } });
    const material = second.requests[0].body.messages[0].content[0].text;
    expect(material).toContain("preferences/package-manager.md");
    expect(material).not.toContain(PNPM);
    expect(second.requests[0].body.system).toEqual(first.requests[0].body.system);
  });
});

test("the scripted model logs its requests, and throws when it runs out", async () => {
  const model = scriptedModel([LOOKING]);
  const report = await dream((await projectWith([PNPM])).project, { engine: modelEngine({ model }) });
  expect(report.error.message).toContain("reply 2 was asked for");
  expect(model.requests.map(({ turns }) => turns.length)).toEqual([1, 3]);
});

describe("approving a partial plan", () => {
  const holdFirst = async (project, ids, more) =>
    (await dreamAgainst(project, [{ calls: [write(pnpmFact(ids[0]))] }, DONE], { maxTurns: 2, review: true, ...more }))
      .report;

  test("does not have what a later dream read paid for again", async () => {
    const { project, ids } = await twoBatches();
    const { id } = await holdFirst(project, ids);
    expect((await dreamAgainst(project, [NOTHING], { review: true })).requests).toHaveLength(1);
    await approveDream(project, id);
    expect((await readStatus(project)).owed.messages).toBe(0);
    expect((await dreamAgainst(project, [NOTHING])).requests).toEqual([]);
  });

  test("leaves due what it was asked to read again, and did not reach", async () => {
    const { project, ids } = await twoBatches();
    await dreamAgainst(project, () => NOTHING);
    const { id } = await holdFirst(project, ids, { since: new Date(0) });
    await dreamAgainst(project, [NOTHING]);
    await approveDream(project, id);
    expect((await readStatus(project)).owed.messages).toBe(26);
  });
});
