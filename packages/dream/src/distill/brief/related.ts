import type { Entry, Evidence, KnowledgeReader } from "@botholomew/knowledge";
import { oldestFirst } from "../../core/conflicts.ts";
import type { Mode, Snapshot } from "../../core/snapshot.ts";
import { clip } from "../../core/text.ts";
import { fitLines } from "./text.ts";

/** How many characters of stored entries are shown. Tidying needs a wider view than adding does. */
const BUDGET: Record<Mode, number> = { consolidate: 48_000, reflect: 64_000, organize: 96_000 };
const MAX_SEARCHES = 200;
const DAY_MS = 86_400_000;

/**
 * The whole store if it fits, and otherwise the entries closest to what was said, then the newest.
 * A path alone would not say whether a fact is new, so each is shown with its content.
 */
export async function renderRelated(
  snapshot: Snapshot,
  entries: Entry[],
  knowledge: KnowledgeReader,
  most: number,
): Promise<string> {
  const lines = new Map(entries.map((entry: Entry): [Entry, string] => [entry, renderEntry(entry, snapshot)]));
  const everything = [...lines.values()].join("\n");
  const room = Math.min(most, BUDGET[snapshot.mode]);
  if (Buffer.byteLength(everything) <= room) return everything;

  const ranked = await rankEntries(entries, snapshot, knowledge);
  const shown = fitLines(
    ranked.map((entry: Entry): string => lines.get(entry) ?? ""),
    room,
  );
  return [...shown.sort(), `(${entries.length - shown.length} less related entries are not shown.)`].join("\n");
}

/** The newest first. Their quotes are from other projects, and are not shown. */
export function renderUsers(snapshot: Snapshot, entries: readonly Entry[], most: number): string {
  const lines = entries.toSorted(oldestFirst).map((entry) => renderEntry({ ...entry, evidence: [] }, snapshot));
  return fitLines(lines.reverse(), Math.min(most, BUDGET.consolidate / 4)).join("\n");
}

async function rankEntries(entries: Entry[], snapshot: Snapshot, knowledge: KnowledgeReader): Promise<Entry[]> {
  const scores = new Map<string, number>();
  for (const query of queriesFor(snapshot)) {
    for (const [rank, hit] of (await knowledge.search(query, { limit: 10 })).entries()) {
      scores.set(hit.logical_path, Math.max(scores.get(hit.logical_path) ?? 0, 1 / (rank + 1)));
    }
  }
  const score = (entry: Entry): number => scores.get(entry.logical_path) ?? 0;
  return entries.toSorted((a: Entry, b: Entry): number => score(b) - score(a) || b.as_of.localeCompare(a.as_of));
}

/** The opening of each thing said, with neighbours joined when there are too many to search one by one. */
function queriesFor(snapshot: Snapshot): string[] {
  const said = snapshot.threads.flatMap(({ source, messages }): string[] => {
    const speaker = source === "notes" ? "agent" : "human";
    return messages.flatMap(({ origin, content }) => (origin === speaker ? content.slice(0, 400) : []));
  });
  const size = Math.ceil(said.length / MAX_SEARCHES);
  const queries: string[] = [];
  for (let start = 0; start < said.length; start += size) queries.push(said.slice(start, start + size).join(" "));
  return queries;
}

function renderEntry(entry: Entry, snapshot: Snapshot): string {
  const expiry = entry.expires ? `, expires ${entry.expires}` : "";
  const content = clip(entry.content.trim(), 1000).replaceAll("\n", "\n  ");
  const line = `- ${entry.logical_path} (${entry.team ? "the team's " : ""}${entry.kind}, as of ${entry.as_of.slice(0, 10)}${expiry}${entry.guard ? ", guarded" : ""}): ${content}`;
  if (snapshot.mode !== "reflect") return line;
  const since = new Date(Date.parse(snapshot.now) - snapshot.pattern_days * DAY_MS).toISOString();
  const recent = entry.evidence.filter((evidence: Evidence): boolean => evidence.said_at >= since).slice(-3);
  return [line, ...recent.map(renderEvidence)].join("\n");
}

function renderEvidence({ thread_id, sequence, origin, quote, sentence = quote }: Evidence): string {
  return `  thread ${thread_id} [${sequence} ${origin}] ${sentence.replace(/\s+/g, " ")}`;
}
