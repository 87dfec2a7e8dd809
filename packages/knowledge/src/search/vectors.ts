import { codeOf, type Embedder } from "@botholomew/base";
import { type Database, type Filter, inTransaction, type Turn } from "../database/database.ts";
import { KnowledgeError } from "../errors.ts";
import type { EmbedOptions } from "../store.ts";

const BATCH = 16;
/** A sentence model reads no further, and words still find the rest. */
const MAX_CHARACTERS = 2000;

interface Unembedded {
  id: number;
  logical_path: string;
  content: string;
}

/**
 * Gives a vector to each current entry that lacks one, newest first, until the time is up. Returns how many still do.
 * The store is free for others while the model works.
 */
export async function embedEntries(
  turn: Turn,
  embedder: Embedder,
  filter: Filter,
  { waitMs = Number.POSITIVE_INFINITY, signal, onProgress }: EmbedOptions,
): Promise<number> {
  const deadline = performance.now() + waitMs;
  const ids = await turn((database) => listUnembedded(database, embedder.id, filter));
  let done = 0;
  while (done < ids.length && performance.now() < deadline) {
    const batch = ids.slice(done, done + BATCH);
    const entries = await turn((database) => readTexts(database, batch));
    const vectors = await embedTexts(embedder, entries.map(textOf), signal);
    if (!(await turn((database) => trySave(database, embedder.id, entries, vectors)))) break;
    done += batch.length;
    onProgress?.(done, ids.length);
  }
  return ids.length - done;
}

export async function embedTexts(embedder: Embedder, texts: string[], signal?: AbortSignal): Promise<Float32Array[]> {
  // Cut between words, so that an embedder which hides secrets is not given half of one.
  const starts = texts.map((text): string =>
    text.length > MAX_CHARACTERS ? text.slice(0, MAX_CHARACTERS).replace(/\s\S*$/, "") : text,
  );
  const vectors = await embedder.embed(starts, { signal });
  const isSound = (vector: Float32Array): boolean => vector.length > 0 && vector.every(Number.isFinite);
  if (vectors.length === texts.length && vectors.every(isSound)) return vectors;
  throw new KnowledgeError("invalid_embedder", `The embedder ${embedder.id} did not give a vector for each text.`, {
    hint: "It must return one Float32Array of finite numbers for each, in order.",
  });
}

function textOf({ logical_path, content }: Unembedded): string {
  const subject = logical_path.replace(/^.*\/|\.md$/g, "").replace(/[-_]/g, " ");
  return `${subject}: ${content}`;
}

async function listUnembedded(database: Database, model: string, filter: Filter): Promise<number[]> {
  const rows = await database.query<{ id: number }>(
    `SELECT id FROM entries WHERE ${filter.sql}
     AND NOT EXISTS (SELECT 1 FROM vectors WHERE entry = id AND model = ?) ORDER BY id DESC`,
    [...filter.parameters, model],
  );
  return rows.map(({ id }): number => id);
}

function readTexts(database: Database, ids: number[]): Promise<Unembedded[]> {
  return database.query(
    `SELECT id, logical_path, content FROM entries JOIN versions USING (project, logical_path, version)
     WHERE id IN (${ids.map((): string => "?").join(", ")})`,
    ids,
  );
}

/** False if the store takes no writes, which must not keep it from being searched. */
async function trySave(
  database: Database,
  model: string,
  entries: Unembedded[],
  vectors: Float32Array[],
): Promise<boolean> {
  try {
    await inTransaction(database, "write", async (): Promise<void> => {
      for (const [place, { id, logical_path, content }] of entries.entries()) {
        // An entry that was changed or erased while the model worked gets no vector of its old text.
        const sql = "id = ? AND logical_path = ? AND content = ? AND entries.retired = 0";
        const vector = vectors[place];
        if (vector) await database.saveVector(model, vector, { sql, parameters: [id, logical_path, content] });
      }
    });
    return true;
  } catch (error) {
    if (["store_unwritable", "store_full", "store_busy"].includes(codeOf(error) ?? "")) return false;
    throw error;
  }
}
