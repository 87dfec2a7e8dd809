import type { SecretName } from "./names.ts";
import { NAMES_AN_ID } from "./sentences.ts";
import type { Span } from "./span.ts";
import { isHashOrId, looksSecret } from "./values.ts";

/** How far from its name a value may start. */
const REACH = 48;
const LONGEST_VALUE = 256;
/** A statement ends with its line, unless that opens a section or the next goes on with the same element. */
const STATEMENT_END = /(?<![:\]>])(?:\r?\n|\\n)|(?:\r?\n|\\n){2}|\. |\[REDACTED\]|\\?"\}?, ?\\?"\w+\\?":/;
const WORD = /(?<!\\)(?:[^\s"'`\\|,;=:<>()[\]{}&]|&(?!\w+[=;]))+/g;
/** A literal, what is assigned, or an element's text. */
const OPENS_VALUE = /(?:["'`|>]|[=:] ?)$/;

/** For any syntax that no other rule knows: the first word soon after a name that looks like a secret by itself. */
export function findNearby(text: string, name: SecretName): Span[] {
  const following = text.slice(name.end, name.end + REACH + LONGEST_VALUE);
  if (!/\d/.test(following)) return [];
  const [statement = ""] = following.split(STATEMENT_END, 1);
  for (const { 0: word, index } of statement.replace(/\\[nrt]/g, "  ").matchAll(WORD)) {
    if (index > REACH) break;
    const [value, lead] = [word.replace(/\.+$/, ""), statement.slice(0, index)];
    if (index === 0 || !looksSecret(value) || NAMES_AN_ID.test(lead)) continue;
    const isNext = /^[\s(/]+$/.test(lead);
    const isOpened = OPENS_VALUE.test(lead);
    // Hashes are common in prose, and so are tokens that are no secret.
    if (isNext || isOpened || (name.strength !== "token" && !isHashOrId(value)))
      return [[name.end + index, name.end + index + value.length]];
  }
  return [];
}
