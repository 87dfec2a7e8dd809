import type { Database, Filter } from "../database/database.ts";
import type { Connection } from "./connection.ts";

/**
 * Vectors are kept as plain arrays, so that pgvector can be added to a database, or dropped, at any time. The server
 * compares them either way, and much sooner with it.
 */
export function describeVectors({ query }: Connection): Pick<Database, "saveVector" | "nearest"> {
  return {
    async saveVector(model: string, vector: Float32Array, entry: Filter): Promise<void> {
      // The lock makes whoever changes the entry next see this row, and delete it. Never waiting rules out a deadlock.
      await query(
        `INSERT INTO vectors SELECT id, ?, ?::real[]
         FROM entries JOIN versions USING (project, logical_path, version) WHERE ${entry.sql}
         FOR SHARE SKIP LOCKED ON CONFLICT DO NOTHING`,
        [model, renderArray(vector), ...entry.parameters],
      );
    },
    async nearest(model: string, vector: Float32Array, filter: Filter, limit: number) {
      const [extension] = await query<{ schema: string }>(
        `SELECT CAST(extnamespace AS regnamespace)::text AS schema FROM pg_extension
         WHERE extname = 'vector' AND has_schema_privilege(extnamespace, 'USAGE')`,
      );
      const likeness = extension
        ? `-${extension.schema}.vector_negative_inner_product(vector::${extension.schema}.vector, ?::real[]::${extension.schema}.vector)`
        : "(SELECT sum(a * b) FROM (SELECT unnest(vector) AS a, unnest(?::real[]) AS b) AS pairs)";
      return query(
        `SELECT id, project, logical_path, ${likeness} AS likeness FROM entries JOIN vectors ON entry = id
         WHERE model = ? AND cardinality(vector) = ? AND ${filter.sql}
         ORDER BY likeness DESC, logical_path, project LIMIT ?`,
        [renderArray(vector), model, vector.length, ...filter.parameters, limit],
      );
    },
  };
}

function renderArray(vector: Float32Array): string {
  return `{${Array.from(vector, (value): string => value.toFixed(7)).join(",")}}`;
}
