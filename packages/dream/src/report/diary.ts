import type { Outcome } from "../core/changes.ts";
import type { Recurrence } from "../core/signal.ts";
import { appendBlock, type Block, findBlocks, removeBlock } from "../publish/blocks.ts";
import { inline } from "../publish/markdown-text.ts";
import { describeReviewed, renderOutcome } from "./outcome.ts";
import { renderRecurrences } from "./recurrences.ts";

const HEADING = "# Dream Diary\n";
export const ARCHIVE_HEADING = "# Dream Diary: older entries\n";
const MOST_LINES = 8;
/** `organize` leaves the newest entries in a diary that has grown past twice as many. */
const KEPT_ENTRIES = 30;

export function withDiaryEntry(diary: string | null, outcome: Outcome, recurrences: Recurrence[] = []): string {
  return appendBlock(diary ?? HEADING, "diary", outcome.id, renderEntry(outcome, recurrences));
}

/** An entry that a person has written in stays. */
export function withoutDiaryEntry(diary: string | null, id: string, isOurs: boolean): string | null {
  const block = findBlocks(diary ?? "", "diary").find(({ label, edited }) => label === id && !edited);
  if (diary === null || !block) return diary;
  const rest = removeBlock(diary, block);
  return isOurs && (rest === HEADING || rest === ARCHIVE_HEADING) ? null : rest;
}

/** The entries that are due for the archive. Those that a person has written in stay where they are. */
export function oldDiaryEntries(diary: string | null): Block[] {
  const blocks = findBlocks(diary ?? "", "diary");
  return blocks.length > 2 * KEPT_ENTRIES ? blocks.slice(0, -KEPT_ENTRIES).filter((block) => !block.edited) : [];
}

function renderEntry(outcome: Outcome, recurrences: Recurrence[]): string {
  const { id, started_at, engine, mode, reviewed } = outcome;
  return [
    `## ${started_at.slice(0, 10)}, ${started_at.slice(11, 16)} UTC`,
    `Reviewed ${describeReviewed(reviewed)} with the ${inline(engine)} engine${mode === "consolidate" ? "" : `, in ${mode} mode`}.`,
    renderOutcome(outcome, MOST_LINES),
    ...renderRecurrences(recurrences, outcome, MOST_LINES),
    `To undo: \`botholomew dream undo ${id}\``,
  ].join("\n\n");
}
