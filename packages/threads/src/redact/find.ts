import { findAssigned } from "./assignments.ts";
import { findBelow } from "./below.ts";
import { findThroughColours } from "./colours.ts";
import { AFTER_FLAGS, IN_ADDRESSES, IN_COMMANDS, IN_REQUESTS } from "./credentials.ts";
import { IN_TALK } from "./everyday.ts";
import { findNames } from "./names.ts";
import { findNearby } from "./nearby.ts";
import { findPrivateKeys } from "./private-keys.ts";
import { findByRules } from "./rules.ts";
import { findInSentence } from "./sentences.ts";
import type { Span } from "./span.ts";
import { findVendorTokens } from "./vendor-tokens.ts";

const RARE = [...IN_REQUESTS, ...IN_COMMANDS];
const ANY_RARE = new RegExp(RARE.map(([cue]) => cue.source).join("|"), "i");

export function findSecrets(text: string): Span[] {
  return findThroughColours(text, findPlain);
}

function findPlain(text: string): Span[] {
  // In JSON, line breaks and tabs come escaped. Each is given back in two characters, so that no position moves.
  const plain = text.includes("\\") ? text.replaceAll("\\n", "\r\n").replaceAll("\\t", "\t\t") : text;
  const spans = findVendorTokens(text).concat(
    findByRules(plain, IN_TALK),
    // Most texts have none of these, and one look saves each rule its own.
    ANY_RARE.test(plain) ? findByRules(plain, RARE) : [],
    plain.includes("//") ? findByRules(plain, IN_ADDRESSES) : [],
    plain.includes(" -") ? findByRules(plain, AFTER_FLAGS) : [],
    findPrivateKeys(text),
  );
  for (const name of findNames(text)) {
    const given = findAssigned(text, name) ?? findInSentence(text, name);
    spans.push(...given, ...findBelow(text, name), ...findNearby(text, name));
  }
  return spans;
}
