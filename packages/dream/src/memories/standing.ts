import type { Entry, KnowledgeReader, KnowledgeStore } from "@botholomew/knowledge";
import { isRule, restsOnPerson } from "../core/changes.ts";
import { mayAskToKeep } from "../core/cues/asks.ts";
import { SCOPES, type ScopedEntry } from "../core/scope.ts";
import { compareText } from "../core/text.ts";
import type { StateReader } from "../project/record-kind.ts";
import type { ScopedKnowledge } from "../project/scoped-knowledge.ts";
import { restsOnFailures } from "../signals/lesson.ts";
import { readRecurrences } from "../signals/recurrences.ts";
import { withUpdates } from "./updates.ts";

/** From each scope: more than a budget has room for. */
const CANDIDATES = [
  ["instruction", 80],
  ["preference", 80],
  ["lesson", 40],
] as const;
/** A correction must hold in the next conversation, however many older rules have more behind them. */
const FRESH = { most: 5, read: 25, ms: 86_400_000 };

type Counted = Pick<KnowledgeStore, "count">;

/**
 * Standing rules and lessons, most needed first. Those that keep coming up lead. Then the project's rules, the user's,
 * the lessons and what was just said take turns, so that a long list of one sort cannot crowd the others
 * out. `unlisted` counts those that were too far down to be read.
 */
export async function findStanding(
  {
    knowledge: own,
    user,
    now,
  }: {
    knowledge: KnowledgeReader & StateReader & Counted;
    user?: { find(): Promise<{ knowledge: Counted } | null> };
    now(): Date;
  },
  knowledge: Pick<ScopedKnowledge, "listEach" | "search">,
  lastStart?: string,
): Promise<{ entries: ScopedEntry[]; unlisted: number }> {
  const candidates: ScopedEntry[] = [];
  const stores = { project: own, user: (await user?.find())?.knowledge };
  let unlisted = 0;
  for (const [kind, limit] of CANDIDATES) {
    const listed = await knowledge.listEach({ strongestOf: kind, limit });
    candidates.push(...listed);
    for (const scope of SCOPES.filter((each) => listed.filter((entry) => entry.scope === each).length >= limit))
      unlisted += Math.max(0, ((await stores[scope]?.count({ kind })) ?? 0) - limit);
  }
  const dayAgo = new Date(now().getTime() - FRESH.ms).toISOString();
  const since = lastStart && lastStart < dayAgo ? lastStart : dayAgo;
  const written = await knowledge.listEach({ writtenAfter: since, limit: FRESH.read });
  const asked = written.filter((entry) => !isRule(entry) && wasAskedFor(entry, since)).slice(0, FRESH.most);
  for (const entry of unlisted > 0 ? written.filter(isRule) : []) {
    if (candidates.some(({ scope, logical_path }) => scope === entry.scope && logical_path === entry.logical_path))
      continue;
    candidates.push(entry);
    unlisted--;
  }
  const entries = candidates
    .filter((entry) => restsOnFailures(entry) || restsOnPerson(entry))
    .map((entry) => ({ entry, support: supportOf(entry) }))
    .sort((a, b) => b.support - a.support || compareText(b.entry.as_of, a.entry.as_of))
    .map(({ entry }) => entry);
  const flagged = await findFlagged(own, entries);
  const fresh = entries
    .filter((entry) => isRule(entry) && entry.as_of > since)
    .sort((a, b) => compareText(b.as_of, a.as_of));
  const rest = entries.filter((entry) => !flagged.includes(entry));
  const turns: [list: ScopedEntry[], share: number][] = [
    [rest.filter((entry) => isRule(entry) && entry.scope === "project"), 2],
    [rest.filter((entry) => isRule(entry) && entry.scope === "user"), 1],
    [rest.filter((entry) => !isRule(entry)), 1],
    [fresh.slice(0, FRESH.most), 1],
    [await withUpdates(knowledge, asked), 1],
  ];
  const inTurn = turns
    .flatMap(([list, share]) => list.map((entry, index) => ({ entry, turn: Math.floor(index / share) })))
    .sort((a, b) => a.turn - b.turn);
  return { entries: [...new Set([...flagged, ...inTurn.map(({ entry }) => entry)])], unlisted };
}

/** A fact waits for a prompt that touches it, unless a person has only just said "Remember that…". */
function wasAskedFor({ kind, evidence }: Entry, since: string): boolean {
  const said = evidence.filter(({ origin, said_at }) => origin === "human" && said_at > since);
  return kind !== "lesson" && said.some(({ sentence, quote }) => mayAskToKeep(sentence ?? quote));
}

/** In how many conversations it came up. Writing it by hand, or having an agent remember it, counts as two. */
function supportOf({ evidence, author }: Entry): number {
  return new Set(evidence.map(({ thread_id }) => thread_id)).size + (author === "dream" ? 0 : 2);
}

async function findFlagged(own: KnowledgeReader & StateReader, entries: ScopedEntry[]): Promise<ScopedEntry[]> {
  const candidates = entries.filter(({ scope }) => scope === "project");
  const reader = { list: async () => candidates, versions: (path: string) => own.versions(path) };
  const flagged = (await readRecurrences(reader, own)).filter((recurrence) => recurrence.flagged);
  return flagged.flatMap(({ logical_path }) => candidates.find((entry) => entry.logical_path === logical_path) ?? []);
}
