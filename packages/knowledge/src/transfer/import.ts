import { connect } from "../database/connect.ts";
import { type Database, inTransaction, type Release } from "../database/database.ts";
import { toVersion, type VersionRow } from "../entries/rows.ts";
import { appendVersion, claimProject } from "../entries/write.ts";
import { KnowledgeError } from "../errors.ts";
import { writeState } from "../state.ts";
import type { ProjectIdentity } from "../store.ts";
import { readEntries } from "./export.ts";
import { type Forgotten, holdsForgotten, readForgotten, withoutForgotten } from "./forgotten.ts";
import type { EntryRecord, StateRecord } from "./format.ts";
import { mergeHistories } from "./merge.ts";
import type { ExportInput } from "./records.ts";

export interface ImportOptions {
  location: string;
  /** The export's bytes or text, in pieces of any size: a file's stream, or what `exportKnowledge` yields. */
  input: ExportInput;
  now?: () => Date;
}

export interface ImportSummary {
  projects: ProjectIdentity[];
  entries: { added: number; updated: number; unchanged: number };
  /** Entries that both sides had changed. Each keeps both histories; `current` is the side with newer evidence. */
  clashes: { project: string; logical_path: string; current: "store" | "export" }[];
  /** `kept` counts the keys whose value in the store differed, and was left as it is. */
  state: { added: number; unchanged: number; kept: number };
  /** How many entries and records of state were left out, since they hold a fact that the store has forgotten. */
  forgotten?: number;
}

/** Merges an export into a store, wholly or not at all. Nothing in it is overwritten, and nothing forgotten returns. */
export async function importKnowledge({ location, input, now }: ImportOptions): Promise<ImportSummary> {
  const { readRecords } = await import("./records.ts");
  const time = (now?.() ?? new Date()).toISOString();
  const summary = emptySummary();
  const locks = new Map<string, Release>();
  const forgotten = new Map<string, Forgotten[]>();
  const database = await connect(location);
  try {
    await inTransaction(database, "write", async (): Promise<void> => {
      for await (const record of readRecords(input)) {
        if (record.type === "entry" || record.type === "state") {
          const gone = forgotten.get(record.project) ?? [];
          if (holdsForgotten(record, gone)) summary.forgotten = (summary.forgotten ?? 0) + 1;
          else if (record.type === "state") summary.state[await importState(database, record)] += 1;
          else await importEntry(database, withoutForgotten(record, gone), time, summary);
        } else if (record.type === "project" && !locks.has(record.id)) {
          locks.set(record.id, await lockProject(database, record));
          forgotten.set(record.id, await readForgotten(database, record.id));
          await claimProject(database, record);
          summary.projects.push({ id: record.id, name: record.name });
        }
      }
    });
    return summary;
  } finally {
    for (const release of locks.values()) await release();
    await database.close();
  }
}

/** A project in a store. */
export interface StoredProject extends ProjectIdentity {
  location: string;
}

/**
 * Merges one project's entries into another's as an import does, and writes `state` in the same transaction. It is for
 * a caller that knows how to merge the state, and holds the project's lock.
 */
export async function mergeProject(
  from: StoredProject,
  to: StoredProject,
  state: Record<string, unknown>,
  summary: ImportSummary,
): Promise<void> {
  const [source, database] = [await connect(from.location), await connect(to.location)];
  const time = new Date().toISOString();
  await inTransaction(database, "write", async (): Promise<void> => {
    await claimProject(database, to);
    for await (const entry of readEntries(source, from.id))
      await importEntry(database, { ...entry, project: to.id }, time, summary);
    for (const [key, value] of Object.entries(state)) await writeState(database, to.id, key, value);
  }).finally((): Promise<unknown> => Promise.all([source.close(), database.close()]));
  summary.projects.push({ id: to.id, name: to.name });
}

export function emptySummary(): ImportSummary {
  const entries = { added: 0, updated: 0, unchanged: 0 };
  return { projects: [], entries, clashes: [], state: { added: 0, unchanged: 0, kept: 0 } };
}

async function lockProject(database: Database, project: ProjectIdentity): Promise<Release> {
  const release = await database.tryLock(project.id);
  if (release) return release;
  throw new KnowledgeError("store_busy", `The project ${project.name} is locked, as it is while a dream runs.`, {
    hint: "Try again when that has finished. Nothing was imported.",
  });
}

async function importEntry(
  database: Database,
  entry: EntryRecord,
  time: string,
  summary: ImportSummary,
): Promise<void> {
  const { project, logical_path } = entry;
  const rows = await database.query<VersionRow>(
    "SELECT * FROM versions WHERE project = ? AND logical_path = ? ORDER BY version",
    [project, logical_path],
  );
  const { additions, clash } = mergeHistories(rows.map(toVersion), entry.versions, time);
  for (const version of additions) await appendVersion(database, entry, version);
  if (clash) summary.clashes.push({ project, logical_path, current: clash });
  if (rows.length === 0) summary.entries.added += 1;
  else summary.entries[additions.length > 0 ? "updated" : "unchanged"] += 1;
}

/** State is opaque here, so two values cannot be merged, and the one that matches the store's entries is kept. */
async function importState(database: Database, record: StateRecord): Promise<keyof ImportSummary["state"]> {
  const { project, key, value } = record;
  const [row] = await database.query<{ value: string }>("SELECT value FROM state WHERE project = ? AND key = ?", [
    project,
    key,
  ]);
  if (row) return row.value === JSON.stringify(value) ? "unchanged" : "kept";
  await writeState(database, project, key, value);
  return "added";
}
