import type { DatedCitation } from "../../../core/signal.ts";
import { countThreads, daysBetween, type Mention } from "../light/mention.ts";
import { termsOf } from "../meaning/compare.ts";
import type { Settings, Signals } from "../options.ts";
import type { Novelty } from "./novelty.ts";

export interface Recalled {
  last: Mention;
  /** Within the window, oldest first. */
  citations: DatedCitation[];
  relevance: number;
  /** Whether it would make sense on any other day. */
  standsAlone: boolean;
}

export interface Assessment {
  signals: Signals;
  score: number;
  /** The first gate that it misses, or null. */
  gate: "min_recall_count" | "promotion_threshold" | null;
}

const CONSOLIDATION: Record<Novelty, number> = { new: 1, subject_known: 0.5, known: 0 };
const HALF_LIFE_DAYS = 7;
const SIGNALS = ["relevance", "frequency", "diversity", "recency", "consolidation", "richness"] as const;

/** Time is counted back from the last mention, so a history scores the same in one dream as night by night. */
export function assess(recalled: Recalled, novelty: Novelty, settings: Settings): Assessment {
  const { last, citations, relevance, standsAlone } = recalled;
  const ages = citations.map(({ said_at }) => daysBetween(said_at, citations.at(-1)?.said_at ?? said_at));
  const signals: Signals = {
    relevance,
    frequency: Math.min(1, (citations.length - 1) / 3),
    diversity: 1 - 0.4 ** (countThreads(citations) - 1),
    recency: sum(ages.map((days) => 0.5 ** (days / HALF_LIFE_DAYS))) / ages.length,
    consolidation: CONSOLIDATION[novelty],
    richness: Math.min(1, termsOf(last.meaning).length / 5),
  };
  const { weights } = settings;
  const score = sum(SIGNALS.map((name) => signals[name] * weights[name])) / sum(Object.values(weights));
  // Repetition alone must not keep "run the tests", so the classifier has to reach the threshold as well.
  const isSound = relevance >= settings.promotionThreshold && standsAlone;
  if (citations.length < settings.minRecallCount) return { signals, score, gate: "min_recall_count" };
  return { signals, score, gate: isSound && score >= settings.promotionThreshold ? null : "promotion_threshold" };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
