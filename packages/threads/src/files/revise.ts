import { writeAtomic } from "@botholomew/base";
import { kindOf, parseThread } from "../format/parse.ts";
import { renderCells, renderTable } from "../format/render.ts";
import { parseTable, type Row, type Table } from "../format/table.ts";
import type { ThreadRevision } from "../store.ts";
import { readOrThrow } from "./problems.ts";
import { readText } from "./read.ts";
import type { ThreadFile } from "./thread-file.ts";

const CONTENT_COLUMN = 3;

/** Atomic. A half-written last row is kept as it is, for the next append to deal with. */
export async function reviseThread(file: ThreadFile, revision: ThreadRevision): Promise<void> {
  const table = readOrThrow(file, (): Table => revise(file.id, parseTable(readText(file)), revision));
  writeAtomic(file.path, renderTable(table) + table.torn);
}

function revise(id: string, table: Table, { type, title, branch, messages: revisions = [] }: ThreadRevision): Table {
  const { thread, messages } = parseThread(id, table);
  const rows = table.rows.filter((row: Row): boolean => !kindOf(row).startsWith("thread_"));
  for (const revision of revisions) {
    const [row, message] = [rows[revision.sequence - 1], messages[revision.sequence - 1]];
    if (!row || !message) continue;
    const cells = renderCells({ ...message, ...revision }, new Date(message.created_at));
    row.cells = [...cells, ...row.cells.slice(cells.length)];
  }
  const meta = table.rows.find((row: Row): boolean => kindOf(row) === "thread_meta")?.cells ?? [];
  const kept: object = JSON.parse(meta[CONTENT_COLUMN] ?? "");
  meta[CONTENT_COLUMN] = JSON.stringify({
    ...kept,
    type: type ?? thread.type,
    title: title ?? thread.title,
    branch: branch ?? thread.branch,
  });
  parseThread(id, table);
  return table;
}
