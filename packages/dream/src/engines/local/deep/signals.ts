import { sum } from "@botholomew/base";
import { countThreads } from "../../../core/evidence.ts";
import { keywordsOf, sharedTerms } from "../../../core/likeness.ts";
import type { DatedCitation } from "../../../core/signal.ts";
import { daysBetween } from "../light/mention.ts";
import type { Settings, Signals } from "../options.ts";
import type { Proposer } from "./proposer.ts";
import type { Rated } from "./rank.ts";

export interface Gates {
  proposer: Proposer;
  settings: Settings;
  patternDays: number;
  /** The text of MEMORY.md. */
  memory: string;
}

export interface Assessment {
  /** The times that count, oldest first. */
  citations: DatedCitation[];
  signals: Signals;
  score: number;
  /** The first gate that it misses, or null. */
  gate: "min_recall_count" | "promotion_threshold" | null;
}

const HALF_LIFE_DAYS = 7;
/** What came up in this many threads is a habit, however far apart they were. */
const HABITUAL = 3;
const SIGNALS = ["relevance", "frequency", "diversity", "recency", "consolidation", "richness"] as const;

/** Time is counted back from the last mention, so a history scores the same in one dream as night by night. */
export function assess({ cluster, relevance }: Rated, { proposer, settings, patternDays, memory }: Gates): Assessment {
  const ageOf = ({ said_at }: DatedCitation): number => daysBetween(said_at, cluster.last.citation.said_at);
  const isHabit = countThreads(cluster.citations) >= HABITUAL;
  const citations = cluster.citations.filter((each) => isHabit || ageOf(each) <= patternDays);
  const { relation } = proposer.match(cluster.last) ?? {};
  const isInMemory = memory
    .split("\n")
    .some((line) => sharedTerms(cluster, keywordsOf(line)) === 1 && line.includes(" "));
  const signals: Signals = {
    relevance,
    frequency: Math.min(1, (citations.length - 1) / 3),
    diversity: 1 - 0.4 ** (countThreads(citations) - 1),
    recency: sum(citations.map((each) => 0.5 ** (ageOf(each) / HALF_LIFE_DAYS))) / citations.length,
    consolidation: relation === "repeats" || isInMemory ? 0 : relation ? 0.5 : 1,
    richness: Math.min(1, cluster.terms.size / 5),
  };
  const { weights, minRecallCount, promotionThreshold } = settings;
  const score = sum(SIGNALS.map((name) => signals[name] * weights[name])) / sum(Object.values(weights));
  // Repetition alone must not keep "run the tests", so the classifier has to reach the threshold as well.
  const passes = Math.min(relevance, score) >= promotionThreshold && cluster.last.flaw === null && !isInMemory;
  const gate = citations.length < minRecallCount ? "min_recall_count" : passes ? null : "promotion_threshold";
  return { citations, signals, score, gate };
}
