import type { EntryKind } from "@botholomew/knowledge";

export const BLOCK_NOTICE = "Botholomew keeps this block current";
export const BLOCK_HEADING = `## Remembered from earlier conversations\n\n${BLOCK_NOTICE}. Write your own notes outside it.`;

/** In order of importance. */
export const GROUPS: [kind: EntryKind, title: string][] = [
  ["instruction", "Instructions"],
  ["preference", "Preferences"],
  ["lesson", "Lessons"],
  ["decision", "Decisions"],
  ["goal", "Goals"],
  ["fact", "Facts"],

  ["insight", "Insights"],
];
