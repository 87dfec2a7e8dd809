import type { Candidate } from "../../core/engine.ts";
import { FACT_KINDS } from "../../core/proposal.ts";
import { Cluster } from "./deep/pool.ts";
import { Mention } from "./light/mention.ts";
import type { Rating, Statement } from "./light/statement.ts";

/** What the engine carries from one dream to the next. */
export interface Waiting {
  clusters: Cluster[];
  /** Withdrawals and news of things done, kept in case what they end arrives after them. */
  endings: Mention[];
}

/** Version 1 had a `relevance` where this has what the classifier was given. */
const VERSION = 2;

/** Candidates that another engine, or a later version of this one, left behind are passed over. */
export function parseWaiting(candidates: readonly Candidate[]): Waiting {
  const waiting: Waiting = { clusters: [], endings: [] };
  for (const { content, evidence, data } of candidates) {
    const fields = new Map(Object.entries(typeof data === "object" && data !== null ? data : {}));
    const citation = evidence.at(-1);
    const kind = FACT_KINDS.find((each) => each === fields.get("kind"));
    const act = (["state", "withdraw", "finish"] as const).find((each) => each === fields.get("act"));
    if (![1, VERSION].includes(Number(fields.get("version"))) || !citation || !kind || !act) continue;
    const statement: Statement = {
      ...{ act, kind, content, explicit: act !== "state", cue: String(fields.get("cue")) },
      ...(act === "state" ? { rating: parseRating(fields) } : {}),
      ...(fields.has("expires") ? { expires: String(fields.get("expires")) } : {}),
      ...(fields.get("scope") === "user" ? { scope: "user" } : {}),
    };
    const last = new Mention(statement, citation, fields.get("noted") === true);
    if (act === "state") waiting.clusters.push(new Cluster(last, evidence));
    else waiting.endings.push(last);
  }
  return waiting;
}

export function serialiseWaiting({ clusters, endings }: Waiting): Candidate[] {
  return [
    ...clusters.map(({ last, citations }) => toCandidate(last, citations)),
    ...endings.map((ending) => toCandidate(ending, [ending.citation])),
  ];
}

function parseRating(fields: Map<string, unknown>): Rating {
  const [logit, leaning, relevance] = [fields.get("logit"), fields.get("leaning"), Number(fields.get("relevance"))];
  return {
    logit: typeof logit === "number" ? logit : Math.log(relevance / Math.max(0.01, 1 - relevance)) || 0,
    ...(typeof leaning === "number" ? { leaning } : {}),
    isWork: fields.get("isWork") === true,
    needsContext: fields.get("needsContext") === true,
  };
}

function toCandidate({ statement, noted }: Mention, evidence: Candidate["evidence"]): Candidate {
  const { content, act, kind, cue, rating, expires, scope } = statement;
  const optional = { ...(expires ? { expires } : {}), ...(scope ? { scope } : {}) };
  return { content, evidence, data: { version: VERSION, act, kind, cue, noted, ...rating, ...optional } };
}
