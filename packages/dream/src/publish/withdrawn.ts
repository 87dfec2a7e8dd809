import { nameOf } from "../core/file-change.ts";
import { type WrittenLine, wordingsOf } from "../core/prompt-lines.ts";
import { markOf } from "../core/refusal.ts";
import { fingerprint } from "../core/text.ts";
import { recordKind } from "../project/record-kind.ts";
import { readRefusals } from "../project/records.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { withoutBlockLines } from "./erase-lines.ts";
import { parseInline } from "./markdown-text.ts";
import { keyOf } from "./passages.ts";
import { withoutSpans } from "./prompt-spans.ts";

/** A prompt line that was undone or forgotten, and may still stand on another branch. */
interface WithdrawnLine {
  prompt: string;
  mark: string;
}

/** Oldest first. */
const WITHDRAWN_LINES = recordKind<WithdrawnLine[]>("withdrawn-lines");
const KEPT_LINES = 1000;

const markOfKey = (key: string): string => fingerprint(key).slice(0, 16);
const marksOf = (line: WrittenLine): string[] => wordingsOf(line).map(({ text }) => markOfKey(keyOf([text])));

/** Notes lines whose records are being dropped, so that they are known on a branch or in a checkout that still has them. */
export async function withdrawLines(staged: StagedProject, lines: WrittenLine[]): Promise<void> {
  if (lines.length === 0) return;
  const added = lines.flatMap((line) => marksOf(line).map((mark) => ({ prompt: line.prompt, mark })));
  const known = (await WITHDRAWN_LINES.read(staged.state)) ?? [];
  staged.state.put(WITHDRAWN_LINES.put([...known, ...added].slice(-KEPT_LINES)));
}

/** Takes withdrawn lines out of the prompts, unless a dream has written them again. Returns the prompts that changed. */
export async function dropWithdrawnLines(staged: StagedProject): Promise<string[]> {
  const withdrawn = (await WITHDRAWN_LINES.read(staged.state)) ?? [];
  return staged.prompts.flatMap((prompt) => {
    const here = (line: { prompt: string }): boolean => line.prompt === prompt.name;
    const marks = new Set(withdrawn.filter(here).map(({ mark }) => mark));
    if (marks.size === 0) return [];
    for (const mark of staged.lines.filter(here).flatMap(marksOf)) marks.delete(mark);
    const next = withoutSpans(prompt, (key) => marks.has(markOfKey(key)));
    if (next === prompt) return [];
    const name = nameOf({ role: "prompt", target: prompt.name });
    if (prompt.locked) {
      staged.operation.observer.warn(`${name} is locked. Remove by hand its line about what was undone or forgotten.`);
      return [];
    }
    staged.setPrompt(next);
    return [name];
  });
}

/** Takes forgotten facts out of diary entries that another branch or checkout has kept. */
export async function dropForgottenEntries(staged: StagedProject): Promise<void> {
  const forgotten = (await readRefusals(staged.state)).filter(({ why }) => why === "forgotten");
  if (forgotten.length === 0) return;
  const forgottenAt = new Map(forgotten.flatMap(({ marks, as_of }) => marks.map((mark) => [mark, Date.parse(as_of)])));
  const isForgotten = (line: string, dreamId: string): boolean => {
    // A UUIDv7 starts with its time. A later dream may have learned something new at the same path.
    const dreamtAt = Number.parseInt(dreamId.replace("-", "").slice(0, 12), 16);
    const paths = [...line.matchAll(/(?<=\(`)[^`]+(?=`\))|(?<= from `)[^`]+(?=`$)/g)].flat();
    return [parseInline(line), ...paths].some((text) => dreamtAt < (forgottenAt.get(markOf(text)) ?? 0));
  };
  for (const diary of staged.operation.diaries)
    await staged.files.edit("diary", diary, (text) => text && withoutBlockLines(text, "diary", isForgotten));
}
