import { expect, test } from "@jest/globals";
import { sandbox } from "./sandbox.ts";

test("dream explain shows the stage, the signals and the gate, under the project's settings", async () => {
  const { run } = sandbox({ "config/config.json": { dream_min_recall_count: 3 } });
  const { stdout, exitCode } = await run(["dream", "explain", "Keep captions short"]);
  expect(exitCode).toBe(0);
  expect(stdout).toContain("Waiting (when weighed");
  expect(stdout).toContain("said 3 times within 7 days");
  expect(stdout).toMatch(/relevance +0\.\d\d × 0\.3/);
  expect(stdout).toContain("missed dream_min_recall_count");
});

test("dream explain answers in JSON", async () => {
  const { json } = sandbox();
  expect(await json(["dream", "explain", "always use Python 3.10"])).toMatchObject({
    source: "hypothetical",
    statements: [{ verdict: "accepted", candidate: { content: "Always use Python 3.10." } }],
  });
});

test("dream explain refuses empty text", async () => {
  const { exitCode, stderr } = await sandbox().run(["dream", "explain", " "]);
  expect(exitCode).not.toBe(0);
  expect(stderr).toContain("no text to explain");
});
