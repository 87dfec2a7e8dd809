import type { Database, EntryKey } from "../database/database.ts";
import type { EntryKind } from "../entry.ts";
import { KnowledgeError } from "../errors.ts";
import { parseLogicalPath } from "../logical-path.ts";
import { entryWords } from "../search/words.ts";
import type { EntryWrite, ProjectIdentity } from "../store.ts";
import { eraseFromSentences } from "./sentences.ts";
import { checkContent, parseVersion, type Version } from "./version.ts";

/** The first statement of every write. In PostgreSQL it also makes a project's writers take turns. */
export async function claimProject(database: Database, { id, name }: ProjectIdentity): Promise<void> {
  await database.query("INSERT INTO projects VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name", [
    id,
    name,
  ]);
}

/** Adds the entry's next version, made at `time`. */
export async function writeEntry(database: Database, project: string, write: EntryWrite, time: string): Promise<void> {
  const path = parseLogicalPath(write.logical_path);
  const [latest] = await database.query<{ version: number; kind: EntryKind }>(
    "SELECT version, kind FROM versions WHERE project = ? AND logical_path = ? ORDER BY version DESC LIMIT 1",
    [project, path],
  );
  const found = latest?.version ?? 0;
  if (write.expected_version !== undefined && write.expected_version !== found) {
    throw new KnowledgeError("version_conflict", `${path} is at version ${found}, not ${write.expected_version}.`, {
      hint: "It has changed since it was read. Read it again, then repeat the change.",
    });
  }
  const kind = write.kind ?? latest?.kind ?? "fact";
  const version = parseVersion(path, { ...write, kind, version: found + 1, created_at: time });
  await appendVersion(database, { project, logical_path: path }, version);
}

/** Stores a checked version as the entry's latest. */
export async function appendVersion(database: Database, key: EntryKey, next: Version): Promise<void> {
  const head = [key.project, key.logical_path, next.version, Number(next.retired)];
  const { kind, expires, as_of, author, change_note, restores, created_at, evidence, content, guard } = next;
  const texts = [JSON.stringify(evidence), content, guard ? JSON.stringify(guard) : null];
  await database.query(
    `INSERT INTO versions (project, logical_path, version, retired,
       kind, expires, as_of, author, change_note, restores, created_at, evidence, content, guard)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [...head, kind, expires, as_of, author, change_note, restores, created_at, ...texts],
  );
  const [entry] = await database.query<{ id: number }>(
    `INSERT INTO entries (project, logical_path, version, retired) VALUES (?, ?, ?, ?)
     ON CONFLICT (project, logical_path) DO UPDATE SET version = excluded.version, retired = excluded.retired
     RETURNING id`,
    head,
  );
  if (entry) await reindex(database, entry.id, next.retired ? [] : entryWords(key.logical_path, content));
}

export async function eraseEntry(database: Database, key: EntryKey): Promise<void> {
  const parameters = [key.project, key.logical_path];
  await eraseFromSentences(database, key);
  await database.query("DELETE FROM versions WHERE project = ? AND logical_path = ?", parameters);
  const [entry] = await database.query<{ id: number }>(
    "DELETE FROM entries WHERE project = ? AND logical_path = ? RETURNING id",
    parameters,
  );
  if (entry) await reindex(database, entry.id, []);
}

/** A version that does not exist has no text to replace, and is passed over. */
export async function amendVersion(database: Database, key: EntryKey, version: number, content: string): Promise<void> {
  checkContent(key.logical_path, content);
  const parameters = [key.project, key.logical_path, version];
  const atVersion = "project = ? AND logical_path = ? AND version = ?";
  await database.query(`UPDATE versions SET content = ? WHERE ${atVersion}`, [content, ...parameters]);
  const [current] = await database.query<{ id: number }>(
    `SELECT id FROM entries WHERE ${atVersion} AND retired = 0`,
    parameters,
  );
  if (current) await reindex(database, current.id, entryWords(key.logical_path, content));
}

/** Makes the word index again, as a migration must when `entryWords` changes. */
export async function indexAllEntries(database: Database): Promise<void> {
  const entries = await database.query<{ id: number; logical_path: string; content: string }>(
    `SELECT id, logical_path, content FROM entries JOIN versions USING (project, logical_path, version)
     WHERE entries.retired = 0`,
  );
  for (const { id, logical_path, content } of entries) await database.index(id, entryWords(logical_path, content));
}

/** An entry's vectors go with the text that they were made from. */
async function reindex(database: Database, entryId: number, words: string[]): Promise<void> {
  await database.index(entryId, words);
  await database.query("DELETE FROM vectors WHERE entry = ?", [entryId]);
}
