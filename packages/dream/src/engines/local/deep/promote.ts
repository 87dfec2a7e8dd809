import { gistOf } from "../../../core/likeness.ts";
import { classify } from "../classifier/classify.ts";
import { distinctPoints } from "../classifier/points.ts";
import { phrasesOf } from "../classifier/repetition.ts";
import { byTime, Mention } from "../light/mention.ts";
import type { Settings } from "../options.ts";
import { saysItChanged } from "../text/clauses.ts";
import { asHabit, ownWords } from "../text/glosses.ts";
import { noveltyOf } from "./novelty.ts";
import type { Cluster, Pool } from "./pool.ts";
import type { Proposer } from "./proposer.ts";
import { type Rated, recall, standsAlone } from "./rate.ts";
import { assess } from "./signals.ts";
import type { SubjectIndex } from "./subjects.ts";

export interface Deep {
  subjects: SubjectIndex;
  proposer: Proposer;
  pool: Pool;
  /** The text of MEMORY.md. */
  memory: string;
  settings: Settings;
  patternDays: number;
  /** How many candidates this dream has promoted from each day's messages. */
  promoted: Map<string, number>;
}

/** Below this, a candidate is only counted. */
export const LEAST_RELEVANCE = 0.12;

/** A stale value does more harm than a missing one, so less is asked of a statement on a known subject. */
const ENOUGH_TO_CHANGE = 0.3;

/**
 * Stores what is explicit, and the best candidates that pass the gates, in the order in which they were said. Returns
 * one wording of each point that is left, best first.
 */
export async function consolidate(explicit: Mention[], all: Rated[], deep: Deep): Promise<Rated[]> {
  const { proposer, pool, patternDays } = deep;
  const candidates = all.filter(({ relevance }) => relevance >= LEAST_RELEVANCE);
  const points = distinctPoints(candidates, standsAlone);
  const chosen = await choose(points, deep);
  const steps = [
    ...explicit.map((mention) => ({ mention, rated: undefined })),
    ...candidates.map((rated) => ({ mention: rated.remark.last, rated })),
  ].sort((a, b) => byTime(a.mention.citation, b.mention.citation));
  const settled = new Set<Cluster>();
  for (const { mention, rated } of steps) {
    if (rated && chosen.has(rated.remark)) {
      pool.take(mention);
      const { citations } = recall(rated, patternDays);
      await proposer.record(
        promoted(mention),
        citations.filter((each) => byTime(each, mention.citation) < 0),
      );
    } else if (await skipsGates(mention, deep)) {
      await proposer.record(mention, mention.statement.act === "state" ? pool.take(mention) : []);
    } else continue;
    if (rated) settled.add(rated.remark);
  }
  return points.filter(({ remark, relevance }) => !settled.has(remark) && relevance >= LEAST_RELEVANCE);
}

function promoted(mention: Mention): Mention {
  const { statement, citation, noted, meaning } = mention;
  const isErrand =
    statement.rating?.isWork && statement.kind === "instruction" && !statement.standing && meaning.affirms.length > 0;
  return isErrand ? new Mention({ ...statement, content: asHabit(statement.content) }, citation, noted) : mention;
}

/** The gates guard new facts. They hold back no explicit statement, ending, further evidence or news of a change. */
export async function skipsGates(mention: Mention, deep: Pick<Deep, "subjects" | "proposer">): Promise<boolean> {
  const { subjects, proposer } = deep;
  const { statement, citation } = mention;
  if (statement.explicit || statement.act !== "state") return true;
  if (statement.rating?.needsContext) return false;
  if (/^(?:Stop|No more)\b/.test(statement.content) && (await proposer.overruled(mention)).length > 0) return true;
  // In the midst of work, things are moved and renamed all the time.
  const rating = statement.rating?.isWork ? undefined : statement.rating;
  const isLikely = rating !== undefined && classify(rating) >= ENOUGH_TO_CHANGE;
  if (isLikely || (await subjects.mayHold(mention.terms))) {
    const novelty = await noveltyOf(mention.meaning, subjects, "");
    if (novelty === "known" || (novelty === "subject_known" && isLikely)) return true;
  }
  return (
    rating !== undefined && saysItChanged(citation.quote) && (await proposer.place(mention)).item?.retired === false
  );
}

/** The points that pass the gates, and only so many from each day. */
async function choose(points: Rated[], deep: Deep): Promise<Set<Cluster>> {
  const { subjects, memory, settings, patternDays, promoted } = deep;
  const passed: { cluster: Cluster; score: number }[] = [];
  for (const rated of points.filter(({ relevance }) => relevance >= settings.promotionThreshold)) {
    const novelty = await noveltyOf(rated.remark.last.meaning, subjects, memory);
    const { score, gate } = assess(recall(rated, patternDays), novelty, settings);
    if (gate === null && !(await isCovered(rated, deep))) passed.push({ cluster: rated.remark, score });
  }
  const chosen = new Set<Cluster>();
  for (const { cluster } of passed.sort((a, b) => b.score - a.score)) {
    const day = cluster.last.citation.said_at.slice(0, 10);
    const already = promoted.get(day) ?? 0;
    if (already >= settings.maxCandidates) continue;
    promoted.set(day, already + 1);
    chosen.add(cluster);
  }
  return chosen;
}

/** Whether a habit shares a phrase with an entry on another subject. It is then likely to be that entry over again. */
async function isCovered({ remark }: Rated, { subjects, proposer }: Deep): Promise<boolean> {
  if ((await proposer.place(remark.last)).item) return false;
  const phrases = phrasesOf(remark);
  const related = await subjects.related(remark.last.meaning);
  return related.some(
    ({ retired, content }) => !retired && phrasesOf(gistOf(ownWords(content))).some((each) => phrases.includes(each)),
  );
}
