import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@jest/globals";
import { testNeeding } from "./needs.ts";
import { CLI, sandbox } from "./sandbox.ts";

/** A folder that npm has installed DuckDB into. It stays out of the lockfile, so that nobody else downloads it. */
const DUCKDB =
  process.env.BOTHOLOMEW_TEST_DUCKDB ?? fileURLToPath(new URL("../../../node_modules/.duckdb", import.meta.url));
const testWithDuckDb = testNeeding(fs.existsSync(DUCKDB), "DuckDB (.ci/install-duckdb installs it)");

const IMPORT = ["knowledge", "import", "--membot"];
const STORE = `
  CREATE TABLE files (logical_path TEXT NOT NULL, version_id TIMESTAMP NOT NULL, tombstone BOOLEAN NOT NULL,
    content TEXT, change_note TEXT, mime_type TEXT, source_type TEXT, PRIMARY KEY (logical_path, version_id));
  INSERT INTO files VALUES
    ('preferences/pm.md', '2026-02-01 10:00:00.25', false, 'Use pnpm, 好.', 'Changed', 'text/markdown', 'inline'),
    ('preferences/pm.md', '2026-01-01 10:00:00', false, 'Use npm.', 'First', 'text/markdown', 'inline'),
    ('notes/old.md', '2026-01-02', false, 'An old note.', NULL, 'text/markdown', 'inline'),
    ('notes/old.md', '2026-01-03', true, '', 'Not needed', NULL, 'inline'),
    ('scans/a.png', '2026-01-04', false, NULL, NULL, 'image/png', 'local'),
    ('../outside.md', '2026-01-05', false, 'Text.', NULL, 'text/markdown', 'local')`;

/** A home in which DuckDB has been fetched already, and has written a store in membot's usual place. */
async function withStore(sql = STORE) {
  const box = sandbox({ "../.membot/config.json": {} });
  fs.mkdirSync(box.home);
  fs.symlinkSync(DUCKDB, path.join(box.home, "duckdb"));
  const file = path.join(box.root, ".membot", "index.duckdb");
  const { DuckDBInstance } = createRequire(path.join(DUCKDB, "package.json"))("@duckdb/node-api");
  const instance = await DuckDBInstance.create(file);
  const connection = await instance.connect();
  await connection.run(sql);
  const close = () => {
    connection.closeSync();
    instance.closeSync();
  };
  return { ...box, file, close };
}

testWithDuckDb("paths, versions, dates, notes and deletions come over once, and the store is unchanged", async () => {
  const { json, file, close } = await withStore();
  close();
  const before = fs.readFileSync(file);
  const report = await json(IMPORT, { env: { TZ: "Asia/Tokyo" } });
  expect([report.versions, report.deletions, report.left_out.map((item) => item.logical_path)]).toEqual([
    4,
    1,
    ["../outside.md", "scans/a.png"],
  ]);
  await json([...IMPORT, path.dirname(file)]);
  const versions = await json(["knowledge", "versions", "preferences/pm.md"]);
  expect(versions.map(({ created_at, change_note }) => [created_at, change_note]).sort()).toEqual([
    ["2026-01-01T10:00:00.000Z", "First"],
    ["2026-02-01T10:00:00.250Z", "Changed"],
  ]);
  expect(await json(["knowledge", "list", "--include-retired"])).toMatchObject([
    { logical_path: "notes/old.md", retired: true },
    { logical_path: "preferences/pm.md", content: "Use pnpm, 好.", retired: false },
  ]);
  expect(fs.readFileSync(file).equals(before)).toBe(true);
});

testWithDuckDb("importing again keeps a change made since", async () => {
  const { json, close } = await withStore();
  close();
  await json(IMPORT);
  await json(["knowledge", "write", "preferences/pm.md", "Use bun."]);
  await json(IMPORT);
  expect(await json(["knowledge", "list"])).toMatchObject([{ content: "Use bun.", version: 3 }]);
});

testWithDuckDb("a secret is left out, and its entry is named", async () => {
  const { run, json, close } = await withStore(STORE.replace("Use pnpm, 好.", "password=swordfish"));
  close();
  expect((await run(IMPORT)).stderr).toContain("secret was left out of preferences/pm.md");
  expect(await json(["knowledge", "list"])).toMatchObject([{ content: "password=[REDACTED]" }]);
});

testWithDuckDb("a store in use, or another database, is refused with the cause", async () => {
  const { run, close } = await withStore("CREATE TABLE other (a INT)");
  expect(await run(IMPORT)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("Stop Botholomew 0.18") });
  close();
  expect(await run(IMPORT)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("as a membot store") });
});

test("nothing is fetched when there is no store, and DuckDB is no part of the package", async () => {
  const { run, exists } = sandbox();
  expect(await run(IMPORT)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("no membot store") });
  expect(exists("../home/duckdb")).toBe(false);
  expect(fs.readFileSync(path.join(CLI, "../../pnpm-lock.yaml"), "utf8")).not.toContain("@duckdb/");
});
