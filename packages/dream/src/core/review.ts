import type { Entry, EntryKind, Evidence } from "@botholomew/knowledge";
import type { AcceptedChanges } from "./accepted.ts";
import type { EntryChange, Item, PromptChange } from "./changes.ts";
import type { DreamRecord, RunSummary } from "./history.ts";
import type { Refusal } from "./refusals.ts";
import type { Scope } from "./scope.ts";
import type { SavedSuggestion } from "./suggestions.ts";

/** One thing for a person to decide. */
export interface ReviewItem {
  id: string;
  /** A plan that awaits review, a suggestion, or an entry. */
  source: "plan" | "suggestion" | "stored";
  /** What keeping it does. Null for an entry, which stays as it is. */
  action: EntryChange["action"] | "prompt_edit" | null;
  /** Null for a prompt edit that states no fact. */
  logical_path: string | null;
  kind: EntryKind | null;
  scope: Scope;
  /** The fact, or the reason for a prompt edit. */
  content: string;
  /** What the entry at its path says now, if keeping it changes that. */
  replaces: string | null;
  /** Why it is to be retired or moved. */
  reason: string | null;
  /** Whether it can be kept in other words, or in the other scope. */
  editable: boolean;
  /** In how many messages it came up, and in how many threads. */
  count: number;
  threads: number;
  /** Oldest first. */
  evidence: Evidence[];
  /** These are kept or dropped with it. */
  prompt_edits: PromptChange[];
}

export type ReviewChoice = { id: string } & (
  | { verdict: "keep"; content?: string; scope?: Scope }
  | { verdict: "drop" }
);

export interface ReviewReport {
  /** For `undoDream`. Null if nothing changed. */
  id: string | null;
  /** As they now stand. */
  kept: Pick<ReviewItem, "id" | "logical_path" | "scope" | "content">[];
  dropped: Pick<ReviewItem, "id" | "logical_path" | "scope" | "content">[];
  /** The choices that could not be carried out. */
  refused: { id: string; detail: string }[];
  /** The prompts and published files that changed with them. */
  files: string[];
  warnings: string[];
}

/** An item, and what is behind it. */
export type Reviewable = { item: ReviewItem } & (
  | { plan: AcceptedChanges; items: Item[] }
  | { suggestion: SavedSuggestion }
  | { entry: Entry }
);

/** A statement that a person turned down. Its words are kept so that it is known again in others. */
export interface Dropped extends Pick<Entry, "logical_path" | "kind" | "content"> {
  evidence: Evidence[];
  /** The review, or the rejected dream. */
  by: string;
  /** Only a person's words that are newer than this make a fact of it. */
  as_of: string;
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
