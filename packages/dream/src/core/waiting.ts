import type { AcceptedChanges } from "./accepted.ts";
import type { Item } from "./changes.ts";
import type { SavedSuggestion } from "./suggestions.ts";
import { fingerprint } from "./text.ts";

/** Something that a person has yet to decide. No agent sees it until they have. */
export type Waiting = HeldDream | SavedSuggestion;

/** A dream that was saved for review, with those of its items that are still undecided. */
export interface HeldDream extends AcceptedChanges {
  type: "dream";
  /** Set once a review has taken some of its items: the `itemKey` of each that it had, so that undo keeps their order. */
  order?: string[];
}

/** Stays the same while other items of its dream are decided. */
export function itemKey({ change }: Item): string {
  return fingerprint(JSON.stringify(change)).slice(0, 8);
}
