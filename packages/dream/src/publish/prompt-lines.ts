import type { Entry } from "@botholomew/knowledge";
import type { Prompt } from "@botholomew/prompts";
import { redact } from "@botholomew/threads/redact";
import { restsOnPerson } from "../core/changes.ts";
import { MAX_PROMPT_CHARACTERS, MAX_TEXT_CHARACTERS } from "../core/limits.ts";
import {
  findLine,
  insertAt,
  linesOf,
  placeOf,
  replaceLine,
  type WrittenLine,
  wordingsOf,
} from "../core/prompt-lines.ts";
import { plainLine } from "./markdown-text.ts";
import { BULLET } from "./passages.ts";

export interface RenderedLine {
  prompt: Prompt;
  line: WrittenLine;
}

/**
 * Makes a line that is shown say what its fact now says, or hides it if `entry` is none. A line that is in the prompt
 * in none of its wordings is a person's by now, or is on another branch, and is left alone.
 */
export function renderLine(prompt: Prompt, onDisk: Prompt, line: WrittenLine, entry: Entry | undefined): RenderedLine {
  const number = findLine(prompt, line);
  const lines = linesOf(prompt.text);
  const shown = lines[number - 1];
  if (shown === undefined) return { prompt, line };
  const next = entry && followFact(line, entry);
  const room = Math.max(0, MAX_PROMPT_CHARACTERS - prompt.text.length);
  if (next?.text === shown) return { prompt, line: next };
  if (next && next.text.length - shown.length <= room && !lines.includes(next.text))
    return { prompt: replaceLine(prompt, number, next.text), line: next };
  const before = findLine(onDisk, line) > 0 ? onDisk : prompt;
  const hidden_at = placeOf(linesOf(before.text).slice(0, findLine(before, line) - 1));
  return { prompt: replaceLine(prompt, number, ""), line: { ...line, hidden_at } };
}

/** Brings a hidden line back once its fact holds again. */
export function revealLine(prompt: Prompt, line: WrittenLine, entry: Entry | undefined): RenderedLine {
  const next = entry && wordingsOf(line).some(({ fact }) => fact?.content === entry.content) && followFact(line, entry);
  if (!next || linesOf(prompt.text).includes(next.text)) return { prompt, line };
  return { prompt: insertAt(prompt, line.hidden_at ?? [], next.text), line: next };
}

/** Undefined if the fact is not fit for a prompt. */
function followFact(line: WrittenLine, entry: Entry): WrittenLine | undefined {
  const fact = { logical_path: entry.logical_path, content: entry.content };
  const known = wordingsOf(line).find((each) => each.fact?.content === entry.content);
  const fits =
    restsOnPerson(entry) && entry.content.length <= MAX_TEXT_CHARACTERS && redact(entry.content) === entry.content;
  if (!known && !fits) return undefined;
  const earlier = wordingsOf(line).filter((each) => JSON.stringify(each.fact) !== JSON.stringify(fact));
  const text = known?.text ?? `${BULLET.exec(line.text)?.[0] ?? "- "}${plainLine(entry.content)}`;
  return { prompt: line.prompt, sources: line.sources, text, fact, earlier };
}
