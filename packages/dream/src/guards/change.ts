import type { Entry, StoredGuard } from "@botholomew/knowledge";
import { type EntryItem, type ExactWrite, itemFor, nextWrite, restsOnPerson } from "../core/changes.ts";
import { findDroppedLimit } from "../verify/conditions.ts";
import { relatedGuard } from "../verify/guard-rules.ts";
import { isAgainst, reversalOf } from "../verify/stance.ts";
import { DECIDED, plainGuard } from "./list.ts";
import { describeGuard } from "./wording.ts";

/** Gives an entry a guard, or with none, takes its guard away. `saidAt` is when a person stated the rule again with it. */
export function guardItem(entry: Entry, guard: StoredGuard | undefined, saidAt?: string): EntryItem {
  const by: Partial<ExactWrite> = saidAt ? { author: "person", as_of: saidAt } : { author: entry.author };
  // A rule from an instruction file is stored only to carry its guard.
  const retired = !guard && entry.guard?.file !== undefined;
  const write = nextWrite(entry, { ...by, guard, retired, change_note: noteOn(guard) });
  return itemFor(retired ? "retired" : "guarded", write);
}

/** To set, keep or remove a guard is not to say its rule again, so the rule keeps its date, and its words their author. */
export function decideGuard(entry: Entry, guard: StoredGuard | undefined): EntryItem {
  const item = guardItem(entry, guard);
  for (const write of item.writes) {
    write.change_note += DECIDED;
    if (write.retired || !restsOnPerson(entry)) write.author = "person";
  }
  return item;
}

/**
 * The guard of an entry that a person gives new words. Where those may no longer mean it, it is off until they review it.
 * They are told either way.
 */
export function guardAfterRewording(entry: Entry, content: string, warn: (message: string) => void): Entry["guard"] {
  if (entry.retired || !entry.guard) return undefined;
  const guard = { ...entry.guard, file: undefined };
  const isMeant =
    !relatedGuard(plainGuard(guard), content) &&
    isAgainst(content) === isAgainst(entry.content) &&
    !reversalOf(content, entry.content) &&
    !findDroppedLimit(entry.content, content, false);
  const [path, does] = [entry.logical_path, `${guard.action}s ${describeGuard(guard)}`];
  warn(
    isMeant
      ? `The guard of ${path} stays. It ${does}.`
      : `The guard of ${path} is off until you keep it in \`botholomew dream review\`, since the new words may not mean it. It ${does}.`,
  );
  return isMeant ? guard : { ...guard, until_reviewed: "off" };
}

function noteOn(guard: StoredGuard | undefined): string {
  if (!guard) return "Its guard was removed.";
  const meanwhile = { check: " It only checks until it is reviewed.", off: " It is off until it is reviewed.", on: "" };
  const note = `${guard.file ? `From ${guard.file}. ` : ""}Its guard ${guard.action}s ${describeGuard(guard)}.${meanwhile[guard.until_reviewed ?? "on"]}`;
  return note.slice(0, 1000 - DECIDED.length);
}
