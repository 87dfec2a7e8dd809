import { ThreadError } from "../errors.ts";
import { exceedsMessageLimit, MAX_MESSAGE_BYTES, renderSize } from "../limits.ts";
import { MESSAGE_KINDS, type NewMessage, ROLES, THREAD_TYPES, type Thread } from "../thread.ts";
import { parseIso } from "../time.ts";
import { renderCsv } from "./csv.ts";
import { markedColumn, renderMarked } from "./marks.ts";
import { HEADER, type Table } from "./table.ts";

/** The header and the `thread_meta` row. Like every renderer here, it refuses what could not be read back. */
export function renderStart({ type, task_id, title, started_at, source, branch }: Thread): string {
  validateChoice("type", type, THREAD_TYPES);
  const meta = JSON.stringify({ type, task_id, title, started_at, source: source ?? undefined, branch });
  return HEADER + renderCsv([[started_at, "system", "thread_meta", validateText("title", meta), "", "", "", ""]]);
}

export function renderMessages(messages: NewMessage[], now: Date): string {
  return renderCsv(messages.map((message) => renderCells(message, now)));
}

export function renderCells(message: NewMessage, now: Date): string[] {
  const kind = message.kind ?? "message";
  const cells = [
    renderInstant("created_at", message.created_at === undefined ? now : parseIso(message.created_at)),
    validateChoice("role", message.role, ROLES),
    validateChoice("kind", kind, MESSAGE_KINDS),
    validateText("content", message.content),
    validateText("tool_name", message.tool_name ?? ""),
    validateText("tool_input", message.tool_input ?? ""),
    renderNumber("duration_ms", message.duration_ms ?? null),
    renderNumber("token_count", message.token_count ?? null),
  ];
  const marked = markedColumn(kind);
  return cells.with(marked, validateText("marked text", renderMarked(cells[marked] ?? "", message)));
}

export function renderEnd(now: Date): string {
  return renderCsv([[now.toISOString(), "system", "thread_ended", "", "", "", "", ""]]);
}

export function renderTable({ columns, rows }: Table): string {
  return renderCsv([columns, ...rows.map(({ cells }) => columns.map((_, place) => cells[place] ?? ""))]);
}

export function renderInstant(name: string, time: Date | null): string {
  const year = time?.getUTCFullYear() ?? Number.NaN;
  if (time && year >= 0 && year <= 9999) return time.toISOString();
  throw invalid(`${name} is not a valid time.`);
}

export function validateText(name: string, text: string): string {
  if (typeof text !== "string") throw invalid(`${name} must be text, and is ${typeof text}.`);
  if (!exceedsMessageLimit(text)) return text;
  const sizes = `${renderSize(Buffer.byteLength(text))}, over the limit of ${renderSize(MAX_MESSAGE_BYTES)}`;
  throw new ThreadError("too_large", `The ${name} is ${sizes}.`, {
    hint: "Shorten it, or split it over several messages. Nothing was written.",
  });
}

function validateChoice(name: string, value: string, choices: readonly string[]): string {
  if (choices.includes(value)) return value;
  throw invalid(`${name} is ${JSON.stringify(value)}; expected one of ${choices.join(", ")}.`);
}

function renderNumber(name: string, value: number | null): string {
  if (value === null) return "";
  if (Number.isFinite(value)) return String(Math.round(value));
  throw invalid(`${name} is ${value}; expected a number.`);
}

function invalid(message: string): ThreadError {
  return new ThreadError("invalid_input", message, { hint: "Nothing was written." });
}
