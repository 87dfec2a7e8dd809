import type { Database, EntryKey } from "../database/database.ts";
import type { Evidence } from "../entry.ts";
import type { VersionRow } from "./rows.ts";

type Row = Pick<VersionRow, "logical_path" | "version" | "evidence">;

/** An entry's words may stand in the sentence around another entry's quote. That entry keeps its quote alone. */
export async function eraseFromSentences(database: Database, { project, logical_path }: EntryKey): Promise<void> {
  const select = "SELECT logical_path, version, evidence FROM versions WHERE project = ? AND";
  const own = await database.query<Row>(`${select} logical_path = ?`, [project, logical_path]);
  const erased = own.flatMap((row): Evidence[] => JSON.parse(row.evidence));
  const isErased = (item: Evidence): boolean =>
    erased.some(({ thread_id, sequence }) => thread_id === item.thread_id && sequence === item.sequence);
  if (erased.length === 0) return;
  for (const row of await database.query<Row>(`${select} evidence LIKE ?`, [project, '%"sentence":%'])) {
    const evidence: Evidence[] = JSON.parse(row.evidence);
    if (!evidence.some(isErased)) continue;
    const kept = evidence.map((item) => (isErased(item) ? { ...item, sentence: undefined } : item));
    await database.query("UPDATE versions SET evidence = ? WHERE project = ? AND logical_path = ? AND version = ?", [
      JSON.stringify(kept),
      project,
      row.logical_path,
      row.version,
    ]);
  }
}
