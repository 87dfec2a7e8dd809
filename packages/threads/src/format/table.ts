import { MESSAGE_KINDS, ROLES } from "../thread.ts";
import { type CsvRow, type Dialect, parseCsv } from "./csv.ts";
import { Damage } from "./damage.ts";

const COLUMNS = ["created_at", "role", "kind", "content", "tool_name", "tool_input", "duration_ms", "token_count"];
export const HEADER = `${COLUMNS.join(",")}\n`;

const REQUIRED_COLUMNS = COLUMNS.slice(0, 4);
const HEADER_SEARCH_CHARACTERS = 16_384;
const HEADER_LINE = /^.*\bcreated[_ ]at\b.*$/gim;
const DELIMITERS = [",", ";", "\t", "|"];
const ROW_START = new RegExp(`\\dZ,(?:${ROLES.join("|")}),(?:${MESSAGE_KINDS.join("|")}|thread_ended),`, "g");

export interface Row {
  number: number;
  /** In the order of `Table.columns`. Empty cells at the end may be missing. */
  cells: string[];
  /** As it stands in the file. */
  raw?: string;
}

/** A thread file's cells in the standard order, however a spreadsheet or an editor saved them. */
export interface Table {
  /** `COLUMNS`, then any that someone added. */
  columns: string[];
  rows: Row[];
  /** A half-written last row, or "". */
  torn: string;
}

export function parseTable(text: string): Table {
  const { start, dialect } = findHeader(text);
  const headerNumber = parseCsv(text.slice(0, start), dialect).length + 1;
  const [header, ...body] = parseCsv(text.slice(start), dialect);
  const names = header?.cells ?? [];
  const order = orderColumns(names, headerNumber);
  const inOrder = order.every((from, to) => from === to);
  const padded = names.slice(1).every((name) => name.startsWith(" "));
  const last = body.at(-1);
  const torn = last && isTorn(last, names.length) ? body.pop()?.raw : "";

  const rows: Row[] = [];
  for (const [index, row] of body.entries()) {
    const number = headerNumber + 1 + index;
    if (row.quotes === "sound" && row.cells.every((cell) => cell.trim() === "")) continue;
    validateShape(row, number, names.length);
    const cells = padded ? restoreNewlines(row).map((cell) => cell.replace(/^ /, "")) : restoreNewlines(row);
    rows.push({ number, raw: row.raw, cells: inOrder ? cells : order.map((from) => cells[from] ?? "") });
  }
  return { columns: order.map((from, to) => COLUMNS[to] ?? names[from] ?? ""), rows, torn: torn ?? "" };
}

function findHeader(text: string): { start: number; dialect: Dialect } {
  if (text.startsWith(HEADER)) return { start: 0, dialect: { delimiter: ",", newline: "\n" } };
  for (const { 0: line, index: start } of text.slice(0, HEADER_SEARCH_CHARACTERS).matchAll(HEADER_LINE)) {
    const delimiter = DELIMITERS.find((candidate) => line.split(candidate).map(columnName).includes("role"));
    const end = start + line.length;
    const newline = text[end] === "\r" && text[end + 1] !== "\n" ? "\r" : "\n";
    if (delimiter) return { start, dialect: { delimiter, newline } };
  }
  if (text.trim() === "") throw new Damage(null, "the file is empty");
  throw new Damage(1, `there is no header row; expected ${HEADER.trim()}`);
}

/** For each standard column and then each added one, its place in the file, or -1. */
function orderColumns(header: string[], row: number): number[] {
  const names = header.map(columnName);
  const missing = REQUIRED_COLUMNS.find((name) => !names.includes(name));
  if (missing) throw new Damage(row, `the header has no ${missing} column`);
  const repeated = COLUMNS.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (repeated) throw new Damage(row, `the header has more than one ${repeated} column`);
  const standard = COLUMNS.map((name) => names.indexOf(name));
  return [...standard, ...[...names.keys()].filter((place) => !standard.includes(place))];
}

function columnName(cell: string): string {
  return cell.replaceAll('"', "").trim().toLowerCase().replaceAll(" ", "_");
}

function isTorn({ cells, raw, quotes }: CsvRow, width: number): boolean {
  const terminated = /[\r\n]$/.test(raw.slice(-1));
  if (quotes === "sound") return !terminated && cells.length < width;
  // An open quote with whole rows after it is damage: calling that unfinished would hide those rows for good.
  const swallowsRows = (raw.match(ROW_START)?.length ?? 0) > 1 && /,\d*,\d*\r?\n?$/.test(raw.slice(-64));
  return quotes === "unclosed" && !swallowsRows;
}

function validateShape({ cells, quotes }: CsvRow, number: number, width: number): void {
  if (quotes === "unclosed") throw new Damage(number, "a quote is never closed, so the rows after it run together");
  if (quotes === "stray") throw new Damage(number, "a quoted cell is not closed, or holds a quote that is not doubled");
  if (cells.length > width) {
    throw new Damage(number, `it has ${cells.length} cells and the header has ${width}; text may need quotes`);
  }
}

/** Git and editors convert the line breaks inside cells along with those between rows. */
function restoreNewlines({ cells, raw }: CsvRow): string[] {
  if (raw.endsWith("\r")) return cells.map((cell) => cell.replace(/\r\n?/g, "\n"));
  const converted = raw.endsWith("\r\n") && !/(?<!\r)\n/.test(raw);
  return converted ? cells.map((cell) => cell.replaceAll("\r\n", "\n")) : cells;
}
