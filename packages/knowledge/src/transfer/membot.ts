import { groupBy } from "@botholomew/base";
import { MAX_NOTE_LENGTH, parseVersion, type Version } from "../entries/version.ts";
import { ENTRY_KINDS } from "../entry.ts";
import { KnowledgeError } from "../errors.ts";
import { parseLogicalPath } from "../logical-path.ts";
import type { ProjectIdentity } from "../store.ts";
import { type ExportRecord, HEADER } from "./format.ts";
import { type ImportOptions, type ImportSummary, importKnowledge } from "./import.ts";

const VERSIONS = `SELECT logical_path, CAST(epoch_ms(version_id) AS DOUBLE) AS time, tombstone, content, change_note,
  mime_type FROM files ORDER BY logical_path, version_id`;

type Row = Record<string, unknown>;

export interface MembotOptions extends Omit<ImportOptions, "input"> {
  /** Whose knowledge it becomes. */
  project: ProjectIdentity;
  /** Runs a SELECT on membot's DuckDB file. The driver is the caller's, so that nobody else need install it. */
  query(sql: string): Promise<Row[]>;
}

export interface MembotSummary extends ImportSummary {
  /** How many of membot's versions the store now holds, and how many of those are deletions. */
  versions: number;
  deletions: number;
  /** `version` is the version's time, or null for the whole entry. */
  left_out: { logical_path: string; version: string | null; reason: string }[];
}

/**
 * Merges the store of Botholomew 0.18 into a project's, as `importKnowledge` merges an export. Its entries were written
 * by an agent or copied from documents, so none counts as a person's word.
 */
export async function importMembot({ project, query, ...options }: MembotOptions): Promise<MembotSummary> {
  const found: Omit<MembotSummary, keyof ImportSummary> = { versions: 0, deletions: 0, left_out: [] };
  const pathOf = (row: Row): string => String(row.logical_path).replace(/^\/+/, "").normalize("NFC");
  const histories = groupBy(await query(VERSIONS), pathOf);
  const records: ExportRecord[] = [{ type: "project", id: project.id, name: project.name }];
  for (const [logical_path, rows] of histories) {
    const versions = parseHistory(logical_path, rows, found.left_out);
    if (versions.length > 0) records.push({ type: "entry", project: project.id, logical_path, versions });
    found.versions += versions.length;
    found.deletions += versions.filter(({ retired }: Version): boolean => retired).length;
  }
  const input = [HEADER, ...records, { type: "end" }].map((record: object): string => `${JSON.stringify(record)}\n`);
  return { ...(await importKnowledge({ ...options, input })), ...found };
}

/** An entry whose newest version cannot be stored is left out whole, since an older one would pass for current. */
function parseHistory(logical_path: string, rows: Row[], leftOut: MembotSummary["left_out"]): Version[] {
  const versions: Version[] = [];
  const skipped: MembotSummary["left_out"] = [];
  const inOrder = rows.toSorted((a: Row, b: Row): number => Number(a.time) - Number(b.time));
  for (const row of inOrder) {
    const time = new Date(Number(row.time)).toJSON();
    try {
      versions.push(parseRow(parseLogicalPath(logical_path), row, time, versions.at(-1)));
    } catch (error) {
      if (!(error instanceof KnowledgeError)) throw error;
      if (row !== inOrder.at(-1)) skipped.push({ logical_path, version: time, reason: error.message });
      else {
        leftOut.push({ logical_path, version: null, reason: error.message });
        return [];
      }
    }
  }
  leftOut.push(...skipped);
  return versions;
}

function parseRow(path: string, row: Row, time: string, previous: Version | undefined): Version {
  const retired = row.tombstone === true;
  const content = retired ? (previous?.content ?? "") : row.content;
  if (typeof content !== "string") {
    const message = `${path} has no text, only a file of type ${row.mime_type ?? "unknown"}.`;
    throw new KnowledgeError("invalid_entry", message, { hint: "The file stays in membot's store." });
  }
  const note = typeof row.change_note === "string" ? row.change_note.replaceAll("\0", "") : "";
  return parseVersion(path, {
    version: (previous?.version ?? 0) + 1,
    kind: ENTRY_KINDS.find((kind: string): boolean => path.startsWith(`${kind}s/`)) ?? "fact",
    content,
    retired,
    author: "agent",
    change_note: note.length > MAX_NOTE_LENGTH ? `${note.slice(0, MAX_NOTE_LENGTH - 1)}…` : note || null,
    created_at: time,
  });
}
