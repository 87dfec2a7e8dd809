import { groupBy } from "@botholomew/base";
import type { Version } from "../entries/version.ts";
import { carryGuard, guardStanding, KEPT } from "./guards.ts";

export interface Merge {
  /** Versions to add after the store's own, already numbered. */
  additions: Version[];
  /** Which side's latest version stays current, if both sides changed the entry. */
  clash: "store" | "export" | null;
}

/**
 * Joins two histories of one entry so that every version of both is kept. Versions are known by what they hold, not by
 * number, so merging again adds nothing. If both sides changed, the one with newer evidence stays current.
 */
export function mergeHistories(stored: Version[], incoming: Version[], time: string): Merge {
  const ours = stored.at(-1);
  const theirs = incoming.at(-1);
  if (!ours || !theirs) return { additions: incoming, clash: null };

  const unmatched = groupBy(stored, fingerprint);
  const additions: Version[] = [];
  // For each incoming version, by its number, the number that it has in the store.
  const numbers = [0];
  for (const version of incoming) {
    const known = unmatched.get(fingerprint(version))?.shift()?.version;
    const number = known ?? stored.length + additions.length + 1;
    numbers.push(number);
    if (known) continue;
    const restores = version.restores === null ? null : (numbers[version.restores] ?? null);
    additions.push({ ...version, version: number, restores });
  }
  if (additions.length === 0) return { additions, clash: null };

  const isAhead = numbers.at(-1) === stored.length + additions.length;
  if (isAhead && numbers.includes(ours.version)) return { additions, clash: null };

  const [own, other] = [guardStanding(ours, stored), guardStanding(theirs, incoming)];
  // Two stores may have learned one message in other words, and then those stand whose guard a person has decided on.
  const isDecided = theirs.as_of === ours.as_of && !ours.retired && !theirs.retired && other.decidedAt > own.decidedAt;
  const [ourWords, theirWords] = [statedAt(stored), statedAt(incoming)];
  const isTheirs =
    isAhead && (theirWords === ourWords ? theirs.as_of > ours.as_of || isDecided : theirWords > ourWords);
  const add = (changes: Partial<Version>): void => {
    const version = stored.length + additions.length + 1;
    additions.push({ ...(isTheirs ? theirs : ours), version, restores: null, evidence: [], ...changes });
  };
  if (!isTheirs) add({ restores: ours.version, change_note: KEPT, created_at: time });
  const carried = isTheirs ? carryGuard(other, own) : carryGuard(own, other);
  if (carried) add(carried);
  return { additions, clash: isTheirs ? "export" : "store" };
}

/** When something was last said about what the entry states. Moving it, or changing its guard, says nothing of that. */
function statedAt(history: Version[]): string {
  const stating = history.findLast(({ content, retired, evidence, change_note }, at): boolean => {
    const before = history[at - 1];
    if (retired) return !change_note?.startsWith("Moved to ");
    return content !== before?.content || before.retired || evidence.length > 0;
  });
  return stating?.as_of ?? "";
}

function fingerprint(version: Version): string {
  return JSON.stringify({ ...version, version: null, restores: null });
}
