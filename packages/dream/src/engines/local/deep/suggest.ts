import type { EngineContext } from "../../../core/engine.ts";
import { messageKey, undated } from "../../../core/evidence.ts";
import { keywordsOf } from "../../../core/likeness.ts";
import type { Citation, ProposedSuggestion } from "../../../core/proposal.ts";
import { MAX_SUGGESTIONS } from "../../../core/suggestions.ts";
import { accepted, stillThere } from "../checked.ts";
import { byTime, type Mention } from "../light/mention.ts";
import type { Proposer } from "./proposer.ts";
import { distinctPoints, makeOnePoint, type Rated } from "./rank.ts";

const MOST_PER_BATCH = 60;
const MOST_EARLIER = 6;

/** The likeliest of the candidates that were not kept, and that the store does not hold. `mentions` are this batch's. */
export async function suggest(
  candidates: Rated[],
  mentions: Mention[],
  proposer: Proposer,
  context: Pick<EngineContext, "check" | "suggestions">,
): Promise<ProposedSuggestion[]> {
  const waiting = context.suggestions;
  const fresh = new Set(mentions.map(({ citation }) => messageKey(citation)));
  const cited = new Set(waiting.flatMap(({ evidence }) => evidence.map(quoteKey)));
  const least = waiting[MAX_SUGGESTIONS - 1]?.score ?? 0;
  const points = distinctPoints(candidates, MOST_PER_BATCH);
  const offered = points.length > 0 ? waiting.map(({ content, score }) => ({ ...keywordsOf(content), score })) : [];
  const suggestions = [...proposer.suggestions];
  for (const { cluster, echoes, score } of points) {
    const { last } = cluster;
    const all = [cluster, ...echoes].flatMap(({ citations }) => citations).sort(byTime);
    const isOutdone = score <= least || offered.some((other) => other.score >= score && makeOnePoint(other, cluster));
    if (isOutdone && !all.some((each) => cited.has(quoteKey(each)))) continue;
    const { entry, relation } = proposer.match(last) ?? {};
    if (entry ? relation === "repeats" : proposer.known.nearlySay(cluster)) continue;
    const older = all.filter((each) => !fresh.has(messageKey(each)));
    // One quote in common is enough to join the suggestion that waits, and each older quote costs reading its thread.
    const shared = older.findLast((each) => cited.has(quoteKey(each)));
    const earlier = await stillThere(shared ? [shared] : older.slice(-MOST_EARLIER), context);
    const evidence = [...new Set([...earlier, last.citation, ...all.filter((each) => !older.includes(each))])];
    const { kind, content, expires, scope } = last;
    const logical_path = entry?.logical_path ?? proposer.known.freePath(last);
    const optional = { ...(expires && { expires }), ...(scope && { scope }) };
    suggestions.push({ logical_path, kind, content, ...optional, evidence: evidence.map(undated), score });
  }
  return accepted(suggestions, { suggestions }, context);
}

function quoteKey(citation: Citation): string {
  return `${messageKey(citation)} ${citation.quote}`;
}
