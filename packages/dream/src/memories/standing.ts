import type { Entry, KnowledgeReader } from "@botholomew/knowledge";
import { restsOnPerson } from "../core/changes.ts";
import type { ScopedEntry } from "../core/scope.ts";
import { compareText } from "../core/text.ts";
import type { StateReader } from "../project/record-kind.ts";
import type { ScopedKnowledge } from "../project/scoped-knowledge.ts";
import { restsOnFailures } from "../signals/lesson.ts";
import { COUNTS, recurrencesIn } from "../signals/recurrences.ts";

/** From each scope: more than a budget has room for. */
const CANDIDATES = [
  ["instruction", 80],
  ["preference", 80],
  ["lesson", 40],
] as const;

/**
 * Standing rules and lessons, most needed first. Those that keep coming up lead. Then the project's rules, the user's
 * and the lessons take turns, so that a long list of one sort cannot crowd the others out.
 */
export async function findStanding(
  own: KnowledgeReader & StateReader,
  knowledge: Pick<ScopedKnowledge, "listEach">,
): Promise<ScopedEntry[]> {
  const candidates: ScopedEntry[] = [];
  for (const [strongestOf, limit] of CANDIDATES) candidates.push(...(await knowledge.listEach({ strongestOf, limit })));
  const entries = candidates
    .filter((entry) => restsOnFailures(entry) || restsOnPerson(entry))
    .map((entry) => ({ entry, support: supportOf(entry) }))
    .sort((a, b) => b.support - a.support || compareText(b.entry.as_of, a.entry.as_of))
    .map(({ entry }) => entry);
  const flagged = await findFlagged(own, entries);
  const rest = entries.filter((entry) => !flagged.includes(entry));
  const turns: [list: ScopedEntry[], share: number][] = [
    [rest.filter((entry) => isRule(entry) && entry.scope === "project"), 2],
    [rest.filter((entry) => isRule(entry) && entry.scope === "user"), 1],
    [rest.filter((entry) => !isRule(entry)), 1],
  ];
  const inTurn = turns
    .flatMap(([list, share]) => list.map((entry, index) => ({ entry, turn: Math.floor(index / share) })))
    .sort((a, b) => a.turn - b.turn);
  return [...flagged, ...inTurn.map(({ entry }) => entry)];
}

function isRule({ kind }: Entry): boolean {
  return kind === "instruction" || kind === "preference";
}

/** In how many conversations it came up. Writing it by hand counts as two. */
function supportOf({ evidence, author }: Entry): number {
  return new Set(evidence.map(({ thread_id }) => thread_id)).size + (author === "person" ? 2 : 0);
}

async function findFlagged(own: KnowledgeReader & StateReader, entries: ScopedEntry[]): Promise<ScopedEntry[]> {
  const counts = await COUNTS.read(own);
  if (!counts) return [];
  const candidates = entries.filter(({ scope }) => scope === "project");
  const reader: KnowledgeReader = {
    list: async () => candidates,
    read: (path, options) => own.read(path, options),
    search: (query, options) => own.search(query, options),
    versions: (path) => own.versions(path),
  };
  const flagged = (await recurrencesIn(reader, counts)).filter((recurrence) => recurrence.flagged);
  return flagged.flatMap(({ logical_path }) => candidates.find((entry) => entry.logical_path === logical_path) ?? []);
}
