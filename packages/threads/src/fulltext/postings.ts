// Threads are grouped by number, and each group's postings are split into shards by the top eight bits of their term. So
// a search reads one small row of each group for each word, and a change rewrites one group. A posting has 32 bits: the
// rest of the term (16), the thread's place in its group (7), the category (5) and the strength (4). Speech and errors
// have shards of their own, so that a hook does not read through the far larger rest.
import { isSpeech } from "../rank/weights.ts";
import { type Index, wordsOfBlob } from "./database.ts";
import { CATEGORIES, MAX_STRENGTH } from "./schema.ts";

export const GROUP_SIZE = 128;
const SHARDS = 256;
/** Rows are numbered by shard and then by group, so that those of one word stand together. */
const MAX_GROUPS = 2 ** 20;

const FIRST_SHARDS = [...CATEGORIES.map((category) => (isSpeech(category) ? 0 : SHARDS)), 0];

export function groupOf(thread: number): number {
  return Math.floor(thread / GROUP_SIZE);
}

/** Changes to the postings of one group, which reach the index with `save`. */
export class GroupChanges {
  readonly #group: number;
  readonly #added: number[][] = Array.from({ length: 2 * SHARDS }, (): number[] => []);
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
    const first = FIRST_SHARDS[category] ?? 0;
    for (let at = 0; at < terms.length; at++) {
      const term = terms[at] ?? 0;
      this.#added[first + (term >>> 20)]?.push(((term >>> 4) << 16) | part | (term & MAX_STRENGTH));
    }
  }

  save(index: Index): void {
    const ids = this.#added.map((_, shard) => shard * MAX_GROUPS + this.#group);
    const sql = "SELECT id, postings FROM shards WHERE id IN (SELECT value FROM json_each(?))";
    const rows = index.query<{ id: number; postings: Uint8Array }>(sql, JSON.stringify(ids));
    const shards = new Map(rows.map(({ id, postings }) => [id, wordsOfBlob(postings)]));
    this.#added.forEach((added, shard): void => {
      const id = ids[shard] ?? 0;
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

/** Visits each part that holds the term, in the categories that are `wanted` and from the `first` group up to the `end`. */
export function readPostings(
  index: Index,
  term: number,
  wanted: boolean[],
  visit: (thread: number, category: number, strength: number) => void,
  [first, end]: [number, number] = [0, MAX_GROUPS],
): void {
  const rest = term & 0xffff;
  for (const shards of new Set(FIRST_SHARDS.filter((_, category) => wanted[category]))) {
    const from = (shards + (term >>> 16)) * MAX_GROUPS;
    // One blob crosses from SQLite several times faster than a row for each group.
    const [row] = index.query<{ ids: string; sizes: string; postings: Uint8Array | null }>(
      `SELECT json_group_array(id) AS ids, json_group_array(length(postings) / 4) AS sizes,
         CAST(group_concat(postings, '') AS BLOB) AS postings FROM shards WHERE id >= ? AND id < ?`,
      from + first,
      from + end,
    );
    if (!row?.postings) continue;
    const postings = wordsOfBlob(row.postings);
    const [ids, sizes]: [number[], number[]] = [JSON.parse(row.ids), JSON.parse(row.sizes)];
    for (let group = 0, at = 0; group < ids.length; group++) {
      const base = ((ids[group] ?? 0) - from) * GROUP_SIZE;
      for (const stop = at + (sizes[group] ?? 0); at < stop; at++) {
        const posting = postings[at] ?? 0;
        if (posting >>> 16 !== rest || !wanted[(posting >>> 4) & 31]) continue;
        visit(base + ((posting >>> 9) % GROUP_SIZE), (posting >>> 4) & 31, posting & MAX_STRENGTH);
      }
    }
  }
}
