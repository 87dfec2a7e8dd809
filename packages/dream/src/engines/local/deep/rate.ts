import type { DatedCitation } from "../../../core/signal.ts";
import { classify, classifyVector } from "../classifier/classify.ts";
import type { Weighed } from "../classifier/points.ts";
import { isEcho, Repetition, shareRepeated } from "../classifier/repetition.ts";
import { byTime, countThreads, daysBetween, isSameMessage, type Mention } from "../light/mention.ts";
import { isOneWordApart } from "../meaning/compare.ts";
import { contrastOf } from "../meaning/contrast.ts";
import type { Cluster } from "./pool.ts";
import type { Recalled } from "./signals.ts";
import type { Vectors } from "./vectors.ts";

export type Rated = Weighed<Cluster>;

/** From this probability, a sentence is kept the first time. Among orders to a coding agent, a mistake costs more. */
const SURE = { chat: 0.68, work: 0.72 };
/** A sentence is kept for being repeated only if this much of it was. */
const NEARLY_WHOLE = 0.6;
/** What came up in this many threads is a habit, however far apart they were. */
const HABITUAL = 3;

/** Gives each statement what its vector says, and makes explicit those that the classifier is sure of. */
export async function rateAlone(mentions: Mention[], vectors: Vectors): Promise<void> {
  const unsure = mentions.filter(({ statement }) => statement.rating);
  const made = await vectors.of(unsure.map(({ citation }) => citation.quote));
  for (const [at, { statement }] of unsure.entries()) {
    const [{ rating }, vector] = [statement, made[at]];
    if (!rating) continue;
    if (vector) rating.leaning = classifyVector(vector);
    statement.explicit ||= !rating.needsContext && classify(rating) >= SURE[rating.isWork ? "work" : "chat"];
  }
}

/** Rates the clusters among all that wait. */
export async function rateRepeats(clusters: Cluster[], all: Cluster[], vectors: Vectors): Promise<Rated[]> {
  const rated: Rated[] = [];
  if (clusters.length === 0) return rated;
  const repetition = new Repetition(all);
  for (const cluster of clusters) {
    const nearest = repetition.nearest(cluster).filter(({ last }) => last.noted === cluster.last.noted);
    const compared = nearest.length > 0 ? [cluster, ...nearest] : [];
    const made = await vectors.of(compared.map(({ last }) => last.citation.quote));
    for (const [at, each] of compared.entries()) each.vector = made[at];
    const { rating } = cluster.last.statement;
    const echoes = nearest.filter((other) => isEcho(cluster, other) && !differInValue(cluster, other));
    const relevance = rating ? classify({ ...rating, repetition: repetition.featuresOf(cluster, echoes) }) : 1;
    rated.push({ remark: cluster, echoes, relevance });
  }
  return rated;
}

/** Orders to an agent are worded loosely, but elsewhere the one word that differs is the point. */
function differInValue({ terms, last: { statement } }: Cluster, other: Cluster): boolean {
  if (!isOneWordApart(terms, other.terms)) return false;
  if (!statement.rating?.isWork) return true;
  const { sorts, choice } = contrastOf(statement.content, other.last.statement.content);
  return sorts.length > 0 || choice !== undefined;
}

/** Every time that the point came up, oldest first. */
export function citationsOf({ remark, echoes }: Rated): DatedCitation[] {
  const all = [remark, ...echoes].flatMap(({ citations }) => citations);
  return all.filter((each, at) => all.findIndex((other) => isSameMessage(other, each)) === at).sort(byTime);
}

/** What the gates see: the times within `days` of the last, or all of them for a habit. */
export function recall(rated: Rated, days: number): Recalled {
  const { remark, echoes, relevance } = rated;
  const all = citationsOf(rated);
  const isRecent = ({ said_at }: DatedCitation): boolean =>
    daysBetween(said_at, all.at(-1)?.said_at ?? said_at) <= days;
  const citations = countThreads(all) >= HABITUAL ? all : all.filter(isRecent);
  const isPartial = echoes.length > 0 && shareRepeated(remark, echoes) < NEARLY_WHOLE;
  return { last: remark.last, citations, relevance, standsAlone: standsAlone(remark) && !isPartial };
}

export function standsAlone({ last }: Cluster): boolean {
  return !last.statement.rating?.needsContext;
}
