import { anthropicModel } from "@botholomew/dream";
import { runToolLoop } from "@botholomew/dream/tools";
import { afterEach, expect, test } from "@jest/globals";
import { FAKE_KEY, startMessagesServer } from "./messages-server.ts";

const servers = [];
afterEach(() => {
  for (const server of servers.splice(0)) server.close();
});

async function serve(script) {
  const server = await startMessagesServer(script);
  servers.push(server);
  return server;
}

const clock = {
  name: "clock",
  description: "Tells the time.",
  inputSchema: { type: "object", properties: {}, required: [] },
  readOnly: true,
  call: async () => ({ content: "noon", isError: false }),
};

function ask(server, { timeoutMs, ...options } = {}) {
  const model = anthropicModel({ apiKey: FAKE_KEY, baseUrl: server.url, timeoutMs });
  return runToolLoop({ model, system: "Be brief.", turns: [{ role: "user", text: "Hi" }], tools: [clock], ...options });
}

test("a reply streams in pieces, and signed thinking goes back with the tool's result", async () => {
  const server = await serve([
    { thinking: "I need the time.", calls: [{ name: "clock", input: {} }] },
    { text: "It is noon, on the dot." },
  ]);
  const pieces = [];
  const reply = await ask(server, { onEvent: (event) => void (event.type === "text" && pieces.push(event.text)) });
  expect(reply.text).toBe("It is noon, on the dot.");
  expect(pieces).toEqual(["It is noon, ", "on the dot."]);
  expect(server.requests[1].body.messages.slice(1)).toEqual([
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "I need the time.", signature: "signed_1" },
        { type: "tool_use", id: "toolu_1_0", name: "clock", input: {} },
      ],
    },
    {
      role: "user",
      content: [
        {
          type: "tool_result",
          tool_use_id: "toolu_1_0",
          content: "noon",
          is_error: false,
          cache_control: { type: "ephemeral" },
        },
      ],
    },
  ]);
});

test("a call to a tool that does not exist is answered, not fatal", async () => {
  const server = await serve([{ calls: [{ name: "shell", input: {} }] }, { text: "Sorry." }]);
  await ask(server);
  expect(server.requests[1].body.messages[2].content[0]).toMatchObject({ is_error: true });
});

test("credentials, headers and addresses in the environment are not used", async () => {
  const [server, other] = [await serve([{ text: "Hello." }]), await serve([])];
  const stray = {
    ANTHROPIC_BASE_URL: other.url,
    ANTHROPIC_API_KEY: "stray-key",
    ANTHROPIC_AUTH_TOKEN: "stray-token",
    ANTHROPIC_CUSTOM_HEADERS: "Authorization: Bearer stray-header\nx-api-key: stray-override",
  };
  const before = { ...process.env };
  Object.assign(process.env, stray);
  await ask(server).finally(() => {
    for (const name of Object.keys(stray)) delete process.env[name];
    Object.assign(process.env, before);
  });
  expect(server.requests[0].headers).toMatchObject({ "x-api-key": FAKE_KEY, "anthropic-version": expect.any(String) });
  expect(JSON.stringify(server.requests[0].headers)).not.toContain("stray");
  expect(other.requests).toEqual([]);
});

test("a redirect does not carry the key to another server", async () => {
  const other = await serve([{ text: "Hello." }]);
  const server = await serve([{ status: 307, headers: { location: `${other.url}/v1/messages` } }]);
  await expect(ask(server)).rejects.toMatchObject({ code: "api_error" });
  expect(other.requests).toEqual([]);
});

test("a passing overload is retried", async () => {
  const server = await serve([{ status: 529, type: "overloaded_error" }, { text: "Hello." }]);
  expect((await ask(server)).text).toBe("Hello.");
});

test("a server that is not listening is named", async () => {
  const server = await serve([]);
  server.close();
  await expect(ask(server)).rejects.toMatchObject({
    code: "unreachable",
    message: expect.stringContaining("ECONNREFUSED"),
  });
});

test("an abort stops a reply part way, and what it used is still counted", async () => {
  const server = await serve([{ text: "Once upon a time", hang: "during" }]);
  const stop = new AbortController();
  const used = [];
  const asking = ask(server, { signal: stop.signal, onEvent: () => stop.abort(), onTokens: (t) => used.push(t) });
  await expect(asking).rejects.toMatchObject({ name: "AbortError" });
  expect(used).toMatchObject([{ input_tokens: 1000 }]);
});

test.each([
  [{ apiKey: " " }, "bad_key"],
  [{ apiKey: FAKE_KEY, baseUrl: "localhost:1234" }, "invalid_base_url"],
])("%j is refused before any request", (options, code) => {
  expect(() => anthropicModel(options)).toThrow(expect.objectContaining({ code }));
});

test.each([
  ["claude-sonnet-5-6", 10_000, 0.02 + 0.01 + 0.001 + 0.025],
  ["claude-haiku-4-5-20251001", 10_000, 0.01 + 0.005 + 0.001 + 0.0125],
  ["claude-haiku-5-5", 200_000, 0.1 + 0.0025 + 0.0005 + 0.00625],
])("%s is priced by kind of token, at %d tokens in", (model, input_tokens, dollars) => {
  const tokens = { input_tokens, output_tokens: 1000, cache_read_tokens: 10_000, cache_write_tokens: 10_000 };
  expect(anthropicModel({ apiKey: FAKE_KEY, model }).cost(tokens)).toBeCloseTo(dollars, 8);
});
