import type { EntryKind } from "@botholomew/knowledge";

export const BLOCK_NOTICE = "Botholomew keeps this block current";

/** In order of importance. */
export const GROUPS: [kind: EntryKind, title: string][] = [
  ["instruction", "Instructions"],
  ["preference", "Preferences"],
  ["decision", "Decisions"],
  ["goal", "Goals"],
  ["fact", "Facts"],
  ["lesson", "Lessons"],
  ["insight", "Insights"],
];
