import { FINDABLE, foreignStems, splitWords, stem, UNSPACED } from "@botholomew/base";
import { SNIPPET_LENGTH, type Span } from "../search/snippet.ts";
import { languageOfMessage } from "./words.ts";

const WORDS = /[\p{L}\p{N}\p{M}]+/gu;
/** Room for the words, after the snippet's lead-in. */
const WINDOW = SNIPPET_LENGTH * 0.7;
const MAX_FINDS = 500;

interface Find {
  span: Span;
  stem: string;
}

/** Where the question's words stand in `text`, from the passage that has the most telling of them onwards. */
export function findSpans(text: string, weights: Map<string, number>): Span[] {
  const finds: Find[] = [];
  const language = languageOfMessage(text);
  for (const { 0: word, index } of text.matchAll(WORDS)) {
    if (finds.length > MAX_FINDS) break;
    const parts = splitWords(word, FINDABLE);
    for (const each of new Set(parts.map((part) => stem(part)).concat(foreignStems(parts, language)))) {
      if (weights.has(each)) finds.push({ span: locate(word, each, index), stem: each });
    }
  }
  finds.sort((a, b) => a.span[0] - b.span[0]);
  const worth = finds.map(({ span: [start] }) => {
    const near = finds.filter(({ span }) => span[0] >= start && span[1] <= start + WINDOW);
    return [...new Set(near.map((find) => find.stem))].reduce((total, each) => total + (weights.get(each) ?? 0), 0);
  });
  return mergeOverlaps(finds.slice(worth.indexOf(Math.max(...worth))).map(({ span }) => span));
}

/** The whole word, unless the script has no spaces and the "word" is a sentence. */
function locate(word: string, found: string, index: number): Span {
  const offset = word.search(UNSPACED) < 0 ? -1 : word.toLowerCase().indexOf(found);
  return offset < 0 ? [index, index + word.length] : [index + offset, index + offset + found.length];
}

function mergeOverlaps(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const [start, end] of spans) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
