import type { Message } from "../thread.ts";

const BLOCK_START = "<!-- botholomew:memory:start";
const BLOCK_END = "<!-- botholomew:memory:end -->";

/** How every prompt that a dream hands to another agent begins. */
const BRIEF = /^\s*<!-- botholomew:brief/;

export function isOwnDream(entries: Pick<Message, "role" | "content">[]): boolean {
  return ["user", "system"].some((role) => BRIEF.test(entries.find((entry) => entry.role === role)?.content ?? ""));
}

/** Removes published memory, so that a dream never finds its own words said back to it. */
export function stripPublished(text: string): string {
  return stripBlocks(text, BLOCK_START, BLOCK_END);
}

/** A block that was cut short runs to the end of the text. */
export function stripBlocks(text: string, open: string, close: string): string {
  let kept = "";
  let position = 0;
  for (let start = text.indexOf(open); start !== -1; start = text.indexOf(open, position)) {
    kept += text.slice(position, start);
    const end = text.indexOf(close, start + open.length);
    if (end === -1) return kept;
    position = end + close.length;
  }
  return kept + text.slice(position);
}
