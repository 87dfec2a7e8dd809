import fs from "node:fs";
import path from "node:path";
import { test } from "@jest/globals";

export const findProgram = (name) =>
  process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find((file) => fs.existsSync(file));

/** `test`, if what the tests need is there. Otherwise they are skipped with the reason, except in CI, where they fail. */
export function testNeeding(isThere, what) {
  if (isThere || process.env.CI === "true") return test;
  process.stderr.write(`Some tests are skipped, with no ${what}.\n`);
  return test.skip;
}
