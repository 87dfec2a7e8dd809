import type { Outcome } from "../core/changes.ts";
import { partsOf } from "../core/run.ts";
import { describeRecurrence, type Recurrence } from "../core/signal.ts";
import { type GuardSummary, summarizeGuards } from "../guards/summary.ts";
import { describeActivity } from "../guards/wording.ts";
import { readRuns } from "../project/records.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { appendBlock, findBlocks, removeBlock, withEntries } from "../publish/blocks.ts";
import { code, inline } from "../publish/markdown-text.ts";
import { readRecurrences } from "../signals/recurrences.ts";
import { describeReviewed, renderLists, renderOutcome } from "./outcome.ts";

const HEADING = "# Dream Diary\n";
const ARCHIVE_HEADING = "# Dream Diary: older entries\n";
const MOST_LINES = 8;
/** `organize` leaves the newest entries in a diary that has grown past twice as many. */
const KEPT_ENTRIES = 30;

/**
 * Makes the diary tell what stands of one dream: the parts that are on record, and `added`. An entry that a person has
 * written in stays as it is.
 */
export async function stageDiaryEntry(staged: StagedProject, id: string, added?: Outcome): Promise<void> {
  const [diary] = staged.operation.diaries;
  const parts = [
    ...partsOf(await readRuns(staged.state, id), id).filter((run) => !run.undone_at),
    ...(added ? [added] : []),
  ];
  const [stored, prompt_edits] = [parts.flatMap((part) => part.stored), parts.flatMap((part) => part.prompt_edits)];
  if (!diary || !parts[0] || stored.length + prompt_edits.length === 0) return;
  const entry = renderEntry(
    { ...parts[0], id, stored, prompt_edits },
    await readRecurrences(staged.knowledge, staged.state),
    await summarizeGuards(staged.project),
  );
  await staged.files.edit("diary", diary, (text) =>
    appendBlock(withoutDiaryEntry(text, id, false) ?? HEADING, "diary", id, entry),
  );
}

/** An entry that a person has written in stays. */
export function withoutDiaryEntry(diary: string | null, id: string, isOurs: boolean): string | null {
  const block = findBlocks(diary ?? "", "diary").find(({ label, edited }) => label === id && !edited);
  if (diary === null || !block) return diary;
  const rest = removeBlock(diary, block);
  return isOurs && (rest === HEADING || rest === ARCHIVE_HEADING) ? null : rest;
}

/** Moves old entries to the archive, and returns their ids. Those that a person has written in stay where they are. */
export async function archiveDiary({ operation, files }: StagedProject): Promise<string[]> {
  const [diary, archive] = operation.diaries;
  const blocks = findBlocks((diary && (await files.read("diary", diary))) ?? "", "diary");
  const old = blocks.length > 2 * KEPT_ENTRIES ? blocks.slice(0, -KEPT_ENTRIES).filter((block) => !block.edited) : [];
  if (!diary || !archive || old.length === 0) return [];
  await files.edit("diary", archive, (text) => withEntries(text ?? ARCHIVE_HEADING, old));
  await files.edit("diary", diary, (text) => old.reduceRight(removeBlock, text ?? ""));
  return old.map((block) => block.label);
}

export async function unarchiveDiary({ operation, files }: StagedProject, ids: string[]): Promise<void> {
  const [diary, archive] = operation.diaries;
  if (!diary || !archive || ids.length === 0) return;
  const all = findBlocks((await files.read("diary", archive)) ?? "", "diary");
  const blocks = all.filter(({ label, edited }) => ids.includes(label) && !edited);
  await files.edit("diary", diary, (text) => withEntries(text ?? "", blocks) || text);
  await files.edit("diary", archive, (text, isOurs) =>
    ids.reduce((rest, id) => withoutDiaryEntry(rest, id, isOurs), text),
  );
}

function renderEntry(outcome: Outcome, recurrences: Recurrence[], guards: GuardSummary[]): string {
  const { id, started_at, engine, mode, reviewed } = outcome;
  const sections = [
    `## ${started_at.slice(0, 10)}, ${started_at.slice(11, 16)} UTC`,
    `Reviewed ${describeReviewed(reviewed)} with the ${inline(engine)} engine${mode === "consolidate" ? "" : `, in ${mode} mode`}.`,
    renderOutcome(outcome, MOST_LINES),
    renderLists(MOST_LINES, { "Before and since": listRepeats(recurrences, outcome), Guards: listHolds(guards) }),
    `To undo: \`botholomew dream undo ${id}\``,
  ];
  return sections.filter(Boolean).join("\n\n");
}

/** The diary may be committed, so it leaves out the user's own guards. */
function listHolds(guards: GuardSummary[]): string[] {
  return guards
    .filter(({ scope, activity }) => scope !== "user" && activity.held > 0)
    .map(({ logical_path, activity }) => `It ${describeActivity(activity)} (${code(logical_path)})`);
}

/** What keeps coming up, then what the dream stored, then what has had time to show whether it works. */
function listRepeats(recurrences: Recurrence[], { stored }: Outcome): string[] {
  return [
    ...recurrences.filter(({ flagged }) => flagged),
    ...recurrences.filter(({ logical_path }) => stored.some((change) => change.logical_path === logical_path)),
    ...recurrences.filter(({ conversations_since }) => conversations_since > 0),
  ].map(
    (each) => `It ${each.type === "request" ? "was " : ""}${describeRecurrence(each)} (${code(each.logical_path)})`,
  );
}
