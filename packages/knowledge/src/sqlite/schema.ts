import { type Database, inTransaction } from "../database/database.ts";
import { type Migrations, pendingSteps, runSteps, type Step } from "../database/migrations.ts";
import { indexAllEntries } from "../entries/write.ts";
import { KnowledgeError } from "../errors.ts";

/** "Both" in ASCII. It marks the file as ours. */
const APPLICATION_ID = 0x426f7468;

const MIGRATIONS: Migrations = [
  [
    `PRAGMA application_id = ${APPLICATION_ID}`,
    "CREATE TABLE projects (id TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT",
    // Content comes last, so that reading a history's evidence does not read its text.
    `CREATE TABLE versions (
      project TEXT NOT NULL, logical_path TEXT NOT NULL, version INTEGER NOT NULL, kind TEXT NOT NULL,
      retired INTEGER NOT NULL, expires TEXT, as_of TEXT NOT NULL, author TEXT NOT NULL, change_note TEXT,
      restores INTEGER, created_at TEXT NOT NULL, evidence TEXT NOT NULL, content TEXT NOT NULL,
      PRIMARY KEY (project, logical_path, version)
    ) STRICT`,
    `CREATE TABLE entries (
      id INTEGER PRIMARY KEY, project TEXT NOT NULL, logical_path TEXT NOT NULL, version INTEGER NOT NULL,
      retired INTEGER NOT NULL, UNIQUE (project, logical_path)
    ) STRICT`,
    `CREATE TABLE state (
      project TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (project, key)
    ) STRICT`,
    "CREATE VIRTUAL TABLE search USING fts5(words, tokenize = 'porter ascii')",
    "CREATE TABLE scrubs_owed (id INTEGER PRIMARY KEY AUTOINCREMENT) STRICT",
  ],
  [
    `CREATE TABLE vectors (
      entry INTEGER NOT NULL, model TEXT NOT NULL, vector BLOB NOT NULL, PRIMARY KEY (entry, model)
    ) STRICT`,
    // For `strongestOf`, which a hook asks at the start of every conversation.
    "CREATE INDEX strongest ON versions (project, kind, version DESC, length(evidence) DESC, as_of DESC, logical_path)",
  ],
  [
    "ALTER TABLE versions ADD COLUMN guard TEXT",
    "CREATE INDEX guarded ON versions (project, logical_path, version) WHERE guard IS NOT NULL",
    // For `writtenAfter`, which that hook asks too.
    "CREATE INDEX latest ON versions (project, as_of DESC, logical_path, created_at)",
    indexAllEntries,
  ],
];

/** Writes nothing until the file is known to be ours, and no newer than this release. */
export async function migrate(database: Database, file: string): Promise<void> {
  const isCurrent = (await readPending(database, file)).length === 0;
  await database.query("PRAGMA journal_mode = WAL");
  await database.query("PRAGMA synchronous = FULL");
  if (isCurrent) return;
  await inTransaction(database, "write", async (): Promise<void> => {
    // Another process may have got here first.
    await runSteps(database, await readPending(database, file));
    await database.query(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}

async function readPending(database: Database, file: string): Promise<Step[]> {
  const [header] = await database.query<{ application_id: number; user_version: number; objects: number }>(
    `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) AS objects
     FROM pragma_application_id, pragma_user_version`,
  );
  if (!header || (header.application_id !== APPLICATION_ID && header.objects > 0)) {
    throw new KnowledgeError("store_foreign", `${file} is another program's database, not a knowledge store.`, {
      hint: "Choose another location. The file was not changed.",
    });
  }
  return pendingSteps(MIGRATIONS, header.user_version, file);
}
