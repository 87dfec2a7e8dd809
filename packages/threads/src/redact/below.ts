import type { SecretName } from "./names.ts";
import type { Span } from "./span.ts";
import { looksSecret } from "./values.ts";

/** Lines end in a break, which in JSON comes escaped. */
const BREAK = /(\r?\n|(?:\\r)?\\n)/;
const REACH = { header: 200, rows: 20_000 };
/** What may follow a heading or a label on its line, and then the fence or underline between it and its value. */
const LONE_VALUE = new RegExp(
  String.raw`(?:\\?")?[:*]{0,3}(?:${BREAK.source}(?:\x60{3}\w*|~~~|[-=]{3,80})?){1,4} {0,8}\x60?([^\s\x60"'\\=:(){}<>;,|]{6,200})\x60?(?=$|\r?\n|\\[rn]|")`,
  "y",
);
const HEADING = /^(?:#+ |\*\*)?[\p{L}\d _-]{0,40}$|; name=\\?"$/u;
const COLUMN_NAME = /^ *(?:\\?")?[\p{L}\d _*#.-]{0,40}(?:\\?")? *$/u;
const ROW = /(?:\r?\n|(?:\\r)?\\n)((?:[^\r\n\\]|\\[^rn]){0,1000})/gy;
const SEPARATORS = [/\|/, /\t|\\t/, /;/, /,/, / {2,}/];
const CELL = /^[ `]*(?:\\?")?([^\s"`\\]+)[ `"\\}]*$/;

/** Values under their name: alone beneath a heading, or down a column of a table or a CSV file. */
export function findBelow(text: string, name: SecretName): Span[] {
  if (
    !/^(?:[:*]{0,3}(?:[\r\n]|\\[rn])|(?:\\?"|\**) *(?:[,;|\t\r\n]| {2}|\\[rnt]))/.test(
      text.slice(name.end, name.end + 60),
    )
  )
    return [];
  const line =
    text
      .slice(Math.max(0, name.start - REACH.header), name.start)
      .split(BREAK)
      .at(-1) ?? "";
  // A text within JSON starts after its key.
  const before = line.replace(/^.*": ?"/, "");
  LONE_VALUE.lastIndex = name.end;
  const value = HEADING.test(before) ? LONE_VALUE.exec(text)?.[2] : undefined;
  if (!value || !looksSecret(value)) return findInColumn(text, name, before);
  const start = text.lastIndexOf(value, LONE_VALUE.lastIndex - value.length);
  return [[start, start + value.length]];
}

function findInColumn(text: string, name: SecretName, before: string): Span[] {
  const [after = "", end] = text.slice(name.end, name.end + REACH.header).split(BREAK, 2);
  const separator = SEPARATORS.find((mark: RegExp): boolean => mark.test(before + after));
  if (!separator || !end) return [];
  const header = (before + after).split(separator);
  if (!header.every((cell: string): boolean => COLUMN_NAME.test(cell))) return [];
  const column = before.split(separator).length - 1;
  const spans: Span[] = [];
  let position = name.end + after.length;
  for (const { 0: whole, 1: row = "" } of text.slice(position, position + REACH.rows).matchAll(ROW)) {
    position += whole.length;
    const start = position - row.length;
    if (/^[-+|: ]+$/.test(row)) continue;
    const cells = row.split(separator);
    if (cells.length !== header.length) break;
    // The same header again starts a table of its own.
    if (cells[column]?.includes(name.text)) break;
    const [, value = ""] = CELL.exec(cells[column] ?? "") ?? [];
    const at = start + row.indexOf(value, cells.slice(0, column).join("").length + column);
    if (looksSecret(value)) spans.push([at, at + value.length]);
  }
  return spans;
}
