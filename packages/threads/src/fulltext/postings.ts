// Threads are grouped by number, and each group's postings are split into shards by the top eight bits of their term. So
// a search reads one small row of each group for each word, and a change rewrites one group. A posting has 32 bits: the
// rest of the term (16), the thread's place in its group (7), the voice (5) and the strength (4).
import { type Index, wordsOfBlob } from "./database.ts";

export const GROUP_SIZE = 128;
export const MAX_STRENGTH = 15;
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

  add(thread: number, voice: number, term: number, strength: number): void {
    this.#added[term >>> 16]?.push((term << 16) | ((thread % GROUP_SIZE) << 9) | (voice << 4) | strength);
  }

  save(index: Index): void {
    this.#added.forEach((added, shard): void => {
      const id = this.#group * SHARDS + shard;
      const [row] = index.query<{ postings: Uint8Array }>("SELECT postings FROM shards WHERE id = ?", id);
      const stored = row ? wordsOfBlob(row.postings) : new Uint32Array();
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
  visit: (thread: number, voice: number, strength: number) => void,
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
