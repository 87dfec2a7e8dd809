import type { Span } from "../search/snippet.ts";

/** About 100 tokens. A longer passage blurs what it says. */
const PASSAGE_LENGTH = 400;
/** Of a longer message, the start and the end: what lies between is most often pasted. */
const MAX_PASSAGES = 4;
/** "ok" and "go on" are near every question, and answer none. */
const MIN_LENGTH = 12;
/** Where to cut, from the best place to the worst. */
const BREAKS = [/\n\s*\n/g, /[.!?]\s|[。！？\n]/g, /\s/g];

/** The stretches of a message that each get a vector. */
export function findPassages(text: string): Span[] {
  const spans: Span[] = [];
  for (let start = 0; start < text.length; ) {
    const end = start + lengthOfPassage(text.slice(start, start + PASSAGE_LENGTH + 1));
    if (text.slice(start, end).trim().length >= MIN_LENGTH) spans.push([start, end]);
    start = end;
  }
  return spans.length > MAX_PASSAGES ? [...spans.slice(0, MAX_PASSAGES - 1), ...spans.slice(-1)] : spans;
}

function lengthOfPassage(text: string): number {
  if (text.length <= PASSAGE_LENGTH) return text.length;
  for (const pattern of BREAKS) {
    const last = [...text.matchAll(pattern)].at(-1);
    if (last && last.index > PASSAGE_LENGTH / 3) return last.index + last[0].length;
  }
  return PASSAGE_LENGTH;
}
