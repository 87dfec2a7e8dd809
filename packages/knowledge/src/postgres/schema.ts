import { type Database, inTransaction } from "../database/database.ts";
import { type Migrations, pendingSteps, runSteps, type Step } from "../database/migrations.ts";
import { indexAllEntries } from "../entries/write.ts";
import { KnowledgeError } from "../errors.ts";

// Keys are collated by their bytes, as in SQLite, whatever the server's locale.
const MIGRATIONS: Migrations = [
  [
    "CREATE TABLE schema_version (version integer NOT NULL)",
    "INSERT INTO schema_version VALUES (0)",
    `CREATE TABLE projects (id text COLLATE "C" PRIMARY KEY, name text NOT NULL)`,
    `CREATE TABLE versions (
      project text COLLATE "C", logical_path text COLLATE "C", version integer, kind text NOT NULL,
      retired integer NOT NULL, expires text, as_of text NOT NULL, author text NOT NULL, change_note text,
      restores integer, created_at text NOT NULL, evidence text NOT NULL, content text NOT NULL,
      PRIMARY KEY (project, logical_path, version)
    )`,
    `CREATE TABLE entries (
      id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY, project text COLLATE "C" NOT NULL,
      logical_path text COLLATE "C" NOT NULL, version integer NOT NULL, retired integer NOT NULL,
      UNIQUE (project, logical_path)
    )`,
    `CREATE TABLE state (project text COLLATE "C", key text COLLATE "C", value text NOT NULL, PRIMARY KEY (project, key))`,
    "CREATE TABLE search (entry integer PRIMARY KEY, words tsvector NOT NULL)",
    "CREATE INDEX ON search USING gin (words)",
    // The built-in English dictionary drops words such as "not" and "only", which matter in a rule.
    "CREATE TEXT SEARCH DICTIONARY stem (TEMPLATE = snowball, LANGUAGE = english)",
  ],
  [`CREATE TABLE vectors (entry integer, model text COLLATE "C", vector real[] NOT NULL, PRIMARY KEY (entry, model))`],
  [
    "ALTER TABLE versions ADD COLUMN guard text",
    "CREATE INDEX guarded ON versions (project, logical_path, version) WHERE guard IS NOT NULL",
    indexAllEntries,
  ],
];

/** Safe when many start at once. A store that is up to date is only read, so a read-only role can open it. */
export async function migrate(database: Database, label: string): Promise<void> {
  if ((await readPending(database, label)).length === 0) return;
  await requireUtf8(database, label);
  // Taken before the transaction begins, so that the transaction sees the schema that the last holder made.
  await database.query("SELECT pg_advisory_lock(hashtextextended('botholomew migration', 0))");
  await inTransaction(database, "write", async (): Promise<void> => {
    const pending = await readPending(database, label);
    // IF NOT EXISTS would demand the right to create schemas even of a role that was given this one.
    const found = await database.query("SELECT 1 FROM pg_namespace WHERE nspname = 'botholomew'");
    if (found.length === 0) await database.query("CREATE SCHEMA botholomew");
    await runSteps(database, pending);
    await database.query("UPDATE schema_version SET version = ?", [MIGRATIONS.length]);
  });
  await database.query("SELECT pg_advisory_unlock_all()");
}

async function readPending(database: Database, label: string): Promise<Step[]> {
  const tables = await database.query(
    "SELECT 1 FROM pg_tables WHERE schemaname = 'botholomew' AND tablename = 'schema_version'",
  );
  const [row] =
    tables.length > 0 ? await database.query<{ version: number }>("SELECT version FROM botholomew.schema_version") : [];
  return pendingSteps(MIGRATIONS, row?.version ?? 0, label);
}

async function requireUtf8(database: Database, label: string): Promise<void> {
  const [row] = await database.query<{ server_encoding: string }>("SHOW server_encoding");
  if (row?.server_encoding === "UTF8") return;
  throw new KnowledgeError("invalid_location", `The database ${label} is encoded as ${row?.server_encoding}.`, {
    hint: "Create one with: createdb --encoding=UTF8 --template=template0 NAME",
  });
}
