import type { Database, EntryKey } from "../database/database.ts";
import type { Entry } from "../entry.ts";
import { KnowledgeError } from "../errors.ts";
import type { EntryWrite, MoveOptions } from "../store.ts";
import { readEntry } from "./read.ts";

export async function planRemoval(database: Database, key: EntryKey, options: MoveOptions): Promise<EntryWrite[]> {
  return [retirement(await readCurrent(database, key), options)];
}

export async function planMove(
  database: Database,
  from: EntryKey,
  to: EntryKey,
  options: MoveOptions,
): Promise<EntryWrite[]> {
  const entry = await readCurrent(database, from);
  const target = await readEntry(database, to);
  if (target && !target.retired) {
    throw new KnowledgeError("already_exists", `There is already an entry at ${to.logical_path}.`, {
      hint: "Choose another path, or remove that entry first.",
    });
  }
  const { content, kind, expires, guard, as_of, evidence } = entry;
  const { author, change_note } = options;
  const moved = { logical_path: to.logical_path, content, kind, expires, guard, as_of, evidence, author };
  return [
    retirement(entry, { ...options, change_note: change_note ?? `Moved to ${to.logical_path}` }),
    { ...moved, change_note: change_note ?? `Moved from ${from.logical_path}` },
  ];
}

export function notFound(logicalPath: string): KnowledgeError {
  return new KnowledgeError("not_found", `There is no current entry at ${logicalPath}.`, {
    hint: "See what there is with `botholomew knowledge list`.",
  });
}

async function readCurrent(database: Database, key: EntryKey): Promise<Entry> {
  const entry = await readEntry(database, key);
  if (!entry || entry.retired) throw notFound(key.logical_path);
  return entry;
}

function retirement({ logical_path, content, expires }: Entry, options: MoveOptions): EntryWrite {
  const { author, change_note, expected_version } = options;
  return { logical_path, content, expires, retired: true, author, change_note, expected_version };
}
