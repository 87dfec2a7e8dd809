import type { Entry, Evidence } from "@botholomew/knowledge";
import { type EntryItem, freshWrite, isCurrent, itemFor, nextWrite } from "../core/changes.ts";
import { KEPT_BESIDE } from "../core/conflicts.ts";
import { unseen } from "../core/evidence.ts";
import { wording } from "../core/text.ts";
import { guardAfterRewording } from "../guards/change.ts";
import type { StagedProject } from "../project/staged-project.ts";

export interface KeptFact extends Pick<Entry, "logical_path" | "kind" | "content" | "expires" | "guard"> {
  evidence: Evidence[];
  /** What the person was shown that it would replace. */
  replaces: string | null;
}

/** Stores a fact as a person's own act. It never overwrites words that they were not shown: it goes beside those. */
export async function keepFact(staged: StagedProject, fact: KeptFact, change_note: string): Promise<EntryItem> {
  const { kind, content, expires, guard, evidence } = fact;
  const byPerson = { author: "person", as_of: staged.now, change_note } as const;
  const twin = await staged.findTwin(content);
  if (twin) {
    const added = unseen(evidence, twin.evidence);
    return itemFor("reinforced", nextWrite(twin, { ...byPerson, guard: twin.guard ?? guard, evidence: added }));
  }
  for (let number = 1; ; number++) {
    const logical_path = number === 1 ? fact.logical_path : fact.logical_path.replace(/(\.\w+)?$/, `-${number}$1`);
    const entry = await staged.knowledge.read(logical_path);
    const write = freshWrite(entry, { ...byPerson, logical_path, kind, content, expires, guard, evidence });
    if (!isCurrent(entry)) return itemFor("added", write);
    if (wording(entry.content) === wording(fact.replaces ?? ""))
      return itemFor("updated", write, { previous_content: entry.content });
  }
}

/** A version of its own, so that the quotes stay with the words that they were cited for. */
export function rewordFact({ now, operation }: StagedProject, entry: Entry, content: string): EntryItem {
  const guard = guardAfterRewording(entry, content, operation.observer.warn);
  const write = nextWrite(entry, { content, guard, author: "person", as_of: now, change_note: "Reworded in a review" });
  return itemFor("updated", write, { previous_content: entry.content });
}

/** Settles that both hold. The entry keeps its date, so the newer one still wins where they disagree. */
export function keepBeside(entry: Entry): EntryItem {
  return itemFor("reinforced", nextWrite(entry, { author: "person", change_note: KEPT_BESIDE }));
}

export function retireFact({ now }: StagedProject, entry: Entry, change_note: string): EntryItem {
  return itemFor("retired", nextWrite(entry, { retired: true, author: "person", as_of: now, change_note }));
}
