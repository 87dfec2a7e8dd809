import type { StoredGuard } from "./guard.ts";

export const ENTRY_KINDS = [
  "preference",
  "instruction",
  "decision",
  "fact",
  "goal",
  "lesson",
  "insight",
  "procedure",
  "reflection",
] as const;

export type EntryKind = (typeof ENTRY_KINDS)[number];

/** Where something was said. The quote is kept here because transcripts get deleted. */
export interface Evidence {
  thread_id: string;
  sequence: number;
  quote: string;
  /** The whole sentence around the quote, where that says more. Show it in the quote's place. */
  sentence?: string;
  said_at: string;
  origin: "human" | "automation" | "agent" | "tool";
  /** The importer that wrote the thread, such as `notes`. */
  source: string | null;
}

/** One version of one fact. Every time is an ISO 8601 string in UTC with milliseconds, so times compare as strings. */
export interface Entry {
  /** The project's id. */
  project: string;
  project_name: string;
  logical_path: string;
  /** Counts from 1. */
  version: number;
  kind: EntryKind;
  /** The fact alone. A retired version carries the last content. */
  content: string;
  retired: boolean;
  /** The last day, as YYYY-MM-DD, on which the fact holds. */
  expires: string | null;
  guard?: StoredGuard;
  /** Set on an entry that was read from a file of the team's memory, and is in no store. */
  team?: true;
  /** The date of the newest evidence; for a direct write, when it was written. */
  as_of: string;
  /** `person` for a direct write, `dream` or `agent` otherwise. */
  author: "person" | "dream" | "agent";
  change_note: string | null;
  /** Set when this version undoes later ones: the version that it brings back, or 0 for "never written". */
  restores: number | null;
  created_at: string;
  /** Oldest first, from this version and all before it, less the versions that were undone. */
  evidence: (Evidence & { version: number })[];
}
