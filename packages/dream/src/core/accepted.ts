import type { Item, Outcome } from "./changes.ts";
import type { Candidate } from "./engine.ts";
import type { MessageSet } from "./ranges.ts";
import type { Mode } from "./snapshot.ts";
import type { SuggestionPart } from "./suggestions.ts";

/** All that a dream would like done, verified. It becomes a `Plan` when it is set against the project as it then is. */
export interface AcceptedChanges extends Omit<Outcome, "stored" | "prompt_edits" | "suggested"> {
  items: Item[];
  /** The stored version of each path that the items write, when they were verified. */
  versions: [logicalPath: string, version: number][];
  progress: Progress;
  /** Null if the engine left its candidates as they were. */
  candidates: Candidate[] | null;
  suggestions?: SuggestionPart[];
  /** A write that a person made, or asked an agent for. It is no dream, so it has no reflection, diary entry or audit. */
  direct?: boolean;
}

/** How far a dream got. */
export interface Progress {
  read: MessageSet;
  /** In its window, but not reached. */
  backlog: MessageSet;
  /** Set when no message before this time needs a later dream's window to stretch back for it. */
  caught_up_at: string | null;
  /** The threads as they were when these ranges were counted. */
  checkpoints?: Checkpoint[];
  /** The keys of messages that the person took back in words, so that nothing may rest on them alone. */
  taken_back?: string[];
  /** The conversations that the caller passed in. */
  own?: OwnThread[];
}

export const NO_PROGRESS: Progress = { read: [], backlog: [], caught_up_at: null };

/** A conversation from the caller's own log: a fingerprint of each message, and when it was first seen. */
export interface OwnThread {
  id: string;
  messages: [fingerprint: string, created_at: string][];
}

/** What a brief showed, so that its answer can be held to it. It has no text of a message or a prompt. */
export interface SavedBrief {
  created_at: string;
  since: string | null;
  mode: Mode;
  pattern_days: number;
  shown: MessageSet;
  progress: Progress;
  /** Fingerprints, by name. */
  prompts: Record<string, string>;
}

export const BRIEF_LIFETIME_DAYS = 14;

/** A thread as it was when it was read. The cursor counts messages, so it holds only while these stay in their places. */
export interface Checkpoint {
  id: string;
  count: number;
  digest: string;
  /** While the thread's file has this stamp, it need not be read to know that the checkpoint holds. */
  stamp?: number;
  /** Set when it had been rewritten, so that what was recorded of it before no longer counts. */
  restart?: boolean;
  /** When the latest dream that read any of it began, where that is known. Only the cursor sets it. */
  read_at?: string;
}
