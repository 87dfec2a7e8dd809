import { objectOf } from "@botholomew/base";
import type { Candidate } from "../../core/engine.ts";
import { FACT_KINDS } from "../../core/proposal.ts";
import { type Cluster, clusterOf, Pool, type PoolOptions } from "./deep/pool.ts";
import { FLAWS, type Mention } from "./light/mention.ts";

/** What the engine carries from one dream to the next. */
export interface Waiting {
  pool: Pool;
  /** Withdrawals and news of things done, kept in case what they end arrives after them. */
  endings: Mention[];
}

/** Version 1 has a `relevance` in place of `logit`. Neither it nor version 2 has `flaw`. */
const VERSION = 3;

/** Candidates that another engine, or a later version of this one, left behind are passed over. */
export function parseWaiting(candidates: readonly Candidate[], options: PoolOptions): Waiting {
  const [clusters, endings]: [Cluster[], Mention[]] = [[], []];
  for (const { content, evidence, data } of candidates) {
    const fields = objectOf(data);
    const citation = evidence.at(-1);
    const kind = FACT_KINDS.find((each) => each === fields.kind);
    const act = (["state", "withdraw", "finish"] as const).find((each) => each === fields.act);
    if (!(Number(fields.version) <= VERSION) || !citation || !kind || !act) continue;
    const relevance = Number(fields.relevance);
    const last: Mention = {
      ...{ act, kind, content, citation, explicit: act !== "state" },
      ...{ noted: fields.noted === true, isWork: fields.isWork === true },
      logit: Number(fields.logit ?? Math.log(relevance / Math.max(0.01, 1 - relevance))) || 0,
      // One that was never checked for flaws counts as a time that it was said, but is not kept until it is said again.
      flaw: "flaw" in fields ? (FLAWS.find((each) => each === fields.flaw) ?? null) : "fragment",
      ...("expires" in fields ? { expires: String(fields.expires) } : {}),
      ...(fields.scope === "user" ? { scope: "user" } : {}),
    };
    if (act === "state") clusters.push(clusterOf(last, evidence));
    else endings.push(last);
  }
  return { pool: new Pool(clusters, options), endings };
}

export function serialiseWaiting({ pool, endings }: Waiting): Candidate[] {
  const all = [...pool.clusters, ...endings.map((last) => ({ last, citations: [last.citation] }))];
  return all.map(({ last: { content, citation: _, ...data }, citations }) => ({
    content,
    evidence: citations,
    data: { version: VERSION, ...data },
  }));
}
