import type { Transaction } from "@botholomew/knowledge";
import type { ExactWrite } from "./changes.ts";
import type { FileChange } from "./file-change.ts";
import { nameOf } from "./file-change.ts";

/** Goes into a knowledge transaction as its `state`. */
export type StateChange = Record<string, unknown>;

/** The part of a plan that comes after its first commit, in this order. It is stored while the plan is under way. */
export interface Journal {
  files: FileChange[];
  renames: Rename[];
  /** New text for messages of audit threads, by the fingerprint of the old. */
  audits: { id: string; texts: Record<string, string> }[];
  /** These three commit together, so that erasing also scrubs the journal. */
  erase: string[];
  amend: NonNullable<Transaction["amend"]>;
  closing: StateChange;
  /** What `closing` replaces must leave no trace, although no entry is erased. */
  scrub?: boolean;
  /** A line for the audit thread of the dream that the plan decides or undoes. */
  note: { id: string; content: string } | null;
  /** Where its files and threads are. Set as it is stored. */
  checkout?: Checkout;
}

/** One working copy of a project. Several can share a store. */
export interface Checkout {
  host: string;
  dir: string;
}

/** Exactly what is to change. Applying it decides nothing. */
export interface Plan extends Journal {
  writes: ExactWrite[];
  /** Committed with the writes. */
  state: StateChange;
  /** What is to change in the user's memory with it. */
  user?: Plan;
}

/** Paths inside the project. */
export interface Rename {
  from: string;
  to: string;
}

export function planOf(parts: Partial<Plan>): Plan {
  const journal: Journal = { files: [], renames: [], audits: [], erase: [], amend: [], closing: {}, note: null };
  return { ...journal, writes: [], state: {}, ...parts };
}

/** The files that a plan changes, in both scopes. */
export function namesOfFiles({ files, user }: Plan): string[] {
  return [...files, ...(user?.files ?? [])].map(nameOf);
}
