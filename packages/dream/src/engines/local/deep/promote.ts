import type { Mention } from "../light/mention.ts";
import type { Settings } from "../options.ts";
import { noveltyOf } from "./novelty.ts";
import type { Cluster, Pool } from "./pool.ts";
import type { Proposer } from "./proposer.ts";
import { assess } from "./signals.ts";
import type { SubjectIndex } from "./subjects.ts";

export interface Deep {
  subjects: SubjectIndex;
  proposer: Proposer;
  pool: Pool;
  /** The text of MEMORY.md. */
  memory: string;
  settings: Settings;
  /** How many candidates this dream has promoted from each day's messages. */
  promoted: Map<string, number>;
}

/** Takes one day's mentions, oldest first. Explicit ones are kept; of the rest, the best that pass the gates. */
export async function consolidateDay(day: string, mentions: Mention[], deep: Deep): Promise<void> {
  const { subjects, proposer, pool, memory, settings, promoted } = deep;
  const joined = new Set<Cluster>();
  for (const mention of mentions) {
    if (await skipsGates(mention, deep)) await proposer.record(mention);
    else joined.add(pool.add(mention));
  }
  const scores = new Map<Cluster, number>();
  for (const cluster of joined) {
    const { score, gate } = assess(cluster, await noveltyOf(cluster.last.meaning, subjects, memory), settings);
    if (gate === null) scores.set(cluster, score);
  }
  const already = promoted.get(day) ?? 0;
  const ranked = [...scores].sort(([, a], [, b]) => b - a).map(([cluster]) => cluster);
  const chosen = new Set(ranked.slice(0, Math.max(0, settings.maxCandidates - already)));
  promoted.set(day, already + chosen.size);
  for (const cluster of joined) {
    if (!chosen.has(cluster)) continue;
    await proposer.record(cluster.last, cluster.citations.slice(0, -1));
    pool.remove(cluster);
  }
}

/** The gates guard new facts. They hold back no explicit statement, no ending, and no further evidence. */
export async function skipsGates(mention: Mention, deep: Pick<Deep, "subjects" | "proposer">): Promise<boolean> {
  const { subjects, proposer } = deep;
  const { statement, meaning } = mention;
  if (statement.explicit || statement.act !== "state") return true;
  if (/^(?:Stop|No more)\b/.test(statement.content) && (await proposer.overruled(mention)).length > 0) return true;
  return (await noveltyOf(meaning, subjects, "")) === "known";
}
