import type { EntryKind } from "@botholomew/knowledge";
import { NEWER_WINS } from "./dates.ts";

export const BLOCK_NOTICE = "Botholomew keeps this block current";
/** Blocks that have no dates end their heading here. */
export const UNDATED_HEADING = `## Remembered from earlier conversations\n\n${BLOCK_NOTICE}. Write your own notes outside it.`;
export const BLOCK_HEADING = `${UNDATED_HEADING} ${NEWER_WINS}`;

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
