import { expect, test } from "@jest/globals";
import { sandbox } from "./sandbox.ts";

test("wrong usage exits 2 and points to --help", async () => {
  const { exitCode, stderr, stdout } = await sandbox().run(["thread"]);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
  expect(stderr).toContain("--help");
});

test("with --json an error is one JSON value too", async () => {
  const { stdout } = await sandbox().run(["thread", "--json"]);
  expect(JSON.parse(stdout).error.code).toBe("usage");
});
