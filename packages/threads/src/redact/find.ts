import { findAssigned } from "./assignments.ts";
import { findThroughColours } from "./colours.ts";
import { findInColumn } from "./columns.ts";
import { AFTER_FLAGS, IN_ADDRESSES, IN_COMMANDS, IN_REQUESTS } from "./credentials.ts";
import { IN_TALK } from "./everyday.ts";
import { findNames } from "./names.ts";
import { findPrivateKeys } from "./private-keys.ts";
import { findByRules } from "./rules.ts";
import { findStatedPassword } from "./sentences.ts";
import { findByShape } from "./shapes.ts";
import type { Span } from "./span.ts";
import { findVendorTokens } from "./vendor-tokens.ts";
import { findOddWords } from "./words.ts";

const RARE = [...IN_REQUESTS, ...IN_COMMANDS];
const ANY_RARE = new RegExp(RARE.map(([cue]) => cue.source).join("|"), "i");
/** In JSON, line breaks and tabs come escaped. LaTeX's `\textbf{` is no tab. */
const ESCAPED_SPACE = /\\(?:[nr]|t(?!ext[a-z]{2}\{))/g;
/** Each is given back in two characters, so that no position moves. */
const SPACES: Record<string, string> = { "\\n": "\r\n", "\\r": "\r\r", "\\t": " \t" };

export function findSecrets(text: string): Span[] {
  return findThroughColours(text, findPlain);
}

function findPlain(shown: string): Span[] {
  const text = shown.replace(ESCAPED_SPACE, (escaped: string): string => SPACES[escaped] ?? escaped);
  const named = findNames(text).flatMap((name): Span[] => [
    ...(findAssigned(text, name) ?? findStatedPassword(text, name)),
    ...findInColumn(text, name),
  ]);
  const words = findOddWords(text);
  return named.concat(
    findVendorTokens(text, words),
    findPrivateKeys(text),
    // Most texts have none of these, and one look saves each rule its own.
    ANY_RARE.test(text) ? findByRules(text, RARE) : [],
    text.includes("//") ? findByRules(text, IN_ADDRESSES) : [],
    text.includes(" -") ? findByRules(text, AFTER_FLAGS) : [],
    findByRules(text, IN_TALK),
    findByShape(text, words),
  );
}
