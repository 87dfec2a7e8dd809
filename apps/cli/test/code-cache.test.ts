import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { CLI, sandbox } from "./sandbox.ts";

function installCopy() {
  const box = sandbox();
  const dist = path.join(box.root, "dist");
  fs.cpSync(path.dirname(CLI), dist, { recursive: true, filter: (file) => path.basename(file) !== "compiled" });
  const search = async (...words) => {
    const args = [path.join(dist, "botholomew.js"), "thread", "search", ...words];
    const { stdout, stderr } = await execa(process.execPath, args, { cwd: box.dir, env: box.env, extendEnv: false });
    return stdout + stderr;
  };
  const compiled = path.join(dist, "compiled");
  return { dist, compiled, search, caches: () => fs.readdirSync(compiled).map((name) => path.join(compiled, name)) };
}

test("compiled code is kept and used again, and holds none of the user's words", async () => {
  const { search, caches } = installCopy();
  await search("zanzibar");
  const made = caches().map((file) => fs.statSync(file).ino);
  expect(made.length).toBeGreaterThan(0);
  expect(await search("quokka")).toBe("No matches.");
  expect(caches().map((file) => fs.statSync(file).ino)).toEqual(made);
  for (const file of caches()) expect(file + fs.readFileSync(file, "latin1")).not.toContain("zanzibar");
});

test("an upgrade of the same length is run, and not the code compiled before it", async () => {
  const { dist, search } = installCopy();
  await search("word");
  const file = path.join(dist, "command-search.cjs");
  const upgraded = fs.readFileSync(file, "utf8").replace("No matches.", "No results.");
  fs.writeFileSync(file, upgraded.replace(/\w{16}\n$/, `${"0".repeat(16)}\n`));
  expect(await search("word")).toBe("No results.");
});

test("a cache that is cut short, or cannot be written, changes no answer", async () => {
  const { compiled, search, caches } = installCopy();
  await search("word");
  for (const file of caches()) fs.truncateSync(file, 1000);
  expect(await search("word")).toBe("No matches.");
  for (const file of caches()) expect(fs.statSync(file).size).toBeGreaterThan(1000);
  fs.rmSync(compiled, { recursive: true });
  fs.writeFileSync(compiled, "");
  expect(await search("word")).toBe("No matches.");
});
