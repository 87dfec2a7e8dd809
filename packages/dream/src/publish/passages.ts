import { skeletonOf } from "./markdown-text.ts";

export const BULLET = /^\s*(?:[-*+]|\d+[.)])\s+/;
/** Headings, comments, rules and the marks of a merge conflict end where their line does. */
const ONE_LINE = /^\s*(?:#+\s|<!--|(?:-{3,}|={3,})\s*$|[<>|]{7})/;

/** A list item, heading or paragraph, over however many lines a formatter has spread it. */
export interface Passage {
  /** The index of its first line. */
  first: number;
  lines: string[];
}

export function passagesOf(lines: string[]): Passage[] {
  const passages: Passage[] = [];
  let open: Passage | undefined;
  for (const [first, line] of lines.entries()) {
    if (line.trim() === "") {
      open = undefined;
    } else if (open && !BULLET.test(line) && !ONE_LINE.test(line)) {
      open.lines.push(line);
    } else {
      const passage = { first, lines: [line] };
      passages.push(passage);
      open = ONE_LINE.test(line) ? undefined : passage;
    }
  }
  return passages;
}

export function isItem({ lines }: Passage): boolean {
  return BULLET.test(lines[0] ?? "");
}

/** On one line, without its bullet. */
export function textOf(lines: string[]): string {
  return lines
    .map((line) => line.trim())
    .join(" ")
    .replace(BULLET, "");
}

/** Equal for two passages that differ only as formatters make them. */
export function keyOf(lines: string[]): string {
  return skeletonOf(textOf(lines));
}

/** A line that is not indented may be the rest of an item, or a note that someone typed below it. */
export function indentedPart({ first, lines }: Passage): Passage {
  const end = lines.findIndex((line, index) => index > 0 && !/^\s/.test(line));
  return { first, lines: end < 0 ? lines : lines.slice(0, end) };
}
