/** The source of a regular expression that matches any entry, longest first. Entries may use regex syntax. */
export function oneOf(text: string): string {
  const entries = text.split(/,\s|\n/).map((entry) => entry.trim());
  const longestFirst = entries.filter(Boolean).sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.join("|")})`;
}

/** A case-insensitive regular expression, written as a template so that lists can be placed in it. */
export function pattern(source: TemplateStringsArray, ...lists: string[]): RegExp {
  const text = String.raw(source, ...lists).replace(/\n\s*/g, "");
  // With both flags, a word boundary is many times slower to compile and to match.
  return new RegExp(text, /\\p\{/i.test(text) ? "iu" : "i");
}
