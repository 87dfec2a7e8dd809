import type { ProposalDraft } from "../../../core/engine.ts";
import { messageKey } from "../../../core/evidence.ts";
import type { ProposedSuggestion } from "../../../core/proposal.ts";
import type { DatedCitation } from "../../../core/signal.ts";
import { MAX_SUGGESTIONS, type Suggestion } from "../../../core/suggestions.ts";
import { undated } from "../light/mention.ts";
import type { Deep } from "./promote.ts";
import { citationsOf, type Rated } from "./rate.ts";
import { stillThere } from "./still-there.ts";

const MOST_PER_BATCH = 60;
const MOST_EARLIER = 6;

export interface Suggesting extends Pick<Deep, "proposer"> {
  draft: ProposalDraft;
  waiting: readonly Suggestion[];
  /** The keys of the messages in this batch. */
  fresh: ReadonlySet<string>;
}

/** The likeliest of the points that were not kept, and that the store does not hold. */
export async function suggest(points: Rated[], setting: Suggesting): Promise<ProposedSuggestion[]> {
  const { proposer, draft, waiting, fresh } = setting;
  const isFresh = (citation: DatedCitation): boolean => fresh.has(messageKey(citation));
  const cited = new Set(waiting.flatMap(({ evidence }) => evidence.map(keyOf)));
  const least = waiting[MAX_SUGGESTIONS - 1]?.score ?? 0;
  const suggestions: ProposedSuggestion[] = [];
  for (const rated of points.slice(0, MOST_PER_BATCH)) {
    const { last } = rated.remark;
    const all = citationsOf(rated);
    if (rated.relevance <= least && !all.some((each) => cited.has(keyOf(each)))) continue;
    const { path, isRestated, rival } = await proposer.place(last);
    if (isRestated || last.meaning.name.length === 0) continue;
    const older = all.filter((each) => !isFresh(each));
    // One quote in common is enough to join the suggestion that waits, and each older quote costs reading its thread.
    const shared = older.findLast((each) => cited.has(keyOf(each)));
    const earlier = await stillThere(shared ? [shared] : older.slice(-MOST_EARLIER), draft);
    const evidence = [...new Set([...earlier, last.citation, ...all.filter(isFresh)])].map(undated);
    const { kind, content, expires, scope } = last.statement;
    const optional = { ...(expires ? { expires } : {}), ...(scope ? { scope } : {}) };
    suggestions.push({
      logical_path: rival?.logical_path ?? path,
      kind,
      content,
      ...optional,
      evidence,
      score: rated.relevance,
    });
  }
  const refused = suggestions.length > 0 ? await draft.add({ suggestions }) : [];
  return suggestions.filter((_, at) => !refused.some(({ index }) => index === at));
}

function keyOf(citation: DatedCitation): string {
  return `${messageKey(citation)} ${citation.quote}`;
}
