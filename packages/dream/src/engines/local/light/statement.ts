import type { FactKind } from "../../../core/proposal.ts";
import type { Scope } from "../../../core/scope.ts";

/** Something said that may be worth keeping, or that ends something kept. */
export interface Statement {
  act: "state" | "withdraw" | "finish";
  kind: FactKind;
  content: string;
  /** Whether it is kept the first time, since it asks to be or the classifier is sure. Any other has to pass the gates. */
  explicit: boolean;
  /** What it was recognised as, such as "a standing instruction". */
  cue: string;
  /** What the classifier was given. Absent when the statement asks to be kept, or ends something. */
  rating?: Rating;
  /** It says in so many words that it holds from now on, or always. Only such a rule goes into a prompt. */
  standing?: boolean;
  expires?: string;
  scope?: Scope;
}

export interface Rating {
  logit: number;
  leaning?: number;
  isWork: boolean;
  /** It leans on something unsaid, or is a question, so it can be suggested and never kept. */
  needsContext: boolean;
}

export type DropReason = "question" | "hypothetical" | "vague" | "dangling" | "pasted" | "secret" | "unlikely";

/** What Light made of one sentence, or one part of it. */
export interface Reading {
  /** The sentence, exactly as it was written. */
  quote: string;
  clause: string;
  result: Statement | DropReason;
}
