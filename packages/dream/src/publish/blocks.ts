import { fingerprint } from "../core/text.ts";

/** A marked part of a Markdown file that a dream wrote. Its first marker holds a checksum, so a hand edit shows. */
export interface Block {
  /** Tells blocks of one kind apart. May be empty. */
  label: string;
  /** Offsets of the whole block, from its first marker to the end of its last line. */
  start: number;
  end: number;
  body: string;
  /** The checksum in its marker. */
  sum: string;
  edited: boolean;
}

export type BlockKind = "memory" | "diary";

export function findBlocks(text: string, kind: BlockKind): Block[] {
  const start = `<!-- botholomew:${kind}:start`;
  const pattern = new RegExp(
    `(?=${start})(?<=^\\uFEFF?[ \\t]*)${start} v1 (\\w+)(?: (\\S+))? -->[ \\t]*\\r?\\n((?:(?!${start})[^])*?)^[ \\t]*<!-- botholomew:${kind}:end -->[ \\t]*(?:\\r?\\n)?`,
    "gm",
  );
  return [...text.matchAll(pattern)].map((match): Block => {
    const [whole, sum = "", label = "", body = ""] = match;
    const plain = body.replaceAll("\r\n", "\n").trim();
    const bulleted = plain.replace(/^[ \t]*[*+](?= )/gm, "-");
    const edited = ![plain, bulleted, bulleted.replace(/\\(?=[_*[#&])/g, "")].some((each) => checksum(each) === sum);
    return { label, start: match.index, end: match.index + whole.length, body: plain, sum, edited };
  });
}

/** Whether a marker stands outside every well-formed block: half of one was deleted, or a later version wrote it. */
export function hasStrayMarker(text: string, kind: BlockKind): boolean {
  return text.split(`<!-- botholomew:${kind}:`).length - 1 !== 2 * findBlocks(text, kind).length;
}

/** Two new blocks end in the same line, so a merge that keeps both leaves the first without its end marker. */
export function closeBlocks(text: string): string {
  const unclosed =
    /(<!-- botholomew:memory:start(?:(?!<!-- botholomew:)[\s\S])*\n(?:- |\d+ more ).*\r?\n)(?=<!-- botholomew:memory:start)/g;
  return text.replace(unclosed, `$1<!-- botholomew:memory:end -->${newlineOf(text).repeat(2)}`);
}

export function appendBlock(text: string, kind: BlockKind, label: string, body: string): string {
  const newline = newlineOf(text);
  return `${text}${text === "" ? "" : newline}${renderBlock(kind, label, body, newline)}`;
}

export function replaceBlock(text: string, kind: BlockKind, block: Block, body: string): string {
  return text.slice(0, block.start) + renderBlock(kind, block.label, body, newlineOf(text)) + text.slice(block.end);
}

/** The inverse of `appendBlock`, byte for byte, when nothing follows the block. */
export function removeBlock(text: string, block: Block): string {
  const [before, after] = [text.slice(0, block.start), text.slice(block.end)];
  const separator = after === "" ? /\r?\n$/ : /(?<=\n)\r?\n$/;
  return before.replace(separator, "") + after;
}

function renderBlock(kind: BlockKind, label: string, body: string, newline: string): string {
  const attributes = `v1 ${checksum(body)}${label && ` ${label}`}`;
  const block = `<!-- botholomew:${kind}:start ${attributes} -->\n${body}\n<!-- botholomew:${kind}:end -->\n`;
  return block.replaceAll("\n", newline);
}

/** Blind to white space, which formatters and git's line endings change. */
export function checksum(body: string): string {
  return fingerprint(body.replace(/\s+/g, "")).slice(0, 8);
}

export function newlineOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

/** Dreams' ids sort by time, so each entry goes before the first that is later. */
export function withEntries(diary: string, blocks: Block[]): string {
  return blocks.reduce((text, { label, body }) => {
    const at = findBlocks(text, "diary").find((block) => block.label > label)?.start;
    if (at === undefined) return appendBlock(text, "diary", label, body);
    return `${text.slice(0, at)}${appendBlock("", "diary", label, body)}\n${text.slice(at)}`;
  }, diary);
}
