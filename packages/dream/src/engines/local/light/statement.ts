import type { FactKind } from "../../../core/proposal.ts";
import type { Scope } from "../../../core/scope.ts";
import type { SnapshotMessage } from "../../../core/snapshot.ts";
import type { Marker } from "../text/clauses.ts";
import type { Passage } from "./passages.ts";

/** A sentence that asks to be kept, or that the classifier has not ruled out. */
export interface Said {
  passage: Passage;
  before: Passage | undefined;
  message: SnapshotMessage;
  noted: boolean;
  zone: string;
  /** Without its lead-in. */
  text: string;
  spelt: string;
  asks: boolean;
  foreign: boolean;
  marker: Marker | null;
  logit: number;
}

/** Something said that may be worth keeping, or that ends something kept. */
export interface Statement {
  act: "state" | "withdraw" | "finish";
  kind: FactKind;
  content: string;
  /** Whether it is kept the first time, since it asks to be or is plainly meant to last. Any other has to pass the gates. */
  explicit: boolean;
  /** What the classifier made of its wording. */
  logit: number;
  /** Whether the agent was calling tools or writing code in that conversation. */
  isWork: boolean;
  /** Why it can be suggested and never kept unasked. */
  flaw: Flaw | null;
  /** It says in so many words that it holds from now on, or always. Only such a rule goes into a prompt. */
  standing?: boolean;
  expires?: string;
  scope?: Scope;
}

export const FLAWS = ["errand", "remark", "fragment", "question", "pasted"] as const;

export type Flaw = (typeof FLAWS)[number];

export type DropReason =
  Exclude<Flaw, "errand" | "remark"> | "hypothetical" | "vague" | "temporary" | "secret" | "unlikely";

/** What Light made of one sentence, or one part of it. */
export interface Reading {
  /** The sentence, exactly as it was written. */
  quote: string;
  clause: string;
  result: Statement | DropReason;
}
