import type { AcceptedChanges } from "./accepted.ts";
import type { Outcome } from "./changes.ts";
import type { FileChange } from "./file-change.ts";
import type { Rename } from "./plan.ts";
import type { WrittenLine } from "./prompt-lines.ts";
import type { Refusal } from "./refusal.ts";
import type { DreamStatus, Report } from "./report.ts";
import type { SavedSuggestion } from "./suggestions.ts";

/** A dream that changed something. */
export interface AppliedDream extends Outcome {
  applied_at: string;
  /** Set once all of it has been undone. */
  undone_at: string | null;
  /** Set while it is undone in part: the entries that were put back. */
  undone_paths?: string[];
}

/** What is still to be put back, should the dream be undone. */
export interface Effects {
  entries: { logical_path: string; before: number; after: number }[];
  /** The prompts that its engine edited, and the files that it rendered. */
  files: Pick<FileChange, "role" | "target">[];
  renames: Rename[];
  /** The dreams whose diary entries it moved to the archive. */
  archived?: string[];
  /** `removed` is filled only by releases that dropped the record of a line with the line. */
  lines: { added: WrittenLine[]; removed: WrittenLine[] };
}

export interface DreamRecord extends AppliedDream, Pick<AcceptedChanges, "direct"> {
  effects: Effects;
}

/** One run in figures. It holds no fact. */
export interface RunSummary
  extends Pick<
    Report,
    "id" | "engine" | "mode" | "started_at" | "finished_at" | "reviewed" | "usage" | "reason" | "error"
  > {
  /** A pending plan becomes `applied` or `rejected` once it is decided. */
  status: DreamStatus | "rejected";
  /** Where its window began. Earlier releases did not record it. */
  since?: string | null;
  stored: number;
  prompt_edits: number;
  rejected: number;
  warnings: number;
}

/** What a review took from those that wait, for undo to put back. */
export interface Decided {
  suggestions: SavedSuggestion[];
  /** `plan` holds only the items that were decided, and `order` the keys of all that it had. */
  plans: { plan: AcceptedChanges; order: string[]; run: RunSummary | null }[];
  refusals: Pick<Refusal, "marks" | "as_of">[];
}

/** Stands for the engine in a review's record. */
export const REVIEW_ENGINE = "review";

export function isReview({ direct, engine }: DreamRecord): boolean {
  return direct === true && engine === REVIEW_ENGINE;
}
