import { PromptError } from "./errors.ts";
import { validateSize, validateUnlocked } from "./guards.ts";
import { splitLines } from "./parse.ts";
import type { Patch, Prompt } from "./store.ts";

/** A patch as a half-open range of line indexes, which is empty for an insert. */
interface Splice {
  number: number;
  from: number;
  to: number;
  content: string;
}

/** The prompt as it would be after `patches`, whose line numbers all refer to the text before any is applied. */
export function patchPrompt(prompt: Prompt, patches: Patch[]): Prompt {
  validateUnlocked(prompt);
  if (patches.length === 0) throw invalid(prompt, "there are no patches");
  const lines = splitLines(prompt.text);
  const splices = patches
    .map((patch: Patch, index: number): Splice => toSplice(prompt, patch, index + 1, lines.length))
    .sort((a: Splice, b: Splice): number => a.from - b.from || a.to - b.to);
  validateNoOverlap(prompt, splices);
  const text = spliceLines(lines, splices);
  validateSize(prompt.name, Buffer.byteLength(text));
  const body = splitLines(text)
    .slice(prompt.body_line - 1)
    .join("");
  return { ...prompt, text, body };
}

function toSplice(prompt: Prompt, patch: Patch, number: number, lineCount: number): Splice {
  const { start_line: start, end_line: end, content } = patch;
  const refuse = (reason: string): PromptError => invalid(prompt, `patch ${number} ${reason}`);
  if (!Number.isInteger(start) || !Number.isInteger(end) || start < 1 || end < 0) {
    throw refuse(`needs whole line numbers, counted from 1, but has ${start} and ${end}`);
  }
  if (end !== 0 && end < start) throw refuse(`ends at line ${end}, before its start at line ${start}`);
  if (start < prompt.body_line) throw refuse(`touches the frontmatter, which ends at line ${prompt.body_line - 1}`);
  const to = end === 0 ? start - 1 : end;
  if (to > lineCount) throw refuse(`is out of range: the file has ${lineCount} lines`);
  if (end === 0 && content === "") throw refuse("inserts nothing");
  return { number, from: start - 1, to, content };
}

function validateNoOverlap(prompt: Prompt, splices: Splice[]): void {
  for (const [index, splice] of splices.entries()) {
    const previous = splices[index - 1];
    if (previous && splice.from < previous.to) {
      throw invalid(prompt, `patches ${previous.number} and ${splice.number} overlap`);
    }
  }
}

/** New lines end as the file's first line does. A file that had no final line break gains none. */
function spliceLines(lines: string[], splices: Splice[]): string {
  const ending = lines[0]?.endsWith("\r\n") ? "\r\n" : "\n";
  let text = "";
  let position = 0;
  let endsInNewText = false;
  for (const { from, to, content } of splices) {
    if (from > position) endsInNewText = false;
    text += lines.slice(position, from).join("");
    position = to;
    if (content === "") continue;
    if (!text.endsWith("\n")) text += ending;
    text += (content.endsWith("\n") ? content : `${content}\n`).replace(/\r?\n/g, ending);
    endsInNewText = !text.endsWith(`\n${ending}`);
  }
  if (position < lines.length) return text + lines.slice(position).join("");
  return endsInNewText && !lines.at(-1)?.endsWith("\n") ? text.slice(0, -ending.length) : text;
}

function invalid(prompt: Prompt, reason: string): PromptError {
  return new PromptError("invalid_patch", `Cannot edit ${prompt.name}.md: ${reason}.`, {
    hint: "Lines count from 1 over the whole file, frontmatter included. `end_line: 0` inserts before `start_line`.",
  });
}
