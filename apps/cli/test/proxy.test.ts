import { once } from "node:events";
import http from "node:http";
import { expect, test } from "@jest/globals";
import { FAKE_KEY, startMessagesServer } from "../../../packages/dream/test/messages-server.ts";
import { PNPM } from "../../../packages/dream/test/talk.ts";
import { sandbox } from "./sandbox.ts";
import { say } from "./talk.ts";

/** Every name is this machine, so that a request which misses the proxy goes nowhere else. */
const LOCAL_NAMES = `require("node:dns").lookup = (_, { all }, done) =>
  all ? done(null, [{ address: "127.0.0.1", family: 4 }]) : done(null, "127.0.0.1", 4);`;

/** A project, a model, and a proxy that notes what it is asked for and refuses it. */
async function behindProxy() {
  const box = sandbox({ "../names.cjs": LOCAL_NAMES });
  await say(box, PNPM);
  const asked = [];
  const proxy = http.createServer(({ url }, response) => response.writeHead(403).end(String(asked.push(url))));
  proxy.on("connect", ({ url }, socket) => socket.end(`HTTP/1.1 403 No ${asked.push(url)}\r\n\r\n`));
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  const address = `127.0.0.1:${proxy.address().port}`;
  const { url, requests } = await startMessagesServer(() => ({ text: "Nothing to keep." }));
  const env = { HTTPS_PROXY: `http://${address}`, http_proxy: address, NODE_OPTIONS: `-r ${box.root}/names.cjs` };
  const run = (args, more) => box.run(args, { env: { ...env, ANTHROPIC_API_KEY: FAKE_KEY, ...more } });
  return { box, run, asked, requests, port: new URL(url).port };
}

test("engines and downloads go through the proxy", async () => {
  const { run, asked, requests, port } = await behindProxy();
  await run(["dream"], { ANTHROPIC_BASE_URL: `https://model.test:${port}` });
  await run(["dream", "--engine", "openai", "--model", "m"], { OPENAI_BASE_URL: `http://chat.test:${port}` });
  await run(["models", "download"], { HF_ENDPOINT: `https://hub.test:${port}` });
  const expected = [`model.test:${port}`, `http://chat.test:${port}/v1/chat/completions`, `hub.test:${port}`];
  expect([[...new Set(asked)], requests]).toEqual([expected, []]);
});

test("this machine and the hosts under NO_PROXY are reached directly", async () => {
  const { run, asked, requests, port } = await behindProxy();
  for (const host of ["127.0.0.1", "localhost", "model.test"])
    await run(["dream", "--dry-run"], { ANTHROPIC_BASE_URL: `http://${host}:${port}`, NO_PROXY: "other, .test" });
  expect([asked, requests.length]).toEqual([[], 3]);
});

test("a scheduled dream goes through the proxy of the shell that scheduled it", async () => {
  const { box, run, asked, port } = await behindProxy();
  const llm = { provider: "anthropic", api_key: FAKE_KEY, base_url: `https://model.test:${port}` };
  box.write("../home/config.json", { llm, dream_enabled: true, dream_quiet_minutes: 0 });
  expect((await run(["dream", "schedule"])).stdout).not.toContain("PROXY");
  await box.run(["dream", "--scheduled"], { env: { NODE_OPTIONS: `-r ${box.root}/names.cjs` } });
  expect([...new Set(asked)]).toEqual([`model.test:${port}`]);
});
