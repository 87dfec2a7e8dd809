import type { Database, EntryKey } from "../database/database.ts";
import type { Evidence } from "../entry.ts";
import type { VersionRow } from "./rows.ts";

type Row = Pick<VersionRow, "logical_path" | "version" | "evidence">;

/** A quote from one of those messages keeps no sentence around it. */
export function withoutSentences(
  evidence: Evidence[],
  messages: Pick<Evidence, "thread_id" | "sequence">[],
): Evidence[] {
  const isAmong = (item: Evidence): boolean =>
    messages.some(({ thread_id, sequence }) => thread_id === item.thread_id && sequence === item.sequence);
  return evidence.map((item: Evidence): Evidence => (isAmong(item) ? { ...item, sentence: undefined } : item));
}

/** An entry's words may stand in the sentence around another entry's quote. That entry keeps its quote alone. */
export async function eraseFromSentences(database: Database, { project, logical_path }: EntryKey): Promise<void> {
  const select = "SELECT logical_path, version, evidence FROM versions WHERE project = ? AND";
  const own = await database.query<Row>(`${select} logical_path = ?`, [project, logical_path]);
  const erased = own.flatMap((row): Evidence[] => JSON.parse(row.evidence));
  if (erased.length === 0) return;
  for (const row of await database.query<Row>(`${select} evidence LIKE ?`, [project, '%"sentence":%'])) {
    const kept = JSON.stringify(withoutSentences(JSON.parse(row.evidence), erased));
    if (kept === row.evidence) continue;
    const update = "UPDATE versions SET evidence = ? WHERE project = ? AND logical_path = ? AND version = ?";
    await database.query(update, [kept, project, row.logical_path, row.version]);
  }
}
