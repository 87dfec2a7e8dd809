import type { Entry, EntryKind, EntryWrite, Evidence, ProjectIdentity } from "@botholomew/knowledge";
import type { Patch } from "@botholomew/prompts";
import type { Tally } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import type { Mode } from "./snapshot.ts";

export interface EntryChange {
  action: "added" | "updated" | "reinforced" | "guarded" | "retired" | "moved" | "merged";
  logical_path: string;
  kind: EntryKind;
  content: string;
  /** What an update replaces. */
  previous_content: string | null;
  /** The path that a move or a merge retires. */
  from: string | null;
  reason: string | null;
  /** Set for a change to the user's memory. */
  scope?: Scope;
  /** Only what this change adds. */
  evidence: Evidence[];
}

export interface PromptChange {
  name: string;
  reason: string;
  /** The hunks of a unified diff. */
  diff: string;
  /** The fact that the edit states, if any. */
  logical_path: string | null;
  evidence: Evidence[];
}

export interface Theme {
  title: string;
  evidence: Evidence[];
}

export type ExactWrite = Required<Omit<EntryWrite, "guard">> & Pick<EntryWrite, "guard">;

export interface EntryItem {
  type: "entry";
  change: EntryChange;
  writes: ExactWrite[];
}

export interface PromptItem {
  type: "prompt";
  change: PromptChange;
  patches: Patch[];
  /** The fingerprint of the text that the patches were made against. */
  base: string;
  /** The same, leaving out the lines that dreams wrote. */
  hand_written: string;
  /** The content of the fact at `change.logical_path` when the edit was accepted. */
  fact_content: string | null;
}

/** One accepted change, which a person can approve or reject alone. */
export type Item = EntryItem | PromptItem;

export const entryItems = (items: Item[]): EntryItem[] => items.filter((item) => item.type === "entry");
export const promptItems = (items: Item[]): PromptItem[] => items.filter((item) => item.type === "prompt");

/** The next version of an entry, unchanged but for `changes`. */
export function nextWrite(entry: Entry, changes: Partial<ExactWrite>): ExactWrite {
  const { logical_path, content, kind, retired, expires, guard, as_of, version } = entry;
  return {
    ...{ logical_path, content, kind, retired, expires, guard, as_of },
    ...{ expected_version: version, author: "dream", change_note: null, restores: null, evidence: [] },
    ...changes,
  };
}

/** The first version at a path, or the next after a retired one, which keeps nothing of it. */
export function freshWrite(
  previous: Entry | null,
  fields: Pick<ExactWrite, "logical_path" | "content" | "kind" | "as_of"> & Partial<ExactWrite>,
): ExactWrite {
  const expected_version = previous?.version ?? 0;
  return {
    expected_version,
    retired: false,
    expires: null,
    author: "dream",
    change_note: null,
    restores: null,
    evidence: [],
    ...fields,
  };
}

/** What the store will hold once `write` is committed. */
export function entryAfter(previous: Entry | null, write: ExactWrite, project: ProjectIdentity, now: string): Entry {
  const { expected_version, evidence, ...fields } = write;
  const version = expected_version + 1;
  return {
    ...fields,
    project: project.id,
    project_name: project.name,
    version,
    created_at: now,
    evidence: [...(previous?.evidence ?? []), ...evidence.map((item) => ({ ...item, version }))],
  };
}

export function itemFor(action: EntryChange["action"], write: ExactWrite, more: Partial<EntryChange> = {}): EntryItem {
  const { logical_path, kind, content, change_note, evidence } = write;
  return {
    type: "entry",
    change: {
      action,
      logical_path,
      kind,
      content,
      previous_content: null,
      from: null,
      reason: change_note,
      evidence,
      ...more,
    },
    writes: [write],
  };
}

/** Whether a person said or wrote it. */
export function restsOnPerson(entry: Entry): boolean {
  return entry.author === "person" || entry.evidence.some((item) => item.origin === "human");
}

export function isRule({ kind }: Pick<Entry, "kind">): boolean {
  return kind === "instruction" || kind === "preference";
}

export function isCurrent(entry: Entry | null | undefined): entry is Entry & { retired: false } {
  return entry != null && !entry.retired;
}

/** What one dream changed, as the reflection, the diary and the history tell it. */
export interface Outcome {
  id: string;
  started_at: string;
  engine: string;
  mode: Mode;
  reviewed: Tally;
  stored: EntryChange[];
  prompt_edits: PromptChange[];
  themes: Theme[];
  suggested?: SuggestionCounts;
}

export interface SuggestionCounts {
  added: number;
  /** Those that were waiting already, and came up again. */
  repeated: number;
  /** In all, after this dream. */
  waiting: number;
}

export function hasExpired({ expires }: Pick<Entry, "expires">, now: string): boolean {
  return expires !== null && expires < now.slice(0, 10);
}

export function countItems(items: Item[]): { stored: number; prompt_edits: number } {
  return { stored: entryItems(items).length, prompt_edits: promptItems(items).length };
}
