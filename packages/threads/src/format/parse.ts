import { isObject, parseJson } from "@botholomew/base";
import { exceedsMessageLimit, MAX_MESSAGE_BYTES, renderSize } from "../limits.ts";
import { MESSAGE_KINDS, type Message, ROLES, THREAD_TYPES, type Thread } from "../thread.ts";
import { isStandardTime, parseIso } from "../time.ts";
import { Damage, quoteCell } from "./damage.ts";
import { markedColumn, parseMarked } from "./marks.ts";
import type { Row, Table } from "./table.ts";

const ROW_KINDS = [...MESSAGE_KINDS, "thread_meta", "thread_ended"] as const;

export interface ParsedThread {
  thread: Thread;
  messages: Message[];
}

/** Throws `Damage`. The strings returned are slices that keep the file's whole text alive: copy any that must last. */
export function parseThread(id: string, table: Pick<Table, "rows">): ParsedThread {
  let thread: Thread | undefined;
  let endedAt: string | null = null;
  const messages: Message[] = [];
  for (const row of table.rows) {
    const kind = kindOf(row);
    if (kind === "thread_meta") {
      if (thread) throw new Damage(row.number, "it is a second thread_meta row; a file holds one thread");
      thread = parseMeta(id, row);
    } else if (kind === "thread_ended") {
      endedAt = parseInstant(row, "created_at", row.cells[0]);
    } else {
      endedAt = null;
      messages.push(parseMessage(id, messages.length + 1, kind, row));
    }
  }
  if (!thread) throw new Damage(table.rows[0]?.number ?? null, "the thread_meta row is missing");
  return { thread: { ...thread, ended_at: endedAt }, messages };
}

export function kindOf(row: Row): (typeof ROW_KINDS)[number] {
  return parseChoice(row, "kind", row.cells[2], ROW_KINDS);
}

function parseMeta(id: string, row: Row): Thread {
  const meta = parseJson(row.cells[3] ?? "");
  if (!isObject(meta)) throw new Damage(row.number, "the content of thread_meta is not a JSON object");
  const text = (key: string): string | null => {
    const value = meta[key] ?? null;
    if (value === null || typeof value === "string") return value;
    throw new Damage(row.number, `the thread's ${key} is not text`);
  };
  return {
    id,
    type: parseChoice(row, "the thread's type", text("type") ?? "", THREAD_TYPES),
    title: text("title") ?? "",
    task_id: text("task_id"),
    source: text("source"),
    ...(typeof meta.branch === "string" && { branch: meta.branch }),
    started_at: parseInstant(row, "started_at", text("started_at") ?? row.cells[0]),
    ended_at: null,
  };
}

function parseMessage(id: string, sequence: number, kind: Message["kind"], row: Row): Message {
  const [createdAt, role, , content, toolName, toolInput, durationMs, tokenCount] = row.cells;
  if (content === undefined) throw new Damage(row.number, "it stops before its content");
  if (exceedsMessageLimit(content) || exceedsMessageLimit(toolInput ?? "")) {
    throw new Damage(row.number, `the message is over the limit of ${renderSize(MAX_MESSAGE_BYTES)}`);
  }
  const { text, marks } = parseMarked(row.cells[markedColumn(kind)] ?? "");
  return {
    thread_id: id,
    sequence,
    role: parseChoice(row, "role", role, ROLES),
    kind,
    content: kind === "tool_use" ? text : content,
    tool_name: toolName || null,
    tool_input: (kind === "tool_use" ? toolInput : text) || null,
    duration_ms: parseNumber(row, "duration_ms", durationMs),
    token_count: parseNumber(row, "token_count", tokenCount),
    created_at: parseInstant(row, "created_at", createdAt),
    ...marks,
  };
}

function parseChoice<T extends string>(row: Row, name: string, cell: string | undefined, choices: readonly T[]): T {
  const word = cell?.trim().toLowerCase();
  const choice = choices.find((candidate) => candidate === word);
  if (choice) return choice;
  throw new Damage(row.number, `${name} is ${quoteCell(cell ?? "")}; expected one of ${choices.join(", ")}`);
}

function parseInstant(row: Row, name: string, cell: string = ""): string {
  const instant = isStandardTime(cell) ? cell : parseIso(cell.trim())?.toISOString();
  if (instant) return instant;
  throw new Damage(row.number, `${name} is ${quoteCell(cell)}; expected an ISO time such as 2026-03-01T09:30:00Z`);
}

function parseNumber(row: Row, name: string, cell: string = ""): number | null {
  if (cell.trim() === "") return null;
  // In much of the world a spreadsheet writes 1234 as 1.234.
  if (Number.isFinite(Number(cell)) && !/^[1-9]\d{0,2}\.\d{3}$/.test(cell.trim())) return Number(cell);
  throw new Damage(row.number, `${name} is ${quoteCell(cell)}; expected a plain number such as 1234`);
}
