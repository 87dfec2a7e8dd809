import path from "node:path";
import { expect, test } from "@jest/globals";
import { PNPM, pnpmFact } from "../../../packages/dream/test/talk.ts";
import { sandbox } from "./sandbox.ts";
import { claude, facts, say } from "./talk.ts";

const DONE = { text: "Done." };

test("auto is local with no key, anthropic with one, and from then on never quietly local", async () => {
  const box = sandbox();
  expect((await box.json(["dream"])).engine).toBe("local");

  const id = await say(box, PNPM);
  const { env } = await claude([{ calls: [{ name: "membot_write", input: pnpmFact(id) }] }, DONE]);
  const { stdout } = await box.run(["dream"], { env });
  expect(stdout).toContain("2 requests to claude-sonnet-5-6: 2,000 tokens in, 100 out; $0.0050.");
  expect(await facts(box)).toMatchObject([{ content: "Use pnpm, never npm." }]);

  const bare = await box.run(["dream", "--json"]);
  expect(bare.exitCode).toBe(1);
  expect(JSON.parse(bare.stdout)).toMatchObject({ status: "failed", engine: "anthropic", error: { code: "no_key" } });
  expect((await box.json(["dream", "--engine", "local"])).engine).toBe("local");
});

test("the model is --model, else dream_model, else the project's", async () => {
  const box = sandbox({ "config/config.json": { model: "from-project" } });
  await say(box, PNPM);
  const { env, requests } = await claude(() => ({ text: "Nothing to keep." }));
  const dryRun = (flags, more) => box.json(["dream", "--dry-run", ...flags], { env: { ...env, ...more } });
  await dryRun([]);
  await dryRun([], { BOTHOLOMEW_DREAM_MODEL: "from-key" });
  await dryRun(["--model", "from-flag"], { BOTHOLOMEW_DREAM_MODEL: "from-key" });
  expect(requests.map(({ body }) => body.model)).toEqual(["from-project", "from-key", "from-flag"]);
  expect((await box.json(["dream"])).engine).toBe("local");
});

test("a failure exits 1, says what it was, and does not show the key", async () => {
  const box = sandbox();
  await say(box, PNPM);
  const { env } = await claude([{ status: 401, type: "authentication_error", message: "invalid x-api-key" }]);
  const { exitCode, stdout, stderr } = await box.run(["dream"], { env });
  expect(exitCode).toBe(1);
  expect(stderr).toContain("The API key was not accepted");
  expect(stdout + stderr).not.toContain(env.ANTHROPIC_API_KEY);
});

test("the config's limits reach the engine", async () => {
  const box = sandbox({ "config/config.json": { dream_max_turns: 3 } });
  await say(box, PNPM);
  const { env, requests } = await claude(() => ({ calls: [{ name: "membot_tree", input: {} }] }));
  const { exitCode, stderr } = await box.run(["dream"], { env });
  expect([exitCode, requests.length]).toEqual([1, 3]);
  expect(stderr).toContain("limit of 3 turns (dream_max_turns)");
});

test("the command engine runs the user's dream_command, and not from inside itself", async () => {
  const box = sandbox();
  const answer = JSON.stringify({ facts: [pnpmFact(await say(box, PNPM))] });
  const run = (env) => box.run(["dream", "--engine", "command"], { env });
  expect((await run()).stderr).toContain("needs dream_command");
  box.write(path.join(box.home, "config.json"), { dream_command: [process.execPath, "-p", "process.argv[1]", answer] });
  expect((await run({ BOTHOLOMEW_DREAMING: "1" })).stderr).toContain("would start it again");
  expect((await run()).exitCode).toBe(0);
  expect(await facts(box)).toMatchObject([{ content: "Use pnpm, never npm." }]);
});
