import type { KnowledgeReader } from "@botholomew/knowledge";
import { countThreads } from "../../../core/evidence.ts";
import type { Refusal } from "../../../core/refusal.ts";
import { notRefused } from "../../../verify/refusal-rule.ts";
import { KnownEntries } from "../deep/known.ts";
import { consolidate, type Deep } from "../deep/promote.ts";
import { Proposer } from "../deep/proposer.ts";
import { rate } from "../deep/rank.ts";
import { assess } from "../deep/signals.ts";
import { suggest } from "../deep/suggest.ts";
import type { Mention } from "../light/mention.ts";
import type { ExplainedCandidate, ExplainedStatement } from "./explanation.ts";
import { EFFECTS, REASONS } from "./reasons.ts";

/** Everything that a statement is judged against. */
export interface Setting extends Pick<Deep, "settings" | "patternDays" | "memory" | "pool"> {
  knowledge: KnowledgeReader;
  refusals: Refusal[];
}

type Ruling = Pick<ExplainedStatement, "verdict" | "reason">;

/** Gives one statement to Deep, as a dream does, and puts what became of it into words. Nothing is kept. */
export async function judge(text: string, mention: Mention, setting: Setting): Promise<ExplainedStatement> {
  const { knowledge, pool, refusals } = setting;
  const { kind, content, explicit, citation } = mention;
  const known = new KnownEntries();
  await known.refresh({ knowledge, written: [] });
  const proposer = new Proposer(known, knowledge);
  const deep = { ...setting, proposer, promoted: new Map(), check: async () => [], suggestions: [] };
  const cluster = pool.add(mention);
  const [rated = { cluster, echoes: [], relevance: 0 }] = rate([cluster], pool.clusters);
  const { citations, signals, score, gate } = assess(rated, deep);
  const { outcomes, left } = await consolidate([mention], deep);
  const [outcome] = outcomes;
  const [suggestion] = await suggest(left, [mention], proposer, deep);
  const logical_path = (outcome ?? suggestion)?.logical_path ?? null;
  const candidate: ExplainedCandidate = {
    ...{ kind, content, logical_path, explicit, signals, score },
    ...{ recall_count: citations.length, threads: countThreads(citations) },
    gate: outcome ? null : (gate ?? "max_candidates"),
  };
  const texts = [logical_path ?? "", content];
  const refusal = notRefused(refusals, { act: "fact", texts, evidence: [citation], humanAsOf: citation.said_at });
  const unrefused = outcome ? EFFECTS[outcome.effect] : atGate(candidate, mention, suggestion !== undefined, setting);
  const ruling: Ruling =
    refusal && outcome?.effect !== "known" ? { verdict: "dropped", reason: refusal.detail } : unrefused;
  return { text, stage: "deep", ...ruling, candidate };
}

function atGate(candidate: ExplainedCandidate, { flaw }: Mention, isSuggested: boolean, setting: Setting): Ruling {
  const { gate, recall_count, score, signals } = candidate;
  const { minRecallCount, promotionThreshold, maxCandidates } = setting.settings;
  const said = recall_count === 1 ? "once" : `${recall_count} times`;
  const missed = {
    min_recall_count: `it has to be said ${minRecallCount} times within ${setting.patternDays} days, and was said ${said}`,
    promotion_threshold: `both its relevance and its score (${score.toFixed(2)}) must reach ${promotionThreshold}`,
    max_candidates: `it has to be among the best ${maxCandidates} candidates of its day`,
  }[gate ?? "max_candidates"];
  const fate = `The classifier gives it ${Math.round(100 * signals.relevance)}%, and it is ${isSuggested ? "suggested" : "only counted"}.`;
  const why = flaw ? `${REASONS[flaw]} It is never kept unasked.` : `To be kept unasked, ${missed}.`;
  return { verdict: isSuggested ? "waiting" : "dropped", reason: `${fate} ${why}` };
}
