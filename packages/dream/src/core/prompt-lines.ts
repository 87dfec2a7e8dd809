import type { Patch, Prompt } from "@botholomew/prompts";
import { parsePrompt, patchPrompt } from "@botholomew/prompts";
import { redact } from "@botholomew/threads/redact";
import { fingerprint } from "./text.ts";

/** A prompt line that a dream wrote. It is recognised by its text, so once a person edits it, it is theirs. */
export interface WrittenLine {
  prompt: string;
  text: string;
  /** The fact that the line states, as it was then. */
  fact: { logical_path: string; content: string } | null;
  /** The messages that it was written for. */
  sources: { thread_id: string; sequence: number }[];
  /** How it read before, oldest first. An undo, or another branch of the file, may bring one of these back. */
  earlier?: Pick<WrittenLine, "text" | "fact">[];
  /** Set while its fact does not hold: the place to which the line returns. See `placeOf`. */
  hidden_at?: string[];
}

/** Enough lines to find a place again after some of them have changed. */
const PLACE_LINES = 8;

export function wordingsOf(line: WrittenLine): Pick<WrittenLine, "text" | "fact">[] {
  return [...(line.earlier ?? []), { text: line.text, fact: line.fact }];
}

/** The number of the line that holds any of its wordings, or 0. */
export function findLine(prompt: Prompt, line: WrittenLine): number {
  const lines = linesOf(prompt.text);
  const numbers = wordingsOf(line).map(({ text }) => lines.indexOf(text, prompt.body_line - 1) + 1);
  return numbers.findLast((number) => number > 0) ?? 0;
}

/** Names the place below some lines by their fingerprints, so that no text of a person's is copied. */
export function placeOf(above: string[]): string[] {
  return above.slice(-PLACE_LINES).map((line) => fingerprint(line).slice(0, 8));
}

export function insertAt(prompt: Prompt, place: string[], content: string): Prompt {
  const marks = linesOf(prompt.text).flatMap((line) => placeOf([line]));
  const above = place.reduce((found, mark) => marks.indexOf(mark, found) + 1 || found, 0) || marks.length;
  return patchPrompt(prompt, [{ start_line: Math.max(prompt.body_line, above + 1), end_line: 0, content }]);
}

/** Empty content deletes the line. A file with no final line break gains none. */
export function replaceLine(prompt: Prompt, number: number, content: string): Prompt {
  const patched = patchPrompt(prompt, [{ start_line: number, end_line: number, content }]);
  if (prompt.text.endsWith("\n") || patched.body === "") return patched;
  return parsePrompt(prompt.name, patched.text.replace(/\r?\n$/, ""));
}

export function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
}

export function addedLines(patches: Patch[]): string[] {
  return patches.flatMap((patch) => linesOf(patch.content)).filter((line) => line.trim() !== "");
}

/** Changes whenever a person changes the prompt, and not when a dream adds a line to it. */
export function handWritten(prompt: Prompt, written: WrittenLine[]): string {
  const ours = new Set(
    written
      .filter((line) => line.prompt === prompt.name)
      .flatMap(wordingsOf)
      .map((line) => line.text),
  );
  return fingerprint(
    linesOf(prompt.text)
      .filter((line) => line.trim() !== "" && !ours.has(line))
      .join("\n"),
  );
}

export async function renderPromptDiff(before: string, after: string): Promise<string> {
  const { structuredPatch } = await import("diff");
  const plain = (text: string): string => `${linesOf(redact(text)).join("\n")}\n`;
  const { hunks } = structuredPatch("", "", plain(before), plain(after), "", "", { context: 1 });
  return hunks
    .flatMap((hunk) => [`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`, ...hunk.lines])
    .join("\n");
}

export function findPrompt(prompts: Prompt[], name: string): Prompt | undefined {
  return prompts.find((prompt: Prompt): boolean => prompt.name === name || `${prompt.name}.md` === name);
}

/** A line keeps its sources, and its fact or its first wording, however it is rewritten. */
export function isSameLine(first: WrittenLine, second: WrittenLine): boolean {
  const sameFact = first.fact !== null && first.fact.logical_path === second.fact?.logical_path;
  const sameText = wordingsOf(first).some(({ text }) => text === second.text);
  return (
    first.prompt === second.prompt &&
    JSON.stringify(first.sources) === JSON.stringify(second.sources) &&
    (sameFact || sameText)
  );
}
