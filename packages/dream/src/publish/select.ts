import type { Entry } from "@botholomew/knowledge";
import { redact } from "@botholomew/threads/redact";
import { hasExpired, isRule, restsOnPerson } from "../core/changes.ts";
import { findConflicts, rivalsFirst } from "../core/conflicts.ts";
import { countThreads } from "../core/evidence.ts";
import { isReachedGoal } from "../core/goals.ts";
import { compareText } from "../core/text.ts";
import { restsOnFailures } from "../signals/lesson.ts";
import { GROUPS } from "./headings.ts";

export const FROM_NOTES = " (from daily notes)";

export interface Publishable extends Entry {
  text: string;
}

/**
 * Agents obey these files, so a fact goes in only if a person said it, it is a lesson from repeated failures or, where
 * `notes` allows, it is from daily notes. The `flagged` paths, which keep coming up, go first.
 */
export function selectFacts(
  entries: Entry[],
  { today, notes, flagged }: { today: string; notes: boolean; flagged?: Set<string> },
): Publishable[] {
  const fromNotes = (entry: Entry): boolean => entry.evidence.some((item) => item.source === "notes");
  const isSure = (entry: Entry): boolean => restsOnPerson(entry) || restsOnFailures(entry);
  const isFlagged = ({ logical_path }: Entry): number => Number(flagged?.has(logical_path) ?? false);
  const rank = (entry: Entry): number => GROUPS.findIndex(([kind]) => kind === entry.kind);

  const ranked = entries
    .filter((entry) => rank(entry) >= 0 && !hasExpired(entry, today) && !isReachedGoal(entry))
    .filter((entry) => isSure(entry) || (notes && fromNotes(entry)))
    .map((entry) => ({ entry, sure: isSure(entry), rank: rank(entry), threads: countThreads(entry.evidence) }))
    .sort(
      (a, b) =>
        isFlagged(b.entry) - isFlagged(a.entry) ||
        Number(b.sure) - Number(a.sure) ||
        a.rank - b.rank ||
        b.threads - a.threads ||
        compareText(b.entry.as_of, a.entry.as_of),
    )
    .map(({ entry }) => entry);
  const rules = ranked.filter(isRule);
  const textOf = (entry: Entry): string => redact(entry.content) + (isSure(entry) ? "" : FROM_NOTES);
  return rivalsFirst(ranked, findConflicts(rules)).map((entry) => ({ ...entry, text: textOf(entry) }));
}

/** The most important facts whose `cost` fits the budget. One that is too long does not keep shorter ones out. */
export function fitFacts(
  facts: Publishable[],
  budget: number,
  cost: (fact: Publishable, chosen: Publishable[]) => number,
): Publishable[] {
  const chosen: Publishable[] = [];
  let left = budget;
  for (const fact of facts) {
    const price = fact.text.length > left ? Number.POSITIVE_INFINITY : cost(fact, chosen);
    if (price > left) continue;
    chosen.push(fact);
    left -= price;
  }
  return chosen;
}

export function describeLeftOut(amount: number): string {
  return `${amount} more did not fit; \`botholomew knowledge search\` finds them.`;
}
