import type { FileChange } from "../../core/file-change.ts";
import { planOf } from "../../core/plan.ts";
import type { Records } from "./records.ts";

interface OldJournal {
  files?: (Omit<FileChange, "splices"> & { splices: { at: number; remove: number | string; insert: string }[] })[];
}

/** Formats 1 and 2 lack some lists, and format 1 holds the text that a change removes where format 3 has its length. */
export function migrateJournal(records: Records): void {
  records.upgrade<OldJournal>("journal", 3, (journal) => ({
    ...planOf({}),
    ...journal,
    files: (journal.files ?? []).map((file) => ({
      ...file,
      splices: file.splices.map(({ remove, ...rest }) => ({
        ...rest,
        remove: typeof remove === "string" ? remove.length : remove,
      })),
    })),
  }));
}
