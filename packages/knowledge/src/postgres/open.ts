import type { Database, EntryId, Filter, Release } from "../database/database.ts";
import { KnowledgeError } from "../errors.ts";
import { type Connection, openConnection } from "./connection.ts";
import { migrate } from "./schema.ts";
import { describeVectors } from "./vectors.ts";

const STEMS = "SELECT DISTINCT (ts_lexize('stem', word))[1] AS stem FROM unnest(?::text[]) AS word";
const LOCK_KEY = "hashtextextended('botholomew project ' || ?::text, 0)";

// Keep-alives let the server free the lock of a machine that vanished within a minute or two, rather than hours.
const SESSION_SETTINGS = `SET search_path = botholomew; SET jit = off; SET lock_timeout = '30s';
  SET tcp_keepalives_idle = 60; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3`;

export async function openPostgres(url: string): Promise<Database> {
  const connection = await openConnection(url);
  const database = describeDatabase(connection);
  try {
    await connection.query(SESSION_SETTINGS);
    await migrate(database, connection.label);
    return database;
  } catch (error) {
    await connection.close();
    throw error;
  }
}

function describeDatabase(connection: Connection): Database {
  const { query, close } = connection;
  return {
    query,
    close,
    ...describeVectors(connection),
    async begin(purpose: "read" | "write"): Promise<void> {
      await query(`BEGIN ISOLATION LEVEL ${purpose === "write" ? "READ COMMITTED" : "REPEATABLE READ READ ONLY"}`);
    },
    async index(entryId: number, words: string[]): Promise<void> {
      if (words.length === 0) {
        await query("DELETE FROM search WHERE entry = ?", [entryId]);
        return;
      }
      await query(
        `INSERT INTO search VALUES (?, array_to_tsvector(ARRAY(${STEMS})))
         ON CONFLICT (entry) DO UPDATE SET words = excluded.words`,
        [entryId, words],
      );
    },
    // `ts_rank` does not know how rare a word is, so this is BM25, with each word of an entry counted once.
    rank(words: string[], filter: Filter, limit: number): Promise<EntryId[]> {
      return query(
        `WITH hits AS (
           SELECT entry, length(words) AS size, count(*) OVER (PARTITION BY stem) AS holders
           FROM (${STEMS}) AS stems JOIN search ON words @@ quote_literal(stem)::tsquery
         ), scores AS (
           SELECT entry, sum(
             ln(1 + ((SELECT count(*) FROM search) - holders + 0.5)::float8 / (holders + 0.5))
             / (1.3 + 0.9 * size::float8 / (SELECT avg(size)::float8 FROM hits))
           )::float4 AS score FROM hits GROUP BY entry
         )
         SELECT id, project, logical_path FROM scores JOIN entries ON entries.id = entry
         WHERE ${filter.sql} ORDER BY score DESC, logical_path, project LIMIT ?`,
        [words, ...filter.parameters, limit],
      );
    },
    async prepareScrub(): Promise<void> {},
    // Dead rows leave the tables' files. The server's own log and backups are beyond a client's reach.
    async scrub(): Promise<void> {
      await query("VACUUM FULL versions, entries, search, vectors, state").catch((cause: KnowledgeError): never => {
        throw new KnowledgeError(cause.code, `The text is erased, but still in the server's files. ${cause.message}`, {
          hint: "To finish, run in psql: SET search_path = botholomew; VACUUM FULL versions, entries, search, vectors, state;",
          cause,
        });
      });
    },
    async tryLock(projectId: string): Promise<Release | null> {
      const [row] = await query<{ taken: boolean }>(`SELECT pg_try_advisory_lock(${LOCK_KEY}) AS taken`, [projectId]);
      if (!row?.taken) return null;
      return async (): Promise<void> => {
        // If the connection is lost, so is the lock.
        await query(`SELECT pg_advisory_unlock(${LOCK_KEY})`, [projectId]).catch((): void => {});
      };
    },
  };
}
