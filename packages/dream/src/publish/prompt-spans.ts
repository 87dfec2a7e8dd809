import type { Prompt } from "@botholomew/prompts";
import { findLine, linesOf, replaceLine, type WrittenLine, wordingsOf } from "../core/prompt-lines.ts";
import { keyOf, passagesOf } from "./passages.ts";

/** Lines of a prompt that may be one written line, wrapped or respelt by a formatter. `first` counts from 1. */
interface Span {
  first: number;
  count: number;
  key: string;
}

const MOST_WRAPPED_LINES = 30;
const spansByPrompt = new WeakMap<Prompt, Span[]>();

/**
 * The prompt with a line as it was written, where a formatter has changed it, and once, where a merge has kept several
 * of its wordings. `isMerged` tells the second case, which is worth writing back.
 */
export function gatherLine(
  prompt: Prompt,
  line: WrittenLine,
  all: WrittenLine[],
): { prompt: Prompt; isMerged: boolean } {
  const others = all.filter((other) => other !== line && other.prompt === line.prompt && !other.hidden_at);
  const texts = wordingsOf(line).map(({ text }) => text);
  const own = [...new Set(texts.reverse())].filter((text) => !others.some((other) => other.text === text));
  const found = own.flatMap((text) => {
    const key = keyOf([text]);
    const spans = spansOf(prompt).filter((span) => span.key === key);
    return spans.slice(0, 1).map((span) => ({ ...span, text, key }));
  });
  const [kept] = found;
  const stale = found.filter(({ key }) => key !== kept?.key);
  if (!kept || (stale.length === 0 && findLine(prompt, line) > 0)) return { prompt, isMerged: false };
  return {
    prompt: replaceSpans(prompt, [kept, ...stale.map((span) => ({ ...span, text: "" }))]),
    isMerged: stale.length > 0,
  };
}

/** The prompt without every line, wrapped or not, whose key matches. */
export function withoutSpans(prompt: Prompt, matches: (key: string) => boolean): Prompt {
  const gone = spansOf(prompt).flatMap((span) => (matches(span.key) ? { ...span, text: "" } : []));
  return replaceSpans(prompt, gone);
}

function replaceSpans(prompt: Prompt, spans: (Span & { text: string })[]): Prompt {
  if (spans.length === 0) return prompt;
  let [result, above] = [{ ...prompt, locked: false }, Number.POSITIVE_INFINITY];
  for (const { first, count, text } of spans.toSorted((a, b) => b.first - a.first || b.count - a.count)) {
    if (first + count > above) continue;
    for (let number = first + count - 1; number >= first; number--)
      result = { ...replaceLine(result, number, number === first ? text : ""), locked: false };
    above = first;
  }
  return { ...result, locked: prompt.locked };
}

function spansOf(prompt: Prompt): Span[] {
  const spans =
    spansByPrompt.get(prompt) ??
    passagesOf(linesOf(prompt.body)).flatMap(({ first, lines }) =>
      lines.flatMap((_, from) =>
        // A written line starts a passage, or stands whole inside one.
        lines.slice(from, from + (from === 0 ? MOST_WRAPPED_LINES : 1)).map((_, more) => ({
          first: prompt.body_line + first + from,
          count: more + 1,
          key: keyOf(lines.slice(from, from + more + 1)),
        })),
      ),
    );
  spansByPrompt.set(prompt, spans);
  return spans;
}
