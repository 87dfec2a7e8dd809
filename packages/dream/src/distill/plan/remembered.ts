import type { Entry } from "@botholomew/knowledge";
import { type EntryChange, entryItems, type Item } from "../../core/changes.ts";
import { citeSame, messageKey, newestFromPerson } from "../../core/evidence.ts";
import type { Citation } from "../../core/proposal.ts";
import type { ProjectReader } from "../../project/open.ts";
import { readRuns } from "../../project/records.ts";
import { sharedWords } from "../../verify/stems.ts";
import { wordsOf } from "../../verify/tokens.ts";

type Drawn = Pick<Entry, "content"> & { evidence: Citation[] };

/** One sentence can hold two facts, which then have less than this share of their words in common. */
const SHARE_ALIKE = 1 / 2;

/** Whether two wordings are of one fact, drawn from the same words. */
export function isSameDraw(first: Drawn, second: Drawn): boolean {
  return (
    citeSame(first.evidence, second.evidence) &&
    Math.max(sharedWords(first.content, second.content), sharedWords(second.content, first.content)) >= SHARE_ALIKE &&
    !(hasOwnPart(first, second) && hasOwnPart(second, first))
  );
}

/** Whether it takes a word from its quotes that the other leaves out, as each rule in "never stash or reset" does. */
function hasOwnPart({ content, evidence }: Drawn, other: Drawn): boolean {
  const said = evidence.map(({ quote }) => quote).join("\n");
  return wordsOf(content).some((word) => sharedWords(word, other.content) === 0 && sharedWords(word, said) === 1);
}

/**
 * A dream's items, less those that store again what was remembered on the spot, even while the dream ran, or what was
 * stored at another path and has since been corrected.
 */
export async function withoutRemembered(project: ProjectReader, items: Item[]): Promise<Item[]> {
  const isStated = ({ action }: EntryChange): boolean => action === "added" || action === "updated";
  const stated = entryItems(items).filter(({ change }) => isStated(change));
  if (stated.length === 0) return items;
  const user = await project.user?.find();
  const runs = [...(await readRuns(project.knowledge)), ...(user ? await readRuns(user.knowledge) : [])];
  const remembered = runs.flatMap((run) =>
    run.kind === "write" && run.reviewed.messages === 0 ? run.stored.filter(isStated) : [],
  );
  const isKnown = ({ change }: (typeof stated)[number]): boolean =>
    remembered.some(
      (known) => isSameDraw(known, change) && newestFromPerson(change.evidence) <= newestFromPerson(known.evidence),
    );
  const corrected = await listCorrected(
    project,
    stated.flatMap(({ change }) => change.evidence),
  );
  const isCorrected = ({ change }: (typeof stated)[number]): boolean =>
    corrected.some(
      (old) =>
        old.logical_path !== change.logical_path &&
        isSameDraw(old, change) &&
        change.evidence.every(({ said_at }) => said_at < old.correctedAt),
    );
  const known = new Set<Item>(stated.filter((item) => isKnown(item) || isCorrected(item)));
  return items.filter((item) => !known.has(item));
}

/** The wordings that rested on any of these quotes, and that their entries no longer have. */
async function listCorrected(
  { knowledge }: ProjectReader,
  quotes: Citation[],
): Promise<(Entry & { correctedAt: string })[]> {
  const cited = new Set(quotes.map(messageKey));
  const found = [];
  for (const entry of await knowledge.list({ includeRetired: true })) {
    const earlier = entry.evidence.filter((item) => item.version < entry.version && cited.has(messageKey(item)));
    for (const version of new Set(earlier.map((item) => item.version))) {
      const old = await knowledge.read(entry.logical_path, { version });
      if (old && (entry.retired || old.content !== entry.content)) found.push({ ...old, correctedAt: entry.as_of });
    }
  }
  return found;
}
