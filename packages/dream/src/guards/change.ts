import type { Entry, StoredGuard } from "@botholomew/knowledge";
import { type EntryItem, type ExactWrite, itemFor, nextWrite } from "../core/changes.ts";
import { describeGuard } from "./wording.ts";

/** Gives an entry a guard, or with none, takes its guard away. A person's own act dates the entry, which ends a pause. */
export function guardItem(entry: Entry, guard: StoredGuard | undefined, byPersonAt?: string): EntryItem {
  const by: Partial<ExactWrite> = byPersonAt ? { author: "person", as_of: byPersonAt } : { author: entry.author };
  // A rule from an instruction file is stored only to carry its guard.
  const retired = !guard && entry.guard?.file !== undefined;
  const write = nextWrite(entry, { ...by, guard, retired, change_note: noteOn(guard) });
  return itemFor(retired ? "retired" : "guarded", write);
}

function noteOn(guard: StoredGuard | undefined): string {
  if (!guard) return "Its guard was removed.";
  const meanwhile = { check: " It only checks until it is reviewed.", off: " It is off until it is reviewed.", on: "" };
  const note = `${guard.file ? `From ${guard.file}. ` : ""}Its guard ${guard.action}s ${describeGuard(guard)}.${meanwhile[guard.until_reviewed ?? "on"]}`;
  return note.slice(0, 1000);
}
