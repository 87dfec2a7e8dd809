import { findSecrets } from "./find.ts";
import { maskSpans } from "./span.ts";

/** Replaces each secret with `[REDACTED]` and leaves all else as it was. Redacting the result changes nothing. */
export function redact(text: string): string {
  const spans = findSecrets(text);
  const masked = spans.length === 0 ? text : maskSpans(text, spans);
  // Taking one secret out can show where its neighbour starts.
  return masked === text ? text : redact(masked);
}
