import type { SourceName } from "../sources/index.ts";

export type SkipReason =
  | "unchanged"
  | "other_project"
  | "no_folder"
  | "empty"
  | "dream"
  | "deleted"
  | "already_imported"
  | "injected"
  | "rewound"
  | "incomplete"
  | "unknown";

export interface ImportedThread {
  id: string;
  /** False when the thread was there already, and grew. */
  created: boolean;
  /** The messages added, inclusive. */
  first_sequence: number;
  last_sequence: number;
}

/** Something that could not be read. The rest still was. */
export interface ImportProblem {
  /** Where it first happened. */
  file: string;
  line: number | null;
  message: string;
  count: number;
}

export interface ImportReport {
  source: SourceName;
  /** The files or folders that were looked in. */
  places: string[];
  /** Whether the project had no thread from this source before. */
  first_import: boolean;
  threads: ImportedThread[];
  messages_added: number;
  /** How many of those a person typed. */
  user_messages_added: number;
  /** How many messages of earlier imports ground nothing from now on: turns since rewound, and words not the person's. */
  messages_withdrawn?: number;
  /** The time of the oldest message added, from which a dream would cover them all. */
  since: string | null;
  /** `unchanged`, `other_project`, `no_folder`, `empty`, `dream` and `deleted` count logs; the others count records. */
  skipped: Partial<Record<SkipReason, number>>;
  problems: ImportProblem[];
}
