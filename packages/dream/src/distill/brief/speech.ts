import { findPastes } from "@botholomew/threads/internal";
import type { SnapshotMessage } from "../../core/snapshot.ts";
import { clip } from "../../core/text.ts";

/** How many characters are shown. */
export const SHOWN = {
  /** Nobody types more than this, so a longer message holds a paste that its log did not mark. */
  typed: 12_000,
  paste: 240,
  /** Of a pasted plan or specification, whose ends may be the person's own words. */
  document: 1600,
  /** Daily notes are the agent's own summary already. */
  note: 4000,
  scheduled: 400,
} as const;

const TIME_OR_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d{4}-\d\d-\d\dT?|\d\d?:\d\d(?::[\d.]+)?/gi;
const FENCED = /^[ \t]*```[\s\S]*?^[ \t]*```/gm;
const HEADING = /^#{1,4} \S/gm;
const WORD = /^[("'“*]*[\p{L}\p{M}][\p{L}\p{M}'’、。，-]*[)"'”*.,:;!?]*$/u;
/** In a typed line, at least this share of what stands between spaces is words. */
const SHARE_OF_WORDS = 0.6;
const PASTED_LINES = 3;

export function isSpeech({ kind, origin, content, withdrawn }: SnapshotMessage): boolean {
  return kind === "message" && origin !== "tool" && !withdrawn && content.trim() !== "";
}

/** All that a person typed, and the two ends of what they pasted. Many logs do not mark a paste, so its look counts too. */
export function personsWords({ content }: SnapshotMessage): string {
  const marked = findPastes(content).reduceRight(
    (kept, [start, end]) => kept.slice(0, start) + clip(kept.slice(start, end), SHOWN.paste) + kept.slice(end),
    content,
  );
  const text = clipOutput(marked.replace(FENCED, (code) => clip(code, SHOWN.paste)));
  const isDocument = (text.match(HEADING)?.length ?? 0) > 2;
  return clip(text, isDocument ? SHOWN.document : SHOWN.typed);
}

/** Clips each run of lines that are logs, code or data rather than sentences. */
function clipOutput(text: string): string {
  const runs: { isTyped: boolean; lines: string[] }[] = [];
  for (const line of text.trim().split(/\r?\n\s*/)) {
    const pieces = line
      .replace(/^(?:[-*•]|\d+[.)]) /, "")
      .split(/\s+/)
      .filter(Boolean);
    const isTyped =
      pieces.length > 1 && pieces.filter((piece) => WORD.test(piece)).length >= SHARE_OF_WORDS * pieces.length;
    const last = runs.at(-1);
    if (last?.isTyped === isTyped) last.lines.push(line);
    else runs.push({ isTyped, lines: [line] });
  }
  const shown = runs.map(({ isTyped, lines }) =>
    isTyped || lines.length < PASTED_LINES || lines.some((line) => line.startsWith("[… clipped"))
      ? lines.join("\n")
      : clip(lines.join("\n"), SHOWN.paste),
  );
  return shown.join("\n");
}

/** The same for every turn that one schedule starts. */
export function scheduleOf({ content }: SnapshotMessage): string {
  return content.replace(TIME_OR_ID, "");
}
