import type { Span } from "./span.ts";

/** A terminal's colour codes, raw or as JSON and shells write them, and characters of no width. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with one
const INVISIBLE = /(?:\x1b|\\{1,2}(?:u001[bB]|x1[bB]|033|e))\[[\d;:]{0,40}[mK]|[\u200b\u2060\ufeff]/g;

const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ：＝＿]/g;
const MAY_DIFFER = new RegExp(`${INVISIBLE.source}|${FULL_WIDTH.source}`);

/** Runs `find` on the text as a terminal would show it, with wide letters as plain ones, and gives the spans of the text as it is. */
export function findThroughColours(text: string, find: (shown: string) => Span[]): Span[] {
  if (!MAY_DIFFER.test(text)) return find(text);
  const shown = text.replace(INVISIBLE, "");
  const spans = find(shown.replace(FULL_WIDTH, (wide: string): string => wide.normalize("NFKC")));
  if (shown === text || spans.length === 0) return spans;
  // For each character shown, how many hidden ones stand before it.
  const hidden = new Uint32Array(shown.length + 1);
  let total = 0;
  for (const { 0: code, index } of text.matchAll(INVISIBLE)) {
    hidden[index - total] = total + code.length;
    total += code.length;
  }
  for (let at = 1; at < hidden.length; at++) hidden[at] ||= hidden[at - 1] ?? 0;
  return spans.map(([start, end]) => [start + (hidden[start] ?? 0), end + (hidden[end - 1] ?? 0)]);
}
