import type { EngineContext } from "../../../core/engine.ts";
import { messageKey, undated } from "../../../core/evidence.ts";
import { keywordsOf, resemble } from "../../../core/likeness.ts";
import type { Citation, ProposedSuggestion } from "../../../core/proposal.ts";
import { MAX_SUGGESTIONS } from "../../../core/suggestions.ts";
import { byTime, type Mention } from "../light/mention.ts";
import { stillThere } from "./promote.ts";
import type { Proposer } from "./proposer.ts";
import { distinctPoints, type Rated } from "./rank.ts";

/** Below this, a candidate is only counted. */
export const LEAST_RELEVANCE = 0.12;
const MOST_PER_BATCH = 60;
const MOST_EARLIER = 6;

/** The likeliest of the candidates that were not kept, and that the store does not hold. `mentions` are this batch's. */
export async function suggest(
  candidates: Rated[],
  mentions: Mention[],
  proposer: Proposer,
  context: Pick<EngineContext, "check" | "suggestions">,
): Promise<ProposedSuggestion[]> {
  const { suggestions: waiting = [] } = context;
  const fresh = new Set(mentions.map(({ citation }) => messageKey(citation)));
  const cited = new Set(waiting.flatMap(({ evidence }) => evidence.map(quoteKey)));
  const least = waiting[MAX_SUGGESTIONS - 1]?.score ?? 0;
  const points = distinctPoints(candidates.filter(({ relevance }) => relevance >= LEAST_RELEVANCE));
  const stored = points.length > 0 ? proposer.known.current.map(({ content }) => keywordsOf(content)) : [];
  const suggestions = [...proposer.suggestions];
  for (const { cluster, echoes, score } of points.slice(0, MOST_PER_BATCH)) {
    const { last } = cluster;
    const all = [cluster, ...echoes].flatMap(({ citations }) => citations).sort(byTime);
    if (score <= least && !all.some((each) => cited.has(quoteKey(each)))) continue;
    const { entry, relation } = proposer.match(last) ?? {};
    if (relation === "repeats" || proposer.known.citing(last.citation)) continue;
    if (!entry && stored.some((keywords) => keywords.terms.size >= cluster.terms.size && resemble(keywords, cluster)))
      continue;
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
  const refused = suggestions.length > 0 ? await context.check({ suggestions }) : [];
  return suggestions.filter((_, at) => !refused.some(({ index }) => index === at));
}

function quoteKey(citation: Citation): string {
  return `${messageKey(citation)} ${citation.quote}`;
}
