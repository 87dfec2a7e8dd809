// Threads are grouped by number, and each group's postings are split into shards by the top eight bits of their term. So
// a search reads one small row of each group for each word, and a change rewrites one group. A posting has 32 bits: the
// rest of the term (16), the thread's place in its group (7), the category (5) and the strength (4).
import { type Index, wordsOfBlob } from "./database.ts";
import { MAX_STRENGTH } from "./schema.ts";

export const GROUP_SIZE = 128;
const SHARDS = 256;

export function groupOf(thread: number): number {
  return Math.floor(thread / GROUP_SIZE);
}

/** Changes to the postings of one group, which reach the index with `save`. */
export class GroupChanges {
  readonly #group: number;
  readonly #added: number[][] = Array.from({ length: SHARDS }, (): number[] => []);
  readonly #dropped = new Uint8Array(GROUP_SIZE);

  constructor(group: number) {
    this.#group = group;
  }

  /** Drops what the index already has for the thread. */
  drop(thread: number): void {
    this.#dropped[thread % GROUP_SIZE] = 1;
  }

  /** `terms` are as a digest has them. */
  add(thread: number, category: number, terms: Uint32Array): void {
    const part = ((thread % GROUP_SIZE) << 9) | (category << 4);
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at] ?? 0;
      this.#added[term >>> 20]?.push(((term >>> 4) << 16) | part | (term & MAX_STRENGTH));
    }
  }

  save(index: Index): void {
    const first = this.#group * SHARDS;
    const sql = "SELECT id, postings FROM shards WHERE id >= ? AND id < ?";
    const rows = index.query<{ id: number; postings: Uint8Array }>(sql, first, first + SHARDS);
    const shards = new Map(rows.map(({ id, postings }) => [id, wordsOfBlob(postings)]));
    this.#added.forEach((added, shard): void => {
      const id = first + shard;
      const stored = shards.get(id) ?? [];
      const postings = new Uint32Array(stored.length + added.length);
      let kept = 0;
      for (const posting of stored) if (!this.#dropped[(posting >>> 9) % GROUP_SIZE]) postings[kept++] = posting;
      if (kept === stored.length && added.length === 0) return;
      postings.set(added, kept);
      const bytes = new Uint8Array(postings.buffer, 0, (kept + added.length) * 4);
      if (bytes.length === 0) index.query("DELETE FROM shards WHERE id = ?", id);
      else index.query("INSERT OR REPLACE INTO shards VALUES (?, ?)", id, bytes);
    });
  }
}

/** Visits each part that holds the term. */
export function readPostings(
  index: Index,
  term: number,
  visit: (thread: number, category: number, strength: number) => void,
): void {
  const rows = index.query<{ id: number; postings: Uint8Array }>(
    `WITH RECURSIVE wanted (id) AS (
       SELECT CAST(? AS INTEGER) UNION ALL SELECT id + ${SHARDS} FROM wanted WHERE id < (SELECT max(id) FROM shards)
     ) SELECT id, postings FROM wanted CROSS JOIN shards USING (id)`,
    term >>> 16,
  );
  for (const row of rows) {
    const first = Math.floor(row.id / SHARDS) * GROUP_SIZE;
    const postings = wordsOfBlob(row.postings);
    for (let at = 0; at < postings.length; at++) {
      const posting = postings[at] ?? 0;
      if (posting >>> 16 !== (term & 0xffff)) continue;
      visit(first + ((posting >>> 9) % GROUP_SIZE), (posting >>> 4) & 31, posting & MAX_STRENGTH);
    }
  }
}
