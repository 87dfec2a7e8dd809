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
