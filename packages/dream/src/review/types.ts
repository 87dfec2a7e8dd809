import type { Entry, EntryKind, Evidence } from "@botholomew/knowledge";
import type { EntryChange, Item, PromptChange } from "../core/changes.ts";
import type { Scope } from "../core/scope.ts";
import type { SavedSuggestion } from "../core/suggestions.ts";
import type { HeldDream } from "../core/waiting.ts";
import type { GuardSummary } from "../guards/summary.ts";

/** One thing for a person to decide. */
export interface ReviewItem {
  id: string;
  /** A plan that awaits review, a suggestion, a guard, or an entry. */
  source: "plan" | "suggestion" | "guard" | "stored";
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
  /** Why it is to be retired or moved. For an entry, the newer one that may contradict it. */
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
  /** The team's file that keeping it changes or deletes. */
  team_file?: string;
  /** For a guard. Keeping it turns it fully on, and dropping it leaves its rule. */
  guard?: GuardSummary;
}

export type ReviewChoice = { id: string } & (
  | { verdict: "keep"; content?: string; scope?: Scope; share?: boolean }
  | { verdict: "drop" }
);

export interface ReviewReport {
  /** For `undoDream`. Null if nothing changed. */
  id: string | null;
  /** As they now stand. */
  kept: Pick<ReviewItem, "id" | "logical_path" | "scope" | "content" | "action">[];
  dropped: Pick<ReviewItem, "id" | "logical_path" | "scope" | "content">[];
  /** The choices that could not be carried out. */
  refused: { id: string; detail: string }[];
  /** The prompts and published files that changed with them. */
  files: string[];
  warnings: string[];
}

/** An item, and what is behind it. */
export type Reviewable = { item: ReviewItem } & (
  | { plan: HeldDream; items: Item[] }
  | { suggestion: SavedSuggestion }
  | { entry: Entry }
);
