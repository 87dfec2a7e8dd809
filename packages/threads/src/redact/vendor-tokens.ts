import { lintForSecrets } from "./secretlint.ts";
import { matchesOf, type Span, spanOf } from "./span.ts";
import type { Word } from "./words.ts";

const MIN_LINTED_WORD = 24;

// Paths, UUIDs and identifiers are most long words. Few have a long unbroken part, or both a digit and a capital.
const RANDOM_LOOKING = /(?<![A-Za-z0-9])[A-Za-z0-9]{20}|[A-Z][\w-]{0,12}\d|\d[\w-]{0,12}[A-Z]/;
// A vendor's mark comes before `_`, `-`, `.` or `=`, except in Databricks' tokens. Hashes and plain names have none.
const MARKED = /[_.=-]|dapi/;

/** Keys that secretlint knows only at their full length, or not at all. */
const PREFIXED_KEY = new RegExp(
  `(?<![A-Za-z0-9])(?:${[
    /sk-(?:ant|proj|svcacct|admin|or)-[\w-]{8,}/,
    /sk-[A-Za-z0-9]{16}[\w-]*/,
    /[sr]k_(?:live|test)_[A-Za-z0-9]{10,}/,
    /whsec_[A-Za-z0-9+/]{20,}/,
    /gh[pousr]_[A-Za-z0-9]{12,}/,
    /github_pat_\w{16,}/,
    /A[KS]IA[A-Z0-9]{12,}(?![a-z])/,
    /AIza[\w-]{30,}/,
    /(?:ya29\.|GOCSPX-|pypi-AgE)[\w-]{20,}/,
    /(?:hf|xai|pplx)[_-][A-Za-z0-9]{30,}/,
    /(?<![_-])eyJ[\w-]{8,}\.eyJ[\w-]{4,}(?:\.[\w-]*)?/,
  ]
    .map((pattern: RegExp): string => pattern.source)
    .join("|")})`,
  "g",
);

/** Tokens that say who issued them. Each is one long word, so secretlint sees only those. */
export function findVendorTokens(text: string, words: Word[]): Span[] {
  const prefixed = matchesOf(PREFIXED_KEY, text).map(({ 0: key, index }): Span => spanOf(index, key));
  const suspects = words.filter(
    (word: Word): boolean =>
      word.text.length >= MIN_LINTED_WORD && MARKED.test(word.text) && RANDOM_LOOKING.test(word.text),
  );
  return suspects.length > 0 ? prefixed.concat(lintWords(suspects)) : prefixed;
}

/** Each run of secretlint has a high fixed cost, so the words go through it together, one to a line. */
function lintWords(words: Word[]): Span[] {
  const found = lintForSecrets(words.map(({ text }: Word): string => text).join("\n"));
  found.sort((a: Span, b: Span): number => a[0] - b[0]);
  const spans: Span[] = [];
  let lineStart = 0;
  for (const { text, start } of words) {
    const lineEnd = lineStart + text.length;
    for (let span = found[spans.length]; span && span[0] <= lineEnd; span = found[spans.length]) {
      spans.push([start + span[0] - lineStart, start + Math.min(lineEnd, span[1]) - lineStart]);
    }
    lineStart = lineEnd + 1;
  }
  return spans;
}
