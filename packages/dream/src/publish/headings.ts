import type { EntryKind } from "@botholomew/knowledge";
import { NEWER_WINS } from "./dates.ts";

export const BLOCK_NOTICE = "Botholomew keeps this block current";
/** Blocks that have no dates end their heading here. */
export const UNDATED_HEADING = `## Remembered from earlier conversations\n\n${BLOCK_NOTICE}. Write your own notes outside it.`;

/** With the store's number in it, git keeps two stores' new blocks apart in a merge, and does not mix their lines. */
export function headingOf(label: string): string {
  return `${UNDATED_HEADING} ${NEWER_WINS}${/^\d+$/.test(label) ? ` (Store ${label})` : ""}`;
}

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

/** What is given to an agent stands between the marks of a published block, which importers and dreams pass over. */
export const [OPENING, CLOSING] = ["<!-- botholomew:memory:start v1 given -->", "<!-- botholomew:memory:end -->"];
