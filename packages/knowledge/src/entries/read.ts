import type { Database, EntryKey, Filter } from "../database/database.ts";
import type { Entry } from "../entry.ts";
import { KnowledgeError } from "../errors.ts";
import type { ListOptions } from "../store.ts";
import { type EntryRow, type EvidenceRow, toEntry } from "./rows.ts";

const MAX_VERSION = 2 ** 31 - 1;

const COLUMNS = "versions.*, (SELECT name FROM projects WHERE id = versions.project) AS project_name";
const IS_LATEST = `EXISTS (SELECT 1 FROM entries WHERE (entries.project, entries.logical_path, entries.version)
  = (versions.project, versions.logical_path, versions.version))`;
const IS_GUARDED =
  "(project, logical_path, version) IN (SELECT project, logical_path, version FROM versions WHERE guard IS NOT NULL)";
const AT_PATH = "project = ? AND logical_path = ?";

export async function readEntry(database: Database, key: EntryKey, version?: number): Promise<Entry | null> {
  if (version !== undefined && !(Number.isInteger(version) && version > 0 && version <= MAX_VERSION)) return null;
  const [row] = await database.query<EntryRow>(
    `SELECT ${COLUMNS} FROM versions WHERE ${AT_PATH} AND version BETWEEN ? AND ? ORDER BY version DESC LIMIT 1`,
    [key.project, key.logical_path, version ?? 1, version ?? MAX_VERSION],
  );
  return row ? withEvidence(database, row) : null;
}

export async function readVersions(database: Database, key: EntryKey): Promise<Entry[]> {
  const rows = await database.query<EntryRow>(`SELECT ${COLUMNS} FROM versions WHERE ${AT_PATH} ORDER BY version`, [
    key.project,
    key.logical_path,
  ]);
  return rows.map((row): Entry => toEntry(row, rows));
}

export async function listEntries(database: Database, project: string, options: ListOptions): Promise<Entry[]> {
  const filter = entryFilter(project, options);
  const { strongestOf, writtenAfter } = options;
  const narrowed = [strongestOf ?? writtenAfter ?? []].flat();
  const [condition, order] = strongestOf
    ? ["kind = ?", "version DESC, length(evidence) DESC,"]
    : ["created_at > ?", ""];
  const rows = await database.query<EntryRow>(
    narrowed.length === 0
      ? `SELECT ${COLUMNS} FROM (
           SELECT project, logical_path, version FROM entries WHERE ${filter.sql} ORDER BY logical_path, project LIMIT ?
         ) AS latest JOIN versions USING (project, logical_path, version) ORDER BY logical_path, project`
      : `SELECT ${COLUMNS} FROM versions WHERE ${filter.sql} AND ${condition} AND ${IS_LATEST}
         ORDER BY ${order} as_of DESC, logical_path LIMIT ?`,
    [...filter.parameters, ...narrowed, parseLimit(options.limit ?? Number.POSITIVE_INFINITY)],
  );
  const entries: Entry[] = [];
  for (const row of rows) entries.push(await withEvidence(database, row));
  return entries;
}

export async function countEntries(
  database: Database,
  project: string,
  { prefix, kind }: { prefix?: string; kind?: string },
): Promise<number> {
  const filter = entryFilter(project, { prefix });
  // The subquery is answered from an index, so that no entry's text is read.
  const ofKind = "(SELECT project, logical_path, version FROM versions WHERE kind = ?) AS of_kind";
  const source = kind ? `${ofKind} JOIN entries USING (project, logical_path, version)` : "entries";
  const [row] = await database.query<{ total: number }>(
    `SELECT CAST(count(*) AS integer) AS total FROM ${source} WHERE ${filter.sql}`,
    [...(kind ? [kind] : []), ...filter.parameters],
  );
  return row?.total ?? 0;
}

/** The bounds of the texts that start with `prefix`. Unlike LIKE, a range uses the index and has no wildcards. */
export function prefixRange(prefix: string): [string, string] {
  return [prefix, `${prefix}\u{10ffff}\u{10ffff}`];
}

async function withEvidence(database: Database, row: EntryRow): Promise<Entry> {
  if (row.version === 1) return toEntry(row, []);
  const history = await database.query<EvidenceRow>(
    `SELECT version, restores, evidence FROM versions WHERE ${AT_PATH} AND version < ? ORDER BY version`,
    [row.project, row.logical_path, row.version],
  );
  return toEntry(row, history);
}

export function entryFilter(project: string, { prefix, includeRetired, allProjects, guarded }: ListOptions): Filter {
  const conditions: Filter[] = [];
  if (!allProjects) conditions.push({ sql: "project = ?", parameters: [project] });
  if (!includeRetired) conditions.push({ sql: "retired = 0", parameters: [] });
  if (guarded) conditions.push({ sql: IS_GUARDED, parameters: [] });
  if (prefix?.includes("\0")) conditions.push({ sql: "FALSE", parameters: [] });
  else if (prefix)
    conditions.push({ sql: "logical_path BETWEEN ? AND ?", parameters: prefixRange(prefix.normalize()) });
  return {
    sql: conditions.map(({ sql }): string => sql).join(" AND ") || "TRUE",
    parameters: conditions.flatMap(({ parameters }): Filter["parameters"] => parameters),
  };
}

export function parseLimit(limit: number): number {
  if (limit >= 0 && Math.floor(limit) === limit) return Math.min(limit, MAX_VERSION);
  throw new KnowledgeError("invalid_limit", `A limit must be a whole number that is not negative, not ${limit}.`, {
    hint: "Give a number such as 20, or leave it out.",
  });
}
