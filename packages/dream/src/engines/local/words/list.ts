/** The entries of a list written with a comma and a space, or a line break, between them. */
export function list(text: string): string[] {
  return text
    .split(/,\s|\n/)
    .map((entry) => entry.trim())
    .filter((entry) => entry !== "");
}

/** A list of plain words, for look-up. */
export function wordSet(text: string): ReadonlySet<string> {
  return new Set(list(text));
}

/** The source of a regular expression that matches any entry, longest first. Entries may use regex syntax. */
export function oneOf(text: string): string {
  const entries = list(text).sort((a, b) => b.length - a.length);
  return `(?:${entries.join("|")})`;
}

/** A case-insensitive regular expression, written as a template so that lists can be placed in it. */
export function pattern(source: TemplateStringsArray, ...lists: string[]): RegExp {
  return new RegExp(String.raw(source, ...lists).replace(/\n\s*/g, ""), "iu");
}
