import type { SearchHit } from "../store.ts";
import type { Message } from "../thread.ts";

export type Span = [start: number, end: number];

export const SNIPPET_LENGTH = 240;
export const LEAD_IN = 60;

/** A hit whose snippet shows `text` around the first of `spans`, which are in order. It pins none of the file's text. */
export function hitOf(message: Message, text: string, spans: Span[]): SearchHit {
  const [first = 0] = spans[0] ?? [];
  const start = characterStart(text, Math.max(0, Math.min(first - LEAD_IN, text.length - SNIPPET_LENGTH)));
  const end = characterStart(text, Math.min(text.length, start + SNIPPET_LENGTH));
  const opening = start > 0 ? "…" : "";
  const shift = opening.length - start;
  return structuredClone({
    thread_id: message.thread_id,
    sequence: message.sequence,
    role: message.role,
    kind: message.kind,
    created_at: message.created_at,
    content_snippet: opening + text.slice(start, end) + (end < text.length ? "…" : ""),
    highlights: spans
      .filter(([from, to]) => from < to && from < end)
      .map(([from, to]): Span => [from + shift, Math.min(to, end) + shift]),
  });
}

/** Steps back from the middle of a surrogate pair. */
function characterStart(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}
