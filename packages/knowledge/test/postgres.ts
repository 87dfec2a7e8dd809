import { randomUUID } from "node:crypto";
import { afterAll, describe } from "@jest/globals";
import pg from "pg";

const SERVER = process.env.BOTHOLOMEW_TEST_POSTGRES_URL;

const databases = [];
afterAll(async () => {
  for (const name of databases) await sql(SERVER, `DROP DATABASE ${name} WITH (FORCE)`);
});

/** Describes tests that need a PostgreSQL server, or says that they are skipped. */
export function describePostgres(title, define) {
  if (SERVER) return describe(title, define);
  process.stderr.write(`Skipped, with no PostgreSQL: ${title}. Run .ci/with-postgres pnpm test to include it.\n`);
  return describe.skip(title, define);
}

const available = SERVER ? await sql(SERVER, "SELECT 1 FROM pg_available_extensions WHERE name = 'vector'") : [];

export function describePgvector(title, define) {
  if (!SERVER || available.length > 0) return describePostgres(title, define);
  process.stderr.write(`Skipped, with no pgvector on the server: ${title}. conda-forge has it.\n`);
  return describe.skip(title, define);
}

/** The URL of a new, empty database. */
export async function createDatabase(options = "") {
  const name = `botholomew_test_${randomUUID().replaceAll("-", "")}`;
  await sql(SERVER, `CREATE DATABASE ${name} ${options}`);
  databases.push(name);
  return Object.assign(new URL(SERVER), { pathname: `/${name}` }).href;
}

/** A session of the test's own, beside the store's. */
export async function openSession(url) {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  return client;
}

export async function sql(url, text) {
  const client = await openSession(url);
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** Has the server drop every store's connection to that database, as a restart would. */
export function dropConnections(url) {
  return sql(
    url,
    `SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
     WHERE datname = current_database() AND application_name = 'botholomew'`,
  );
}
