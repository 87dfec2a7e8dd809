import { type Checker, stillThere } from "../checked.ts";
import { byTime, type Mention } from "../light/mention.ts";
import type { Cluster, Pool } from "./pool.ts";
import type { Outcome } from "./proposer.ts";
import { type Rated, rate } from "./rank.ts";
import { assess, type Gates } from "./signals.ts";

export interface Deep extends Gates, Checker {
  pool: Pool;
  /** How many candidates this dream has promoted from each day's messages. */
  promoted: Map<string, number>;
}

/**
 * Stores what is explicit, and the best candidates that pass the gates, in the order in which they were said. Returns
 * what that did to the store, and the candidates that are left.
 */
export async function consolidate(mentions: Mention[], deep: Deep): Promise<{ outcomes: Outcome[]; left: Rated[] }> {
  const { proposer, pool } = deep;
  const clusters = new Set(mentions.filter(({ explicit }) => !explicit).map((mention) => pool.add(mention)));
  const candidates = rate([...clusters], pool.clusters);
  const chosen = choose(candidates, deep);
  const steps = [
    ...mentions.filter(({ explicit }) => explicit).map((mention) => ({ mention, rated: undefined })),
    ...candidates.map((rated) => ({ mention: rated.cluster.last, rated })),
  ].sort((a, b) => byTime(a.mention.citation, b.mention.citation));
  const [outcomes, left]: [Outcome[], Rated[]] = [[], []];
  for (const { mention, rated } of steps) {
    const isChosen = rated && chosen.has(rated.cluster) && !proposer.known.nearlySay(rated.cluster);
    if (rated && !isChosen && !proposer.bearsOnStore(mention)) left.push(rated);
    else outcomes.push(await proposer.record(mention, await stillThere(pool.take(mention), deep)));
  }
  return { outcomes, left };
}

/** The candidates that pass the gates, and only so many from each day. */
function choose(candidates: Rated[], deep: Deep): Set<Cluster> {
  const { settings, promoted } = deep;
  const likely = candidates.filter(({ relevance }) => relevance >= settings.promotionThreshold);
  const passed = likely.map((rated) => ({ ...rated, ...assess(rated, deep) })).filter(({ gate }) => gate === null);
  const [chosen, echoed] = [new Set<Cluster>(), new Set<Cluster>()];
  for (const { cluster, echoes } of passed.sort((a, b) => b.score - a.score)) {
    const day = cluster.last.citation.said_at.slice(0, 10);
    const already = promoted.get(day) ?? 0;
    if (already >= settings.maxCandidates || echoed.has(cluster)) continue;
    promoted.set(day, already + 1);
    chosen.add(cluster);
    for (const echo of echoes) echoed.add(echo);
  }
  return chosen;
}
