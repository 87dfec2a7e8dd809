import { afterEach, expect, test } from "@jest/globals";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { FAKE_TOKEN, PNPM, pnpmFact } from "../../../packages/dream/test/talk.ts";
import { CLI, sandbox } from "./sandbox.ts";
import { facts, say } from "./talk.ts";

const clients = [];
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

async function connect(box, ...flags) {
  const client = new Client({ name: "test", version: "1.0.0" });
  clients.push(client);
  const args = [CLI, "mcp", "--dir", box.dir, ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: box.env }));
  const call = async (name, input) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return { text: content[0].text, isError };
  };
  return { client, call };
}

test("by default it offers the thread and knowledge tools, and nothing that writes", async () => {
  const { client, call } = await connect(sandbox());
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).join(" ")).toBe(
    "recall list_threads search_threads view_thread membot_tree membot_list membot_read membot_search membot_versions membot_diff",
  );
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
  await expect(call("dream_apply", { proposal: {} })).rejects.toThrow("no tool named dream_apply");
  expect(await call("view_thread")).toEqual({ isError: true, text: expect.stringContaining("'id'") });
});

test("it shows threads logged after it started, with secrets removed", async () => {
  const box = sandbox();
  const { call } = await connect(box);
  const id = await say(box, `Deploy with ${FAKE_TOKEN}`);
  expect(JSON.parse((await call("view_thread", { id })).text).messages[0].content).toBe("Deploy with [REDACTED]");
  const { matches } = JSON.parse((await call("search_threads", { pattern: FAKE_TOKEN.slice(0, 12) })).text);
  expect(matches).toEqual([]);
});

test("with --allow-writes the client dreams, under the verifier", async () => {
  const box = sandbox();
  const id = await say(box, PNPM);
  const { call } = await connect(box, "--allow-writes");
  const { text } = await call("dream_brief");
  expect(text).toContain(PNPM);
  const invented = {
    ...pnpmFact(id, "and always use tabs"),
    logical_path: "preferences/tabs.md",
    content: "Use tabs.",
  };
  const proposal = { brief: /botholomew:brief (\S+)/.exec(text)[1], facts: [pnpmFact(id), invented] };

  await call("dream_apply", { proposal, dry_run: true });
  expect(await facts(box)).toEqual([]);
  const report = JSON.parse((await call("dream_apply", { proposal })).text);
  expect(report).toMatchObject({ status: "applied", rejected: [{ reason: "quote_not_found" }] });
  expect(JSON.parse((await call("membot_search", { query: "pnpm" })).text).entries).toContainEqual(
    expect.objectContaining({ content: "Use pnpm, never npm." }),
  );
  expect((await call("dream_brief")).text).toBe("There is nothing new to review.");
  expect((await call("dream_apply", { proposal: { facts: 1 } })).isError).toBe(true);
});

test("a long brief comes in pages, and cannot be answered until all are read", async () => {
  const box = sandbox();
  for (let n = 0; n < 12; n++) await say(box, `Note ${n}: ${"and so on ".repeat(300)}`);
  const { call } = await connect(box, "--allow-writes");
  const first = (await call("dream_brief")).text;
  expect(first).toContain("[Page 1 of 2.");
  const proposal = { brief: /botholomew:brief (\S+)/.exec(first)[1] };
  expect(await call("dream_apply", { proposal })).toEqual({ isError: true, text: expect.stringContaining("page 2") });
  const second = (await call("dream_brief", { page: 2 })).text;
  expect((first + second).match(/Note \d+:/g)).toHaveLength(12);
  expect((await call("dream_brief", { page: 3 })).isError).toBe(true);
  expect(JSON.parse((await call("dream_apply", { proposal })).text).reviewed.messages).toBe(12);
});

test("when stdin closes it answers what it was asked, and exits", async () => {
  const request = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "membot_list" } };
  const { exitCode, stdout } = await sandbox().run(["mcp"], { input: `${JSON.stringify(request)}\n` });
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([0, { id: 1, result: { isError: false } }]);
});
