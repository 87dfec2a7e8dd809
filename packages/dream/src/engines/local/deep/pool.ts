import { byTime, type DatedCitation, daysBetween, isSameMessage, type Mention } from "../light/mention.ts";
import { isSimilar } from "../meaning/compare.ts";

/** The times that one thing was said, within the window. */
export interface Cluster {
  last: Mention;
  /** Oldest first, ending with the last mention's. */
  citations: DatedCitation[];
}

const MOST_CITATIONS = 8;
const MOST_CLUSTERS = 500;
const RETRY_DAYS = 1 / 24;

/** Candidates that wait to be said again. */
export class Pool {
  readonly #days: number;
  readonly #keep: number;
  #clusters: Cluster[];

  constructor(clusters: Cluster[], options: { days: number; minRecallCount: number }) {
    this.#clusters = clusters;
    this.#days = options.days;
    this.#keep = Math.max(MOST_CITATIONS, options.minRecallCount);
  }

  get clusters(): readonly Cluster[] {
    return this.#clusters;
  }

  /** Returns the cluster that the mention joined or began. */
  add(mention: Mention): Cluster {
    const { citation, meaning } = mention;
    const cluster = this.#clusters.find(
      ({ last }) =>
        last.noted === mention.noted && isSimilar(last.meaning, meaning) && this.#isNear(last.citation, citation),
    );
    if (!cluster) {
      if (this.#clusters.length >= 2 * MOST_CLUSTERS) this.#trim();
      const begun = { last: mention, citations: [citation] };
      this.#clusters.push(begun);
      return begun;
    }
    if (cluster.citations.some((cited) => isSameMessage(cited, citation) || isRetry(cited, citation))) return cluster;
    if (byTime(citation, cluster.last.citation) > 0) cluster.last = mention;
    const recent = [...cluster.citations, citation].filter((cited) => this.#isNear(cited, cluster.last.citation));
    cluster.citations = recent.sort(byTime).slice(-this.#keep);
    return cluster;
  }

  remove(cluster: Cluster): void {
    this.#clusters = this.#clusters.filter((each) => each !== cluster);
  }

  /** Drops what had not been said for a whole window by that time, and the weakest if too many are left. */
  expire(time: string): void {
    this.#clusters = this.#clusters.filter(({ last }) => daysBetween(last.citation.said_at, time) <= this.#days);
    this.#trim();
  }

  #isNear(a: DatedCitation, b: DatedCitation): boolean {
    return Math.abs(daysBetween(a.said_at, b.said_at)) <= this.#days;
  }

  #trim(): void {
    this.#clusters.sort((a, b) => b.citations.length - a.citations.length || byTime(b.last.citation, a.last.citation));
    this.#clusters = this.#clusters.slice(0, MOST_CLUSTERS);
  }
}

/** The same words again, soon after and in the same thread, are not a second occasion. */
function isRetry(a: DatedCitation, b: DatedCitation): boolean {
  return a.thread_id === b.thread_id && a.quote === b.quote && Math.abs(daysBetween(a.said_at, b.said_at)) < RETRY_DAYS;
}
