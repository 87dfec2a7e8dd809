import { ENTRY_KINDS, type EntryKind, type Guard } from "@botholomew/knowledge";
import type { Patch } from "@botholomew/prompts";
import type { Scope } from "./scope.ts";

export interface Citation {
  thread_id: string;
  sequence: number;
  /** Words copied from that message. If they differ in markup or by a typo, the real ones are stored. */
  quote: string;
}

/** Facts for one path become its versions, in the order of their evidence. The same content adds only evidence. */
export interface ProposedFact {
  logical_path: string;
  kind: FactKind;
  content: string;
  /** The last day, as YYYY-MM-DD, on which the fact holds. */
  expires?: string;
  change_note?: string;
  /** `user` only where the person said that it is for all of their projects. */
  scope?: Scope;
  guard?: Guard;
  /** A line of CLAUDE.md or AGENTS.md that it overrules, and what that should say. It is reported, and never edited. */
  contradicts?: { quote: string; replacement: string };
  evidence: Citation[];
}

/** A guard for the stored rule at `logical_path`, or for the rule that `quote` copies from CLAUDE.md or AGENTS.md. */
export interface ProposedGuard {
  logical_path?: string;
  quote?: string;
  guard: Guard;
}

/** A fact that the engine is not sure of. It is verified like any other, and then waits for a person. */
export interface ProposedSuggestion extends ProposedFact {
  /** How likely a person is to want it, from 0 to 1. */
  score: number;
  /** No engine may give this: the id of a suggestion that it says again, in whatever words. */
  repeats?: string;
}

export interface ProposedRetirement {
  logical_path: string;
  /** No engine may give this. Without it, a path means the user's entry only if the project has none there. */
  scope?: Scope;
  reason: string;
  evidence: Citation[];
}

/** In `organize` mode, `to` may be a current entry that says nearly the same, and the two are merged. */
export interface ProposedMove {
  from: string;
  to: string;
  reason: string;
  evidence?: Citation[];
}

/** Patches count lines in the snapshot's copy of the prompt, whatever other edits the proposal holds. */
export interface ProposedPromptEdit {
  name: string;
  patches: Patch[];
  reason: string;
  /** The fact that the added line states, so that the line follows it. By default, one that shares a quote. */
  logical_path?: string;
  evidence: Citation[];
}

/** Something that came up again and again. It goes into the reflection and the diary, and is no entry. */
export interface ProposedTheme {
  title: string;
  evidence: Citation[];
}

/** What an engine would like changed. Nothing in it is trusted. */
export interface Proposal {
  /** The id of the brief that this answers. */
  brief?: string;
  /** One of kind `procedure` becomes a suggestion. */
  facts?: ProposedFact[];
  suggestions?: ProposedSuggestion[];
  guards?: ProposedGuard[];
  retire?: ProposedRetirement[];
  moves?: ProposedMove[];
  prompt_edits?: ProposedPromptEdit[];
  themes?: ProposedTheme[];
}

/** Each list of a proposal, under the name by which a rejection calls its items. */
export const LISTS = {
  fact: "facts",
  suggestion: "suggestions",
  guard: "guards",
  retire: "retire",
  move: "moves",
  prompt_edit: "prompt_edits",
  theme: "themes",
} as const;

type List = (typeof LISTS)[keyof typeof LISTS];

export type ProposedItem = NonNullable<Proposal[List]>[number] & { evidence?: Citation[] };

export function proposalOf(itemsOf: (list: List) => ProposedItem[]): Proposal {
  return Object.fromEntries(Object.values(LISTS).map((list) => [list, itemsOf(list)]));
}

/** A procedure is a set of steps that an agent will follow, so no engine's word is enough for it. */
export function mustWait({ kind }: Pick<ProposedFact, "kind">): boolean {
  return kind === "procedure";
}

export type FactKind = Exclude<EntryKind, "reflection">;

export const FACT_KINDS: FactKind[] = ENTRY_KINDS.filter((kind) => kind !== "reflection");
