import http from "node:http";

/**
 * A loopback server that speaks the streaming form of the Chat Completions API. `script` is a list of replies, or a
 * function of a request's body and number. A reply is `{text, calls, finish, usage, hang}` or `{status, error, headers}`.
 */
export async function startChatServer(script) {
  const requests = [];
  const server = http.createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const number = requests.push({ url: request.url, headers: request.headers, body });
    const reply = (typeof script === "function" ? script(body, number) : script[number - 1]) ?? { status: 400 };
    if (reply.status) {
      response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
      return response.end(JSON.stringify({ error: reply.error ?? { message: "Out of replies" } }));
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    const send = (chunk) => response.write(`data: ${JSON.stringify(chunk)}\n\n`);
    const pieces = (text = "") => text.match(/.{1,12}/gsu) ?? [];
    for (const content of pieces(reply.text)) send({ choices: [{ delta: { content } }] });
    for (const [index, { name, input }] of (reply.calls ?? []).entries()) {
      const sendCall = (part) => send({ choices: [{ delta: { tool_calls: [{ index, ...part }] } }] });
      sendCall({ id: `call_${number}_${index}`, function: { name } });
      for (const piece of pieces(JSON.stringify(input))) sendCall({ function: { arguments: piece } });
    }
    if (reply.hang) return;
    const { finish = reply.calls ? "tool_calls" : "stop" } = reply;
    send({ choices: [{ delta: {}, finish_reason: finish }] });
    send({ choices: [], usage: { prompt_tokens: 1000, completion_tokens: 50, ...reply.usage } });
    response.end("data: [DONE]\n\n");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
