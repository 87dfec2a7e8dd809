import type { FactKind } from "../../../domain/proposal.ts";
import type { Clause } from "../text/clauses.ts";

/** Something said that may be worth keeping, or that ends something kept. */
export interface Statement {
  act: "state" | "withdraw" | "finish";
  kind: FactKind;
  content: string;
  /** Whether it is kept the first time. Any other statement has to pass the gates. */
  explicit: boolean;
  /** How likely it is, from 0 to 1, that something worded this way lasts. */
  relevance: number;
  /** What it was recognised as, such as "a standing instruction". */
  cue: string;
  /** It only describes how things are, so in a sentence that reports a fault it is not kept. */
  descriptive?: true;
  expires?: string;
}

export type DropReason =
  "question" | "request" | "hypothetical" | "this_time" | "vague" | "dangling" | "pasted" | "secret" | "no_cue";

/** What the rest of the conversation says about a clause. */
export interface Setting {
  /** The speaker shows that they have said this before. */
  insistent: boolean;
  /** What the message has named so far, newest last: what "it" or "her" may mean. */
  mentioned: string[];
}

/** Recognises one family of statements. Null leaves the clause to the next frame. */
export type Frame = (clause: Clause, setting: Setting) => Statement | DropReason | null;

export function explicit(kind: FactKind, content: string, cue: string): Statement {
  return { act: "state", kind, content, explicit: true, relevance: 1, cue };
}

export function implied(kind: FactKind, content: string, cue: string, relevance: number): Statement {
  return { act: "state", kind, content, explicit: false, relevance, cue };
}

export function described(kind: FactKind, content: string, cue: string): Statement {
  return { ...explicit(kind, content, cue), descriptive: true };
}
