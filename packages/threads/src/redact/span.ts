export const MARK = "[REDACTED]";

/** A half-open range of a text that holds a secret. */
export type Span = readonly [start: number, end: number];

export function spanOf(start: number, value: string): Span {
  return [start, start + value.length];
}

/** Not `matchAll`, which copies the pattern on every call. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** Replaces each span with the mark. Spans that overlap or touch share one. */
export function maskSpans(text: string, spans: Span[]): string {
  let masked = "";
  let position = 0;
  for (const [start, end] of spans.toSorted((a: Span, b: Span): number => a[0] - b[0])) {
    if (start > position || masked === "") masked += text.slice(position, start) + MARK;
    position = Math.max(position, end);
  }
  return masked + text.slice(position);
}
