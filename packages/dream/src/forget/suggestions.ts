import type { AcceptedChanges } from "../core/accepted.ts";
import { withoutSentences } from "../core/evidence.ts";
import { gistOf, saySame } from "../core/likeness.ts";
import type { StateChange } from "../core/plan.ts";
import type { Decided } from "../core/run.ts";
import { type SuggestionPart, withoutParts } from "../core/suggestions.ts";
import { DECIDED, DROPPED } from "../project/decisions.ts";
import type { StateReader } from "../project/record-kind.ts";
import { readSaved, saveSuggestions } from "../project/suggestions.ts";
import type { Traces } from "./traces.ts";

type Stated = Pick<SuggestionPart, "logical_path" | "content" | "evidence"> & { replaces?: string | null };

/** What waits, and what reviews have decided, with no trace of a forgotten fact. */
export async function suggestionsWithout(
  store: StateReader,
  traces: Traces,
  planWithout: (plan: AcceptedChanges, traces: Traces) => AcceptedChanges,
): Promise<StateChange> {
  const gists = traces.contents.map(gistOf);
  const isAbout = ({ logical_path, content, replaces, evidence }: Stated): boolean =>
    traces.paths.includes(logical_path) ||
    traces.cites({ evidence }) ||
    gists.some((gist) => saySame(gist, gistOf(content))) ||
    [content, replaces ?? "", ...evidence.map((item) => item.quote)].some(traces.shows);
  const clean = <T extends object>(value: T): T => withoutSentences(value, traces.citations);
  const decidedWithout = ({ suggestions, plans, refusals }: Decided): Decided => ({
    suggestions: withoutParts(suggestions, isAbout),
    plans: plans.map((each) => ({ ...each, plan: planWithout(each.plan, traces) })),
    refusals,
  });
  const [saved, dropped] = [await readSaved(store), await DROPPED.read(store)];
  return Object.assign(
    saveSuggestions(saved, withoutParts(saved, isAbout).map(clean)),
    dropped && DROPPED.put(dropped.filter((each) => !isAbout(each)).map(clean)),
    ...[...(await DECIDED.list(store))].map(([id, decided]) => DECIDED.put(clean(decidedWithout(decided)), id)),
  );
}
