import Papa from "papaparse";

export interface Dialect {
  delimiter: string;
  /** `\n` reads CRLF too, and files that mix the two. */
  newline: "\n" | "\r";
}

export interface CsvRow {
  cells: string[];
  /** The row as it stands in the file, with its line ending if it has one. */
  raw: string;
  quotes: "sound" | "unclosed" | "stray";
}

/**
 * One reader for each dialect. `Papa.parse` makes a new parser each time, which V8 takes for long-lived, along with the
 * text that it holds: collecting those took longer than parsing.
 */
const readers = new Map<string, (text: string) => CsvRow[]>();

/** RFC 4180 rows, blank ones included. Reading stops after a row whose quotes are not sound. */
export function parseCsv(text: string, dialect: Dialect): CsvRow[] {
  const key = dialect.delimiter + dialect.newline;
  const read = readers.get(key) ?? createReader(dialect);
  // A parser that has stopped once stays stopped.
  readers.delete(key);
  const rows = read(text);
  if ((rows.at(-1)?.quotes ?? "sound") === "sound") readers.set(key, read);
  return rows;
}

function createReader(dialect: Dialect): (text: string) => CsvRow[] {
  let [text, start] = ["", 0];
  const rows: CsvRow[] = [];
  const parser = new Papa.Parser({
    ...dialect,
    step: ({ data, errors, meta }: Papa.ParseStepResult<string[][]>): void => {
      const cells = data[0] ?? [];
      const raw = text.slice(start, meta.cursor);
      start = meta.cursor;
      // The parser takes the CR of a CRLF off a quoted last cell, but leaves it on a bare one.
      if (raw.endsWith("\r\n") && !raw.endsWith('"\r\n')) cells.push((cells.pop() ?? "").replace(/\r$/, ""));
      const error = errors[0];
      const quotes = !error ? "sound" : error.code === "MissingQuotes" ? "unclosed" : "stray";
      if (raw !== "") rows.push({ cells, raw, quotes });
      if (error) parser.abort();
    },
  });
  return (given: string): CsvRow[] => {
    [text, start] = [given, 0];
    parser.parse(text, 0, false);
    text = "";
    return rows.splice(0);
  };
}

export function renderCsv(rows: string[][]): string {
  return rows.length === 0 ? "" : `${Papa.unparse(rows, { newline: "\n" })}\n`;
}
