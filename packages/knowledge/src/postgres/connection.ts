import { propertyOf } from "@botholomew/base";
import pg from "pg";
import type { Parameter } from "../database/database.ts";
import { KnowledgeError, type KnowledgeErrorCode } from "../errors.ts";
import { urlsToTry } from "./sslmode.ts";

const CLIENT_SETTINGS: pg.ClientConfig = {
  fallback_application_name: "botholomew",
  connectionTimeoutMillis: 15_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 30_000,
};
/** The SQLSTATE of a connection that no line of pg_hba.conf allows. */
const NOT_AUTHORIZED = "28000";

const DELIMITER_BEFORE_AT = /^[^/]*\/\/[^/?#@]*:[^/?#@]*[/?#].*@/;
/** As in host:5432/db?user=me@example.com, where the @ is harmless. */
const PORT_THEN_PARAMETERS = /^[^/]*\/\/[^/?#@]*:\d+\/[^@]*\?\w+=/;

export interface Connection {
  /** Names the store in messages, with no password. */
  label: string;
  query<Row>(sql: string, parameters?: (Parameter | string[])[]): Promise<Row[]>;
  close(): Promise<void>;
}

/** One session, never reopened: a project's lock belongs to it, so nothing may commit once it is lost. */
export async function openConnection(url: string): Promise<Connection> {
  const client = await connect(createClients(url));
  const label = labelOf(client);

  async function query<Row>(sql: string, parameters: (Parameter | string[])[] = []): Promise<Row[]> {
    let position = 0;
    const numbered = sql.replaceAll("?", (): string => `$${++position}`);
    try {
      return (await client.query(numbered, parameters)).rows;
    } catch (error) {
      throw explainFailure(error, label);
    }
  }

  return { label, query, close: (): Promise<void> => client.end() };
}

/** Goes on to the next client only if the server will not talk with TLS, or will not without. */
async function connect(clients: pg.Client[]): Promise<pg.Client> {
  const reasons = new Set<string>();
  let label = "";
  for (const client of clients) {
    // A connection that drops while idle is reported by the next query.
    client.on("error", (): void => {});
    try {
      await client.connect();
      return client;
    } catch (error) {
      await client.end();
      label = labelOf(client);
      reasons.add(why(error));
      if (propertyOf(error, "code") !== NOT_AUTHORIZED && !why(error).includes("does not support SSL")) break;
    }
  }
  const problem = `Cannot connect to the knowledge store ${label} (${[...reasons].join("; ")}).`;
  throw new KnowledgeError("store_unreachable", problem, {
    hint: "Check that PostgreSQL is running, and the host, database, user, password and sslmode in its URL.",
  });
}

function labelOf({ host, port, database }: pg.Client): string {
  return `at ${host}:${port}/${database}`;
}

function createClients(url: string): pg.Client[] {
  try {
    // An unescaped / ? or # in a password would turn the rest of it into the host or database, which messages show.
    if (DELIMITER_BEFORE_AT.test(url) && !PORT_THEN_PARAMETERS.test(url)) {
      throw new Error("a reserved character comes before the @");
    }
    return urlsToTry(url).map((connectionString) => new pg.Client({ ...CLIENT_SETTINGS, connectionString }));
  } catch (error) {
    // The cause is left off, since it can hold the URL.
    throw new KnowledgeError("invalid_location", `The knowledge store's URL cannot be used (${why(error)}).`, {
      hint: "Write postgres://user:password@host:5432/database, and percent-encode any of / ? # % in the password.",
    });
  }
}

/** Sorts a failure by its SQLSTATE. One that has none did not come from the server. */
function explainFailure(error: unknown, label: string): KnowledgeError {
  const state = error instanceof pg.DatabaseError ? String(error.code) : "08";
  const failure = (code: KnowledgeErrorCode, problem: string, hint: string): KnowledgeError =>
    new KnowledgeError(code, `The knowledge store ${label} ${problem} (${why(error)}).`, { hint, cause: error });
  if (state.startsWith("08") || state.startsWith("57P")) {
    return failure("store_unreachable", "lost its connection", "Run the command again once PostgreSQL is back.");
  }
  if (state === "55P03")
    return failure("store_busy", "is kept busy by another session", "Try again when that has finished.");
  if (state === "53100") return failure("store_full", "cannot grow: the disk is full", "Free space on the server.");
  if (state === "42501" || state === "25006") {
    return failure("store_unwritable", "refused", "Connect to the primary, as a role that owns the botholomew schema.");
  }
  return failure("store_failed", "failed", "Try again, and look in the server's log.");
}

function why(error: unknown): string {
  return String(propertyOf(error, "message") || propertyOf(error, "code"));
}
