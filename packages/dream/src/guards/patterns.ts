import type { Patterns } from "@botholomew/knowledge";

export function listOf(patterns: Patterns | undefined): string[] {
  return typeof patterns === "string" ? [patterns] : (patterns ?? []);
}

/** Whether the whole text fits. It never backtracks, so no pattern can make a hook slow. */
export function fits(pattern: string, text: string): boolean {
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop();
  if (last === undefined) return text === first;
  const end = endOf(pieces, text, first.length);
  return text.startsWith(first) && text.endsWith(last) && end >= 0 && end <= text.length - last.length;
}

/** How many times the pattern stands in the text. */
export function countIn(pattern: string, text: string): number {
  const pieces = pattern.split("*").filter(Boolean);
  if (pieces.length === 0) return text.length;
  let count = 0;
  for (let at = endOf(pieces, text, 0); at >= 0; at = endOf(pieces, text, at)) count++;
  return count;
}

/**
 * Whether a path ends this way, at a folder boundary. No `*` reaches into `root`, or `src/*` would fit every file of a
 * project that is kept under `~/src`.
 */
export function fitsPath(pattern: string, file: string, root: string = ""): boolean {
  const ending = pattern.replace(/\/$/, "/*").replace(/^\.\/|^~?\/+|\*\*\/(?=\*)|^\*\*\//g, "");
  const isRelative = ending.includes("*") && !/^[/~]/.test(pattern) && isInside(root, file);
  const path = `/${isRelative ? file.slice(root.length + 1) : file}`;
  return [ending, ending.replaceAll("/**/", "/")].some((each) => fits(`*/${each}`, path));
}

export function isInside(root: string, file: string): boolean {
  return root !== "" && file.startsWith(`${root.replaceAll("\\", "/")}/`);
}

/** Where the pieces end, if they stand in this order from `start`. Otherwise -1. */
function endOf(pieces: string[], text: string, start: number): number {
  let at = start;
  for (const piece of pieces) {
    const found = text.indexOf(piece, at);
    if (found < 0) return -1;
    at = found + piece.length;
  }
  return at;
}
