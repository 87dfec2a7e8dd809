import type { ProposalDraft } from "../../../core/engine.ts";
import type { DatedCitation } from "../../../core/signal.ts";
import { undated } from "../light/mention.ts";

/** A candidate may have waited while its thread was deleted, and one citation that cannot be checked sinks an item. */
export async function stillThere(citations: DatedCitation[], draft: ProposalDraft): Promise<DatedCitation[]> {
  if (citations.length === 0) return [];
  const lost = await draft.add({ themes: citations.map((each) => ({ title: "Said", evidence: [undated(each)] })) });
  return citations.filter((_, at) => !lost.some(({ index }) => index === at));
}
