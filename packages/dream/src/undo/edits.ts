import type { Prompt } from "@botholomew/prompts";
import {
  findLine,
  insertAt,
  isSameLine,
  linesOf,
  placeOf,
  replaceLine,
  type WrittenLine,
  wordingsOf,
} from "../core/prompt-lines.ts";
import type { Run } from "../core/run.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { gatherLine } from "../publish/prompt-spans.ts";
import { withdrawLines } from "../publish/withdrawn.ts";

/** Lines that an edit put in the place of others. */
interface Replacement {
  /** The unchanged line above, if the diff shows it. */
  above: string[];
  removed: string[];
  added: string[];
}

/**
 * Takes a dream's own edits out of one prompt, by the text of their lines, so that what was written around them since
 * stays. False, with nothing changed, if a line that replaced another has itself been changed, or the prompt is locked.
 */
export async function undoEdits(staged: StagedProject, name: string, record: Run): Promise<boolean> {
  const { prompt_edits, effects } = record;
  let prompt = staged.prompt(name);
  if (!prompt || prompt.locked) return false;
  const written = effects.lines.filter((line) => line.prompt === name);
  const own = staged.lines.filter((line) => written.some((other) => isSameLine(line, other)));
  const edits = prompt_edits.filter((edit) => edit.name === name && edit.evidence.length > 0);
  const replacements = edits.flatMap((edit) => parseReplacements(edit.diff));
  // Forgetting one fact of an edit drops the edit's diff, but its other lines are still on record.
  const rest = written.filter(({ text }) => !replacements.some((each) => each.added.includes(text)));
  replacements.push(...rest.map(({ text }) => ({ above: [], removed: [], added: [text] })));

  for (const line of own) prompt = gatherLine(prompt, line, staged.lines).prompt;
  for (const replacement of replacements.reverse()) prompt &&= revert(prompt, replacement, own);
  if (!prompt) return false;
  staged.setPrompt(prompt);
  // Elsewhere, a line that took the place of a person's can only be undone by bringing theirs back.
  const replacing = replacements.flatMap((each) => (each.removed.length > 0 ? each.added : []));
  await withdrawLines(
    staged,
    own.filter((line) => !wordingsOf(line).some(({ text }) => replacing.includes(text))),
  );
  staged.lines = staged.lines.filter((line) => !own.includes(line));
  return true;
}

function revert(given: Prompt, { above, removed, added }: Replacement, own: WrittenLine[]): Prompt | undefined {
  const lines = linesOf(given.text);
  const records = added.map((text) => own.find((line) => wordingsOf(line).some((each) => each.text === text)));
  const found = added.map((text, index) => {
    const record = records[index];
    return record ? findLine(given, record) : text.trim() === "" ? 0 : lines.indexOf(text, given.body_line - 1) + 1;
  });
  const isLost = (text: string, index: number): boolean =>
    text.trim() !== "" && !found[index] && !records[index]?.hidden_at;
  if (removed.length > 0 && added.some(isLost)) return undefined;
  // A blank line can be told only by its place among the others.
  const first = found.findIndex((number) => number > 0);
  const start = (found[first] ?? 0) - first;
  const numbers = added.map(
    (text, index) => found[index] || (first >= 0 && lines[start + index - 1] === text ? start + index : 0),
  );
  const gone = [...new Set(numbers)].filter((number) => number >= given.body_line).sort((a, b) => b - a);
  const content = removed.map((line) => `${line}\n`).join("");
  if (gone.length === 0) return content ? insertAt(given, placeOf(above), content) : given;
  return gone.reduce((prompt, number) => replaceLine(prompt, number, number === gone.at(-1) ? content : ""), given);
}

function parseReplacements(diff: string): Replacement[] {
  return [...diff.matchAll(/(?:^ (.*)\n)?((?:^[-+].*\n?)+)/gm)].map(([, above, changed = ""]) => {
    const signed = (sign: string): string[] =>
      linesOf(changed).flatMap((line) => (line[0] === sign ? [line.slice(1)] : []));
    return { above: above === undefined ? [] : [above], removed: signed("-"), added: signed("+") };
  });
}
