import { findAssigned } from "./assignments.ts";
import { findBelow } from "./below.ts";
import { findThroughColours } from "./colours.ts";
import { findCredentials } from "./credentials.ts";
import { findNames } from "./names.ts";
import { findNearby } from "./nearby.ts";
import { findPrivateKeys } from "./private-keys.ts";
import { findInSentence } from "./sentences.ts";
import { maskSpans, type Span } from "./span.ts";
import { findVendorTokens } from "./vendor-tokens.ts";

/** Replaces each secret with `[REDACTED]` and leaves all else as it was. Redacting the result changes nothing. */
export function redact(text: string): string {
  const spans = findThroughColours(text, findSecrets);
  const masked = spans.length === 0 ? text : maskSpans(text, spans);
  // Taking one secret out can show where its neighbour starts.
  return masked === text ? text : redact(masked);
}

function findSecrets(text: string): Span[] {
  const spans = findVendorTokens(text).concat(findCredentials(text), findPrivateKeys(text));
  for (const name of findNames(text)) {
    const given = findAssigned(text, name) ?? findInSentence(text, name);
    spans.push(...given, ...findBelow(text, name), ...findNearby(text, name));
  }
  return spans;
}
