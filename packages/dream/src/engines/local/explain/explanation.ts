import type { FactKind } from "../../../core/proposal.ts";
import type { Signals } from "../options.ts";

/** What the local engine makes of a text. */
export interface Explanation {
  /** `hypothetical` means that the text was not found, and is treated as if a person had said it now. */
  source: "thread" | "waiting" | "hypothetical";
  /** The last time that it was said. */
  said: { thread_id: string; sequence: number; said_at: string } | null;
  statements: ExplainedStatement[];
  gates: { promotion_threshold: number; min_recall_count: number; max_candidates: number };
  weights: Signals;
}

export interface ExplainedStatement {
  text: string;
  /** The last stage that it reached. */
  stage: "light" | "deep";
  /** `kept` is in the store now. `accepted` is what a dream would act on, if it read the message now. */
  verdict: "kept" | "accepted" | "waiting" | "dropped";
  /** A sentence for a person. Its wording may change. */
  reason: string;
  /** Null if Light dropped it. */
  candidate: ExplainedCandidate | null;
}

export interface ExplainedCandidate {
  kind: FactKind;
  content: string;
  logical_path: string | null;
  /** An explicit statement is not subject to the gates. */
  explicit: boolean;
  recall_count: number;
  threads: number;
  signals: Signals;
  score: number;
  /** The gate that it missed. */
  gate: "min_recall_count" | "promotion_threshold" | "max_candidates" | null;
}
