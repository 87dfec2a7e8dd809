import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openThreads } from "@botholomew/threads";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { CLI, sandbox } from "./sandbox.ts";

function installCopy() {
  const box = sandbox();
  const dist = path.join(box.root, "C# 100%", "dist");
  fs.cpSync(path.join(CLI, "../../prebuilds"), path.join(dist, "../prebuilds"), { recursive: true });
  fs.cpSync(path.dirname(CLI), dist, { recursive: true, filter: (file) => path.basename(file) !== "compiled" });
  const search = async (...words) => {
    const args = [path.join(dist, "botholomew.js"), "thread", "search", ...words];
    const { stdout, stderr } = await execa(process.execPath, args, { cwd: box.dir, env: box.env, extendEnv: false });
    return stdout + stderr;
  };
  const compiled = path.join(dist, "compiled");
  return {
    box,
    dist,
    compiled,
    search,
    caches: () => fs.readdirSync(compiled).map((name) => path.join(compiled, name)),
  };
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

test("it runs from a folder whose name has characters that mean something in a URL", async () => {
  const { box, search } = installCopy();
  const threads = openThreads(box.dir);
  const { id } = await threads.create({ type: "chat_session" });
  await threads.append(id, { role: "user", content: "We moved the ledger to DuckDB." });
  expect(await search("--ranked", "duckdb")).toContain(id);
});

test("a hook gives a team's file as it is now, and keeps no word of a deleted one", async () => {
  const file = ".botholomew/memory/kiln.md";
  const rule = (text) => `---\nkind: instruction\ndate: 2026-03-01\n---\n\n${text}\n`;
  const box = sandbox({ [file]: rule("Fire the kiln at dawn.") });
  await box.json(["init"]);
  let session = 0;
  const start = async () => {
    const call = { hook_event_name: "SessionStart", source: "startup", cwd: box.dir, session_id: `s${session++}` };
    return (await box.run(["hook", "claude-code"], { input: JSON.stringify(call) })).stdout;
  };
  const kept = () =>
    fs
      .readdirSync(box.home, { recursive: true, withFileTypes: true })
      .flatMap((entry) => (entry.isFile() ? fs.readFileSync(path.join(entry.parentPath, entry.name), "latin1") : []))
      .join();
  expect(await start()).toContain("at dawn");
  expect(kept()).toContain("at dawn");
  expect(await start()).toContain("at dawn");
  box.write(file, rule("Fire the kiln at dusk."));
  expect(await start()).toContain("at dusk");
  fs.rmSync(path.join(box.dir, ".botholomew"), { recursive: true });
  expect(await start()).not.toContain("kiln");
  expect(kept()).not.toContain("kiln");
});

test("an old thread that was edited in place is found after a dream that had nothing to review", async () => {
  const box = sandbox();
  const threads = openThreads(box.dir, { now: () => new Date("2025-03-01T09:00:00Z") });
  const { id } = await threads.create({ type: "chat_session" });
  await threads.append(id, { role: "user", content: "We moved the ledger to SQLite." });
  await threads.end(id);
  // Caches distrust a file for two seconds after it changes.
  await sleep(2100);
  await box.json(["dream"]);
  const file = `threads/2025-03-01/${id}.csv`;
  box.write(file, box.read(file).replace("SQLite", "DuckDB"));
  await sleep(2100);
  expect((await box.json(["dream"])).status).toBe("nothing_new");
  expect(await box.json(["thread", "search", "--ranked", "duckdb"])).toMatchObject([{ thread_id: id }]);
});
