import type { SecretName } from "./names.ts";
import { tieNeededBy } from "./shapes.ts";
import { type Span, spanOf } from "./span.ts";

const REACH = { header: 200, rows: 20_000 };
const ENDS_CELL = /^(?:\\?"|\**) *(?:[,;|\t\r\n]| {2})/;
const COLUMN_NAME = /^ *(?:\\?")?[\w \xc0-\uffff*#.-]{0,40}(?:\\?")? *$/;
const ROW = /\r*\n([^\r\n]{0,1000})/gy;
const SEPARATORS = [/\|/, /\t/, /;/, /,/, / {2,}/];
const CELL = /^[ `]*(?:\\?")?([^\s"`\\]+)[ `"\\}]*$/;

/** Values down a column of a table or a CSV file, under their name. */
export function findInColumn(text: string, name: SecretName): Span[] {
  const following = text.slice(name.end, name.end + REACH.header);
  if (!ENDS_CELL.test(following) || !following.includes("\n")) return [];
  // A text within JSON starts after its key.
  const before = text.slice(Math.max(0, name.start - REACH.header), name.start).replace(/^.*(?:\n|": ?")/s, "");
  const after = following.replace(/[\r\n].*/s, "");
  const separator = SEPARATORS.find((mark: RegExp): boolean => mark.test(before + after));
  if (!separator) return [];
  const header = (before + after).split(separator);
  if (!header.every((cell: string): boolean => COLUMN_NAME.test(cell))) return [];
  const column = before.split(separator).length - 1;
  const spans: Span[] = [];
  let position = name.end + after.length;
  for (const { 0: whole, 1: row = "" } of text.slice(position, position + REACH.rows).matchAll(ROW)) {
    position += whole.length;
    if (/^[-+|: ]+$/.test(row)) continue;
    const cells = row.split(separator);
    // The same header again starts a table of its own.
    if (cells.length !== header.length || cells[column]?.includes(name.text)) break;
    const [, value = ""] = CELL.exec(cells[column] ?? "") ?? [];
    const place = row.indexOf(value, cells.slice(0, column).join("").length + column);
    if (tieNeededBy(value) !== null) spans.push(spanOf(position - row.length + place, value));
  }
  return spans;
}
