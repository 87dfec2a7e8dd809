import { messageKey } from "../../../core/evidence.ts";
import { type Keywords, keywordsOf } from "../../../core/likeness.ts";
import type { DatedCitation } from "../../../core/signal.ts";
import { MOST_THREADS } from "../classifier/repetition.ts";
import { byTime, daysBetween, type Mention } from "../light/mention.ts";

/** The times that one thing was said in the same words. Only these count at the gates. */
export interface Cluster extends Keywords {
  last: Mention;
  /** Oldest first, ending with the last mention's. */
  citations: DatedCitation[];
}

export function clusterOf(last: Mention, citations: DatedCitation[] = [last.citation]): Cluster {
  const { key, terms } = keywordsOf(last.content);
  return { key, terms, last, citations };
}

export type PoolOptions = Record<"days" | "minRecallCount", number>;

const MOST_CLUSTERS = 800;
/** How long a candidate still counts as a time that its point came up, after its wait at the gates is over. */
const COUNTED_DAYS = 90;
const RETRY_DAYS = 1 / 24;

/** Candidates that wait to be said again. */
export class Pool {
  readonly #days: number;
  readonly #keep: number;
  readonly #clusters: Map<string, Cluster>;

  constructor(clusters: Cluster[], options: PoolOptions) {
    this.#clusters = new Map(clusters.map((cluster) => [keyOf(cluster.last), cluster]));
    this.#days = Math.max(COUNTED_DAYS, options.days);
    this.#keep = Math.max(MOST_THREADS, options.minRecallCount);
  }

  get clusters(): Cluster[] {
    return [...this.#clusters.values()];
  }

  /** Returns the cluster that the mention joined or began. */
  add(mention: Mention): Cluster {
    const { citation } = mention;
    const cluster = this.#clusters.get(keyOf(mention)) ?? clusterOf(mention);
    this.#clusters.set(keyOf(mention), cluster);
    if (cluster.citations.some((cited) => messageKey(cited) === messageKey(citation) || isRetry(cited, citation)))
      return cluster;
    if (byTime(citation, cluster.last.citation) > 0) cluster.last = mention;
    cluster.citations = [...cluster.citations, citation].sort(byTime).slice(-this.#keep);
    return cluster;
  }

  /** Ends the wait of the mention's words, and returns the earlier times that they were said. */
  take(mention: Mention): DatedCitation[] {
    if (mention.act !== "state") return [];
    const key = keyOf(mention);
    const { citations = [] } = this.#clusters.get(key) ?? {};
    this.#clusters.delete(key);
    return citations.filter((each) => byTime(each, mention.citation) < 0);
  }

  /** Drops what no longer counts at that time, and the least promising if too many are left. */
  expire(time: string): void {
    const current = this.clusters.flatMap((cluster) => {
      const age = daysBetween(cluster.last.citation.said_at, time);
      const promise = cluster.last.logit + 2 * Math.log(cluster.citations.length) - (3 * age) / this.#days;
      return age <= this.#days ? { cluster, promise } : [];
    });
    const best = current.sort((a, b) => b.promise - a.promise).slice(0, MOST_CLUSTERS);
    const kept = new Set(best.map(({ cluster }) => cluster));
    for (const [key, cluster] of this.#clusters) if (!kept.has(cluster)) this.#clusters.delete(key);
  }
}

function keyOf({ noted, content }: Mention): string {
  return `${noted} ${keywordsOf(content).key}`;
}

/** The same words again, soon after and in the same thread, are not a second occasion. */
function isRetry(a: DatedCitation, b: DatedCitation): boolean {
  return a.thread_id === b.thread_id && a.quote === b.quote && Math.abs(daysBetween(a.said_at, b.said_at)) < RETRY_DAYS;
}
