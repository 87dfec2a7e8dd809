import { openThreads } from "@botholomew/threads";
import { afterEach } from "@jest/globals";
import { FAKE_KEY, startMessagesServer } from "../../../packages/dream/test/messages-server.ts";

const servers = [];
afterEach(() => {
  for (const server of servers.splice(0)) server.close();
});

/** A loopback Claude, and the environment that points the CLI at it. */
export async function claude(script) {
  const server = await startMessagesServer(script);
  servers.push(server);
  return { ...server, env: { ANTHROPIC_API_KEY: FAKE_KEY, ANTHROPIC_BASE_URL: server.url } };
}

/** Logs a thread in which the person says one thing, and returns its id. */
export async function say(box, content) {
  const threads = openThreads(box.dir);
  const { id } = await threads.create({ type: "chat_session" });
  await threads.append(id, { role: "user", content });
  // Two conversations in one millisecond have no order.
  await new Promise((resolve) => setTimeout(resolve, 2));
  return id;
}

export async function facts(box) {
  return (await box.json(["knowledge", "list"])).filter(({ kind }) => kind !== "reflection");
}
