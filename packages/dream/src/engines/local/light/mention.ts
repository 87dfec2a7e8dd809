import type { FactKind } from "../../../core/proposal.ts";
import type { Scope } from "../../../core/scope.ts";
import type { DatedCitation } from "../../../core/signal.ts";
import { compareText } from "../../../core/text.ts";

/** One occasion on which something was said that may be worth keeping, or that ends something kept. */
export interface Mention {
  act: "state" | "withdraw" | "finish";
  kind: FactKind;
  content: string;
  citation: DatedCitation;
  /** Whether it comes from an agent's notes, and not from a person. */
  noted: boolean;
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
  /** In the midst of work, more follows it and it tells of no change. So it may report a value that is wrong. */
  isInPassing?: boolean;
  expires?: string;
  scope?: Scope;
}

export const FLAWS = ["errand", "remark", "doubted", "fragment", "question", "pasted"] as const;
export type Flaw = (typeof FLAWS)[number];

export type DropReason =
  | Exclude<Flaw, "errand" | "remark" | "doubted">
  | "hypothetical"
  | "vague"
  | "temporary"
  | "secret"
  | "unlikely"
  | "withdrawn";

/** What Light made of one sentence. */
export interface Reading {
  /** The sentence, exactly as it was written. */
  quote: string;
  clause: string;
  result: Mention | DropReason;
}

export function mentionsIn(readings: Reading[]): Mention[] {
  return readings.flatMap(({ result }) => (typeof result === "string" ? [] : result));
}

export function byTime(a: DatedCitation, b: DatedCitation): number {
  return compareText(a.said_at, b.said_at) || compareText(a.thread_id, b.thread_id) || a.sequence - b.sequence;
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / 86_400_000;
}
