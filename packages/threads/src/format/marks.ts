import { isObject, parseJson } from "@botholomew/base";
import type { Marks } from "../thread.ts";

const OPENING = '{"botholomew":1';
const FLAGS = ["failed", "picked", "withdrawn"] as const;
const CONTENT_COLUMN = 3;
const INPUT_COLUMN = 5;

/**
 * Botholomew 0.18 keeps eight columns and no more, so a message's marks are one line of JSON at the end of a cell that
 * holds nobody's words: a call's `content`, which only names the tool, and any other message's `tool_input`.
 */
export function markedColumn(kind: string): number {
  return kind === "tool_use" ? CONTENT_COLUMN : INPUT_COLUMN;
}

/** Text that itself ends as marks do gets an empty set after it, and so reads back as it was. */
export function renderMarked(text: string, marks: Marks): string {
  const line = JSON.stringify({ botholomew: 1, ...pickMarks(marks) });
  if (line === `${OPENING}}` && parseMarked(text).text === text) return text;
  return text === "" ? line : `${text}\n${line}`;
}

export function parseMarked(cell: string): { text: string; marks: Marks } {
  const start = cell.endsWith("}") ? cell.lastIndexOf("\n") + 1 : cell.length;
  const marks = cell.startsWith(OPENING, start) && parseJson(cell.slice(start));
  if (!isObject(marks)) return { text: cell, marks: {} };
  return { marks: pickMarks(marks), text: cell.slice(0, Math.max(start - 1, 0)) };
}

/** A row's cell after `edit` has had its text, but not its marks. */
export function editCell(kind: string, column: number, cell: string, edit: (text: string) => string): string {
  if (column !== markedColumn(kind)) return edit(cell);
  const { text, marks } = parseMarked(cell);
  return renderMarked(text && edit(text), marks);
}

/** Only those that are set. Of the flags, only `failed` means something when false. */
export function pickMarks(from: Marks): Marks {
  const marks: Marks = {};
  if (typeof from.call_id === "string" && from.call_id !== "") marks.call_id = from.call_id;
  if (typeof from.branch === "string" && from.branch !== "") marks.branch = from.branch;
  for (const flag of FLAGS) {
    if (from[flag] === true || (flag === "failed" && from[flag] === false)) marks[flag] = from[flag];
  }
  return marks;
}
