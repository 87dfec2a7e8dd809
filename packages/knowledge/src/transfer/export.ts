import { connect } from "../database/connect.ts";
import type { Database } from "../database/database.ts";
import { toVersion, type VersionRow } from "../entries/rows.ts";
import { readState } from "../state.ts";
import type { ProjectIdentity } from "../store.ts";
import { type EntryRecord, type ExportRecord, HEADER } from "./format.ts";

const VERSIONS_PER_PAGE = 200;

// JSON allows these raw, but terminals obey some and line readers split on others.
const UNSAFE = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

export interface ExportOptions {
  location: string;
  /** Every project if left out. */
  projectId?: string;
}

/** Yields the store as it stood at one moment, a line at a time, each with its newline. Writers are not held up. */
export async function* exportKnowledge({ location, projectId }: ExportOptions): AsyncGenerator<string> {
  const database = await connect(location);
  try {
    await database.begin("read");
    const projects = await readProjects(database);
    yield renderLine(HEADER);
    for (const { id, name } of projects) {
      if (projectId !== undefined && id !== projectId) continue;
      yield renderLine({ type: "project", id, name });
      for await (const entry of readEntries(database, id)) yield renderLine(entry);
      for (const [key, value] of await readState(database, id, "")) {
        yield renderLine({ type: "state", project: id, key, value });
      }
    }
    yield renderLine({ type: "end" });
  } finally {
    await database.close();
  }
}

export async function listProjects(location: string): Promise<ProjectIdentity[]> {
  const database = await connect(location);
  return readProjects(database).finally((): Promise<void> => database.close());
}

function readProjects(database: Database): Promise<ProjectIdentity[]> {
  return database.query<ProjectIdentity>("SELECT id, name FROM projects ORDER BY id");
}

export async function* readEntries(database: Database, project: string): AsyncGenerator<EntryRecord> {
  let entry: EntryRecord = { type: "entry", project, logical_path: "", versions: [] };
  for (;;) {
    const rows = await database.query<VersionRow>(
      `SELECT * FROM versions WHERE project = ? AND (logical_path, version) > (?, ?)
       ORDER BY logical_path, version LIMIT ${VERSIONS_PER_PAGE}`,
      [project, entry.logical_path, entry.versions.length],
    );
    if (rows.length === 0) break;
    for (const row of rows) {
      if (row.logical_path !== entry.logical_path) {
        if (entry.versions.length > 0) yield entry;
        entry = { ...entry, logical_path: row.logical_path, versions: [] };
      }
      entry.versions.push(toVersion(row));
    }
  }
  if (entry.versions.length > 0) yield entry;
}

function renderLine(record: ExportRecord | typeof HEADER): string {
  const escapeCharacter = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(record).replace(UNSAFE, escapeCharacter)}\n`;
}
