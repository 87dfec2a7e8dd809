import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { DatabaseSync } from "@photostructure/sqlite";
import { createDatabase, describePostgres, sql } from "../../../packages/knowledge/test/postgres.ts";
import { sandbox } from "./sandbox.ts";
import { facts } from "./talk.ts";

type Box = ReturnType<typeof sandbox>;

const NOW = "2026-03-05T15:00:00Z";
const FIRST_DREAM = "019cae6b-668c-77ae-b1e7-104d64355890";
const PENDING_DREAM = "019cbdde-7a7b-7680-a275-06c3fbe100a3";
const BRIEF = "019cbe15-68f2-7133-ab58-01d081f66576";
const HARVEST = { thread_id: "019cbd39-ae80-7e99-8501-fcaf1c9bf018", sequence: 1 };
const KNOWN = {
  "decisions/billing-database.md": "We decided to use Postgres for the billing database.",
  "instructions/commit-messages-imperative.md": "Always write commit messages in the imperative.",
  "notes/release.md": "Releases are cut on Tuesdays.",
  "preferences/package-manager.md": "Always use pnpm, never npm.",
};

describe("a SQLite store from 2daa0cb", (): void =>
  defineTests(async (box: Box): Promise<void> => {
    fs.mkdirSync(box.home);
    const database = new DatabaseSync(path.join(box.home, "knowledge.db"));
    database.exec(dumpFor("sqlite"));
    database.close();
  }));

describePostgres("a PostgreSQL store from 2daa0cb", (): void =>
  defineTests(async (box: Box): Promise<void> => {
    box.env.BOTHOLOMEW_KNOWLEDGE_URL = await createDatabase();
    await sql(box.env.BOTHOLOMEW_KNOWLEDGE_URL, dumpFor("postgres"));
  }),
);

test("an export from 2daa0cb brings back the entries and the dreams' state", async () => {
  const box = project();
  await box.json(["knowledge", "import", "-"], { input: fixture("export.jsonl") });
  expect(await contents(box)).toEqual(KNOWN);
  expect((await box.json(["dream", "approve", PENDING_DREAM])).status).toBe("applied");
});

function defineTests(load: (box: Box) => Promise<void>): void {
  const open = async (): Promise<Box> => {
    const box = project();
    await load(box);
    return box;
  };

  test("its entries, runs and diary are read", async () => {
    const box = await open();
    expect(await contents(box)).toEqual(KNOWN);
    expect(await box.json(["knowledge", "search", "billing"])).toContainEqual(
      expect.objectContaining({
        logical_path: "decisions/billing-database.md",
        evidence: [expect.objectContaining({ sequence: 2, quote: expect.stringContaining("Postgres") })],
      }),
    );
    const status = await box.json(["dream", "status"]);
    expect(status).toMatchObject({ unread: { messages: 1 }, pending: [{ id: PENDING_DREAM, items: 2 }] });
    expect(status.runs).toHaveLength(4);
    expect((await box.run(["dream", "diary"])).stdout).toContain(FIRST_DREAM);
  });

  test("a dream is undone, in the store, the prompt and the published block", async () => {
    const box = await open();
    await box.json(["dream", "undo"]);
    expect(await contents(box)).toEqual({ ...KNOWN, "instructions/commit-messages-imperative.md": undefined });
    for (const file of ["CLAUDE.md", "prompts/beliefs.md"]) {
      expect(box.read(file)).not.toContain("imperative");
      expect(box.read(file)).toContain("pnpm");
    }
    await box.json(["dream", "undo", FIRST_DREAM]);
    expect(Object.keys(await contents(box))).toEqual(["notes/release.md"]);
    expect(box.read("CLAUDE.md")).toMatch(/^# Orchard\n\nWritten by a person\.\n.*Tuesdays/s);
    expect(box.read("CLAUDE.md") + box.read("prompts/beliefs.md")).not.toContain("pnpm");
  });

  test("its pending plan is approved, and its brief is answered", async () => {
    const box = await open();
    expect((await box.json(["dream", "approve", PENDING_DREAM])).status).toBe("applied");
    for (const file of ["CLAUDE.md", "prompts/beliefs.md"]) expect(box.read(file).match(/linter/g)).toHaveLength(1);

    const content = "The harvest report goes to the cooperative.";
    const fact = {
      logical_path: "facts/harvest.md",
      kind: "fact",
      content,
      evidence: [{ ...HARVEST, quote: content }],
    };
    await box.json(["dream", "apply", "-"], { input: JSON.stringify({ brief: BRIEF, facts: [fact] }) });
    expect(await contents(box)).toMatchObject({ ...KNOWN, "facts/harvest.md": content });
    expect((await box.json(["dream", "status"])).unread.messages).toBe(0);
  });

  test("a dream reads only what is new, and promotes the waiting candidate", async () => {
    const box = await open();
    const line = { thread: "again", role: "user", content: "Don't add captions to obvious charts.", created_at: NOW };
    await box.json(["thread", "import", "messages", "-"], { input: JSON.stringify(line) });
    expect(await box.json(["dream"])).toMatchObject({ status: "applied", reviewed: { messages: 2 } });
    const promoted = (await facts(box)).find(({ content }) => content.includes("captions"));
    expect(promoted.evidence).toHaveLength(2);
    expect(box.read("CLAUDE.md").match(/memory:start|captions|pnpm/g)).toHaveLength(3);
    expect(box.read("DREAMS.md")).toContain(FIRST_DREAM);
  });

  test("what was undone or forgotten stays out when old threads are dreamt again", async () => {
    const box = await open();
    expect((await box.json(["dream", "--since", "2026-03-01"])).reviewed.messages).toBeGreaterThan(5);
    expect(JSON.stringify(await facts(box)) + box.read("CLAUDE.md")).not.toMatch(/tabs|quincebox/);
  });

  test("a conversation that was imported is not imported again", async () => {
    const box = await open();
    const content = "From now on, always indent with tabs.";
    const input = JSON.stringify({ thread: "tabs", role: "user", content, created_at: "2026-03-03T09:00:00Z" });
    expect((await box.json(["thread", "import", "messages", "-"], { input })).messages_added).toBe(0);
  });
}

/** The fixture's folder, with the CLI's clock at the day on which it was written, before anything in it expires. */
function project(): Box {
  const box = sandbox(JSON.parse(fixture("files.json")), { name: "orchard" });
  const clock = new URL("./fixed-clock.mjs", import.meta.url);
  Object.assign(box.env, { NODE_OPTIONS: `--import=${clock.href}`, CLOCK_STARTS_AT: NOW });
  return box;
}

function dumpFor(backEnd: string): string {
  return [`${backEnd}-schema.sql`, "rows.sql", `${backEnd}-search.sql`].map(fixture).join("");
}

function fixture(name: string): string {
  return fs.readFileSync(new URL(`./fixtures/store-2daa0cb/${name}`, import.meta.url), "utf8");
}

async function contents(box: Box): Promise<Record<string, string>> {
  return Object.fromEntries((await facts(box)).map(({ logical_path, content }) => [logical_path, content]));
}
