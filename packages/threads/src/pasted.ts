const PASTE = /<pasted_content\b([^<>\n]*)>/g;

/**
 * Where a message holds text that the person pasted rather than typed: the start and end of each
 * `<pasted_content>…</pasted_content>`, tags included. The mark is in the text so that it survives redaction, and so
 * that a model sees it. One that is never closed runs to the end.
 */
export function findPastes(text: string): [start: number, end: number][] {
  const pastes: [number, number][] = [];
  for (const { 0: opening, 1: attributes, index: start } of text.matchAll(PASTE)) {
    if (start < (pastes.at(-1)?.[1] ?? 0)) continue;
    // A closing tag that repeats the id cannot be forged by what was pasted.
    const closing = [`</pasted_content${attributes}>`, "</pasted_content>"].find((tag: string): boolean =>
      text.includes(tag, start + opening.length),
    );
    pastes.push([start, closing ? text.indexOf(closing, start) + closing.length : text.length]);
  }
  return pastes;
}
