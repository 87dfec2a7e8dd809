import type { EngineContext } from "../../core/engine.ts";
import { undated } from "../../core/evidence.ts";
import type { Proposal } from "../../core/proposal.ts";
import type { DatedCitation } from "../../core/signal.ts";

export type Checker = Pick<EngineContext, "check">;

/** The items that the verifier would accept. `proposal` has one entry for each, in their order. */
export async function accepted<T>(items: T[], proposal: Proposal, { check }: Checker): Promise<T[]> {
  const refused = items.length > 0 ? await check(proposal) : [];
  return items.filter((_, at) => !refused.some(({ index }) => index === at));
}

/** A candidate may have waited while its thread was deleted, and one citation that cannot be checked sinks an item. */
export function stillThere(citations: DatedCitation[], checker: Checker): Promise<DatedCitation[]> {
  return accepted(
    citations,
    { themes: citations.map((each) => ({ title: "Said", evidence: [undated(each)] })) },
    checker,
  );
}
