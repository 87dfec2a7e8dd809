import type { Count, Counts, Example } from "../core/counts.ts";
import { messageKey } from "../core/evidence.ts";
import type { StateChange } from "../core/plan.ts";
import type { Citation } from "../core/proposal.ts";
import { withoutSeen } from "../core/seen.ts";
import type { StateReader } from "../project/record-kind.ts";
import { COUNTS } from "../signals/recurrences.ts";
import type { Traces } from "./traces.ts";

/** The counts with nothing of a forgotten fact: not its failure, its request in any wording, nor a message that it cites. */
export async function countsWithoutFact(store: StateReader, traces: Traces): Promise<StateChange> {
  const counts = await COUNTS.read(store);
  if (!counts) return {};
  const cited = new Set(traces.citations.map(messageKey));
  const isTrace = ({ citation }: Example): boolean => cited.has(messageKey(citation)) || traces.shows(citation.quote);
  const asked = counts.requests.filter(({ examples }) =>
    traces.cites({ evidence: examples.map(({ citation }) => citation) }),
  );
  const gone = new Set([...traces.paths, ...asked.flatMap(({ key, like }) => [key, ...like])]);
  return COUNTS.put(without(counts, (example, key) => gone.has(key) || isTrace(example)));
}

/** `threadIds` are the threads that go whole, and so no longer count. */
export async function countsWithoutQuotes(
  store: StateReader,
  isGone: (citation: Citation) => boolean,
  threadIds: string[],
): Promise<StateChange> {
  const counts = await COUNTS.read(store);
  if (!counts) return {};
  const left = without(counts, ({ conversation, citation }) => threadIds.includes(conversation[0]) || isGone(citation));
  for (const count of [...left.failures, ...left.requests, ...left.commands])
    count.seen = threadIds.reduce(withoutSeen, count.seen);
  return COUNTS.put({ ...left, conversations: threadIds.reduce(withoutSeen, left.conversations) });
}

/** A count goes with its last example. */
function without(counts: Counts, isGone: (example: Example, key: string) => boolean): Counts {
  const kept = <T extends Count>(list: T[]): T[] =>
    list
      .map((count) => ({ ...count, examples: count.examples.filter((example) => !isGone(example, count.key)) }))
      .filter(({ examples }) => examples.length > 0);
  const requests = kept(counts.requests);
  const keys = new Set(requests.map(({ key }) => key));
  return {
    conversations: counts.conversations,
    failures: kept(counts.failures).map((count) => ({
      ...count,
      passes: count.passes.filter((example) => !isGone(example, count.key)),
    })),
    requests: requests.map((count) => ({ ...count, like: count.like.filter((key) => keys.has(key)) })),
    commands: kept(counts.commands),
  };
}
