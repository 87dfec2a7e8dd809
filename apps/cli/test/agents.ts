import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "@jest/globals";
import { FAKE_KEY, startMessagesServer } from "../../../packages/dream/test/messages-server.ts";

/** Where `.ci/install-agents` puts the makers' own programs. One that is found on the PATH is never run. */
const FOLDER =
  process.env.BOTHOLOMEW_TEST_AGENTS ??
  fileURLToPath(new URL("../../../node_modules/.agents/node_modules/.bin", import.meta.url));

export const agentPath = (program) => path.join(FOLDER, program);

/** A test that runs the real `claude` or `codex`. Outside CI it is skipped, and says so, if that is not installed. */
export function testWithAgent(program, title, run) {
  if (process.env.CI === "true" || fs.existsSync(agentPath(program))) return test(title, run);
  process.stderr.write(`Skipped, with no ${program} (.ci/install-agents installs it): ${title}.\n`);
  return test.skip(title, run);
}

/** A loopback server for Claude Code (see `startMessagesServer`), and the variables that keep the program on it. */
export async function mockClaudeCode(script) {
  const server = await startMessagesServer(script);
  const env = {
    PATH: searchPath(),
    ANTHROPIC_BASE_URL: server.url,
    ANTHROPIC_API_KEY: FAKE_KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    DISABLE_TELEMETRY: "1",
    DISABLE_ERROR_REPORTING: "1",
    DISABLE_AUTOUPDATER: "1",
  };
  return { ...server, env };
}

/**
 * A loopback server that speaks the Responses API, and the `config.toml` that keeps Codex on it. `script` is a function
 * of a request's body and number, which gives `{text}`, `{item}` (any output item) or `{status, error}`.
 */
export async function mockCodex(script) {
  const requests = [];
  const server = http.createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(404).end();
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const { text, item, status, error } = script(body, requests.push({ headers: request.headers, body }));
    if (status)
      return response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error }));
    response.writeHead(200, { "content-type": "text/event-stream" });
    const send = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
    const id = `resp_${requests.length}`;
    const usage = { input_tokens: 1000, input_tokens_details: { cached_tokens: 200 }, output_tokens: 50 };
    send("response.created", { response: { id } });
    send("response.output_item.done", {
      item: item ?? { type: "message", role: "assistant", id: `msg_${id}`, content: [{ type: "output_text", text }] },
    });
    send("response.completed", { response: { id, usage: { ...usage, total_tokens: 1050 } } });
    response.end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  // Dotted keys only, so that a test can add its own lines before or after.
  const config = `model_provider = "mock"
model_providers.mock = { name = "mock", base_url = "${url}", wire_api = "responses" }
analytics.enabled = false
check_for_update_on_startup = false
otel.metrics_exporter = "none"
features.plugins = false
features.apps = false
`;
  return { url, requests, config, env: { PATH: searchPath() }, close: () => server.close() };
}

function searchPath() {
  return [FOLDER, path.dirname(process.execPath), "/usr/bin", "/bin"].join(path.delimiter);
}
