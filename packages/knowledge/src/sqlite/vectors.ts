import type { Database, EntryId, Filter } from "../database/database.ts";
import type { Connection } from "./connection.ts";

/** Vectors are kept as a byte for each number, and compared here. */
export function describeVectors({ query }: Connection): Pick<Database, "saveVector" | "nearest"> {
  return {
    async saveVector(model: string, vector: Float32Array, entry: Filter): Promise<void> {
      const peak = vector.reduce((most, value): number => Math.max(most, Math.abs(value)), 0);
      const bytes = Int8Array.from(vector, (value): number => Math.round((value / peak) * 127));
      await query(
        `INSERT OR REPLACE INTO vectors SELECT id, ?, ?
         FROM entries JOIN versions USING (project, logical_path, version) WHERE ${entry.sql}`,
        [model, new Uint8Array(bytes.buffer), ...entry.parameters],
      );
    },
    async nearest(model: string, vector: Float32Array, filter: Filter, limit: number) {
      const rows = await query<EntryId & { vector: Uint8Array }>(
        `SELECT id, project, logical_path, vector FROM entries CROSS JOIN vectors ON entry = id AND model = ?
         WHERE ${filter.sql} ORDER BY logical_path, project`,
        [model, ...filter.parameters],
      );
      return rows
        .map(({ vector: bytes, ...key }) => ({ ...key, likeness: cosine(vector, bytes) }))
        .sort((a, b): number => b.likeness - a.likeness)
        .slice(0, limit);
    },
  };
}

function cosine(unit: Float32Array, bytes: Uint8Array): number {
  if (bytes.length !== unit.length) return 0;
  let [product, squares] = [0, 0];
  for (let at = 0; at < unit.length; at++) {
    const signed = ((bytes[at] ?? 0) << 24) >> 24;
    product += signed * (unit[at] ?? 0);
    squares += signed * signed;
  }
  return product / Math.sqrt(squares || 1);
}
