import type { Entry } from "@botholomew/knowledge";

export const SCOPES = ["project", "user"] as const;

/** A user's memory follows them to every project, and is kept apart from each. */
export type Scope = (typeof SCOPES)[number];

export interface ScopedEntry extends Entry {
  scope: Scope;
}

/** Whether a fact or a change is for the user's memory. */
export function isUsers(item: object): boolean {
  return "scope" in item && item.scope === "user";
}

export const SCOPE_NAMES: Record<Scope, string> = { project: "the project's memory", user: "the user's memory" };

const PROJECT = "(?:repo(?:sitory)?|project|code ?base|app|service|package|client)";
const HERE = new RegExp(
  `\\b(?:(?:in|for|on|within) (?:this|the current|our) (?:one|${PROJECT})|this ${PROJECT}|here(?!['’]s| is| are)|est[ea] (?:proyecto|projeto|repo\\w*)|ce (?:projet|dépôt)|diesem (?:projekt|repo\\w*))\\b`,
  "i",
);
const ELSEWHERE =
  /\b(?:(?:all|every|any|each|other)(?: of)?(?: my| our| the)?(?: other)? (?:repo\w*|projects?|code ?bases?)|everywhere|anywhere|elsewhere|globally|not (?:just|only))\b/i;

/** Whether a sentence limits itself to the project in which it is said. */
export function isSaidOfHere(sentence: string): boolean {
  return HERE.test(sentence) && !isSaidOfAll(sentence);
}

export function isSaidOfAll(sentence: string): boolean {
  return ELSEWHERE.test(sentence);
}
