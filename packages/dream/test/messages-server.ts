import http from "node:http";

/**
 * A loopback server that speaks the Messages API's streaming wire format. `script` is a list of replies, or a function
 * of the request's body and number. A reply is `{thinking, text, calls, stop, usage}`, or a failure:
 * `{status, type, message, headers}`, `{streamError}` after the text, `{drop: true}`, or `{hang: "before" | "during"}`.
 */
export async function startMessagesServer(script) {
  const requests = [];
  const server = http.createServer(async (request, response) => {
    // Claude Code greets the server before its first request.
    if (request.method !== "POST") return response.end();
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const number = requests.push({ url: request.url, headers: request.headers, body });
    const step = typeof script === "function" ? script : script[number - 1];
    const reply = typeof step === "function" ? step(body, number) : step;
    answer(response, body, number, reply ?? { status: 400, type: "invalid_request_error", message: "Out of replies" });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

export const FAKE_KEY = ["not", "a", "real", "key"].join("-");

function answer(response, body, number, reply) {
  if (reply.hang === "before") return;
  if (reply.status) {
    response.writeHead(reply.status, { "content-type": "application/json", "retry-after-ms": "1", ...reply.headers });
    response.end(JSON.stringify({ type: "error", error: { type: reply.type, message: reply.message ?? reply.type } }));
    return;
  }
  response.writeHead(200, { "content-type": "text/event-stream" });
  const send = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  const { output_tokens = 50, ...input } = reply.usage ?? {};
  const usage = { input_tokens: 1000, cache_read_input_tokens: null, cache_creation_input_tokens: null, ...input };
  const message = { id: `msg_${number}`, type: "message", role: "assistant", model: body.model, content: [] };
  send("message_start", { message: { ...message, stop_reason: null, usage: { ...usage, output_tokens: 0 } } });
  send("ping", {});
  for (const [index, [content_block, deltas]] of blocksOf(reply, number).entries()) {
    send("content_block_start", { index, content_block });
    for (const delta of deltas) send("content_block_delta", { index, delta });
    send("content_block_stop", { index });
  }
  if (reply.hang === "during") return;
  if (reply.streamError) send("error", { error: { type: reply.streamError, message: reply.streamError } });
  if (!reply.streamError && !reply.drop) {
    const stop_reason = reply.stop ?? (reply.calls ? "tool_use" : "end_turn");
    send("message_delta", { delta: { stop_reason, stop_sequence: null }, usage: { output_tokens } });
    send("message_stop", {});
  }
  response.end();
}

function blocksOf({ thinking, text, calls = [] }, number) {
  const pieces = (whole, type, key) => whole.match(/.{1,12}/gsu).map((piece) => ({ type, [key]: piece }));
  const blocks = [];
  if (thinking) {
    const signature = { type: "signature_delta", signature: `signed_${number}` };
    const deltas = [...pieces(thinking, "thinking_delta", "thinking"), signature];
    blocks.push([{ type: "thinking", thinking: "", signature: "" }, deltas]);
  }
  if (text) blocks.push([{ type: "text", text: "" }, pieces(text, "text_delta", "text")]);
  for (const [index, { name, input }] of calls.entries()) {
    const start = { type: "tool_use", id: `toolu_${number}_${index}`, name, input: {} };
    blocks.push([start, pieces(JSON.stringify(input), "input_json_delta", "partial_json")]);
  }
  return blocks;
}
