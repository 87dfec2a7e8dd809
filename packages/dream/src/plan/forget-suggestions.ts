import { withoutSentences } from "../domain/citations.ts";
import { gistOf, saySame } from "../domain/likeness.ts";
import type { StateChange } from "../domain/plan.ts";
import { type Offer, withoutOffers } from "../domain/suggestions.ts";
import type { StateReader } from "../project/record-kind.ts";
import { readSaved, saveSuggestions } from "../project/suggestions.ts";
import type { Traces } from "./forget-traces.ts";

/** The suggestions with no trace of a forgotten fact. */
export async function suggestionsWithout(store: StateReader, traces: Traces): Promise<StateChange> {
  const gists = traces.contents.map(gistOf);
  const isAbout = ({ logical_path, content, replaces, evidence }: Offer): boolean =>
    traces.paths.includes(logical_path) ||
    traces.cites({ evidence }) ||
    gists.some((gist) => saySame(gist, gistOf(content))) ||
    [content, replaces ?? "", ...evidence.map((item) => item.quote)].some(traces.shows);
  const saved = await readSaved(store);
  return saveSuggestions(
    saved,
    withoutOffers(saved, isAbout).map((each) => withoutSentences(each, traces.citations)),
  );
}
