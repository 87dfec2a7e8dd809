import type { Span } from "./span.ts";

const BEGIN = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;

// A line break may have been escaped more than once, and be followed by a viewer's line number or a quote mark.
const GAP = String.raw`(?:[\s>\\]|\d{1,6}[→\t]){0,64}`;
const HEADER = new RegExp(String.raw`${GAP}(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n\\]{1,100}`, "y");
const BODY_LINE = new RegExp(`${GAP}[A-Za-z0-9+/=]{16,}`, "y");
const END = new RegExp(`(?:${GAP}[A-Za-z0-9+/=]{1,15}(?![A-Za-z0-9+/=])){0,2}${GAP}-----END [A-Z0-9 ]{1,40}-----`, "y");

/** PEM and PGP blocks, whole or cut short. A first line with no key after it is only talk about keys. */
export function findPrivateKeys(text: string): Span[] {
  if (!text.includes("PRIVATE KEY")) return [];
  const spans: Span[] = [];
  for (const begin of text.matchAll(BEGIN)) {
    const bodyStart = skipAll(HEADER, text, begin.index + begin[0].length);
    const bodyEnd = skipAll(BODY_LINE, text, bodyStart);
    if (bodyEnd > bodyStart) spans.push([begin.index, skipAll(END, text, bodyEnd)]);
  }
  return spans;
}

function skipAll(pattern: RegExp, text: string, start: number): number {
  let position = start;
  pattern.lastIndex = start;
  while (pattern.test(text)) position = pattern.lastIndex;
  return position;
}
