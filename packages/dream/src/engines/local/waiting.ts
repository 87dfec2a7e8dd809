import type { Candidate } from "../../domain/engine.ts";
import { FACT_KINDS } from "../../domain/proposal.ts";
import type { Cluster } from "./deep/pool.ts";
import type { Mention } from "./light/mention.ts";
import { meaningOf } from "./meaning/meaning.ts";
import type { Recurrence } from "./rem/recurrences.ts";

/** What the engine carries from one batch, or one dream, to the next. */
export interface Waiting {
  clusters: Cluster[];
  /** Withdrawals and news of things done, kept in case what they end arrives after them. */
  endings: Mention[];
  failures: Recurrence[];
}

const VERSION = 1;

/** Candidates that another engine, or another version of this one, left behind are passed over. */
export function parseWaiting(candidates: readonly Candidate[]): Waiting {
  const waiting: Waiting = { clusters: [], endings: [], failures: [] };
  for (const { content, evidence, data } of candidates) {
    const fields = new Map(Object.entries(typeof data === "object" && data !== null ? data : {}));
    const citation = evidence.at(-1);
    if (fields.get("version") !== VERSION || !citation) continue;
    const kind = FACT_KINDS.find((each) => each === fields.get("kind"));
    const act = (["state", "withdraw", "finish"] as const).find((each) => each === fields.get("act"));
    if (!kind || !act) {
      waiting.failures.push({ key: String(fields.get("key")), title: content, citations: evidence });
      continue;
    }
    const expires = fields.has("expires") ? { expires: String(fields.get("expires")) } : {};
    const [relevance, cue] = [Number(fields.get("relevance")), String(fields.get("cue"))];
    const statement = { act, kind, content, explicit: act !== "state", relevance, cue, ...expires };
    const last = { statement, meaning: meaningOf(kind, content), citation, noted: fields.get("noted") === true };
    if (act === "state") waiting.clusters.push({ last, citations: evidence });
    else waiting.endings.push(last);
  }
  return waiting;
}

export function serialiseWaiting({ clusters, endings, failures }: Waiting): Candidate[] {
  return [
    ...clusters.map(({ last, citations }) => toCandidate(last, citations)),
    ...endings.map((ending) => toCandidate(ending, [ending.citation])),
    ...failures.map(({ key, title, citations }) => ({
      content: title,
      evidence: citations,
      data: { version: VERSION, key },
    })),
  ];
}

function toCandidate({ statement, noted }: Mention, evidence: Candidate["evidence"]): Candidate {
  const { content, act, kind, relevance, cue, expires } = statement;
  return {
    content,
    evidence,
    data: { version: VERSION, act, kind, relevance, cue, noted, ...(expires ? { expires } : {}) },
  };
}
