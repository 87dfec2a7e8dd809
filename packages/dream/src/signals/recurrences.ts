import { groupBy } from "@botholomew/base";
import type { Entry, Evidence, KnowledgeReader } from "@botholomew/knowledge";
import type { Counts, FailureCount } from "../core/counts.ts";
import { messageKey, sameWords } from "../core/evidence.ts";
import { type Conversation, countSeen, lastSeen, type Seen, uniteSeen } from "../core/seen.ts";
import type { Recurrence } from "../core/signal.ts";
import { compareText } from "../core/text.ts";
import type { ProjectReader } from "../project/open.ts";
import { recordKind, type StateReader } from "../project/record-kind.ts";
import { showsFailure } from "./failures/form.ts";
import { COUNTED, quotesOf } from "./lesson.ts";

export const COUNTS = recordKind<Counts>("counts", 2);

/** A thing that was expected this many times stays away by chance about once in twenty. */
const EXPECTED_REPEATS = 3;
const FLAGGED_AFTER = 2;
/** A flag lapses when this many conversations have passed without the thing coming up. */
const FLAGGED_FOR = 50;

type Entries = Pick<KnowledgeReader, "list" | "versions">;

/**
 * "Before and since" for each current lesson and repeated request, flagged ones first. It reads no thread.
 * `describeRecurrence` puts one into words.
 */
export function listRecurrences({ knowledge }: Pick<ProjectReader, "knowledge">): Promise<Recurrence[]> {
  return readRecurrences(knowledge, knowledge);
}

export async function readRecurrences(knowledge: Entries, state: StateReader): Promise<Recurrence[]> {
  const counts = await COUNTS.read(state);
  if (!counts) return [];
  const repeated = counts.failures.filter(({ seen }) => countSeen(seen) > 1);
  const askedFor = requestFinder(counts);
  const lapse = counts.conversations.recent.at(-FLAGGED_FOR)?.[1] ?? "";
  const found: Recurrence[] = [];
  for (const entry of await knowledge.list()) {
    const { logical_path } = entry;
    const failures = entry.kind === "lesson" ? repeated.filter((count) => isAbout(entry, count)) : [];
    if (failures.length === 0 && countSeen(askedFor(entry.evidence)) < 2) continue;
    const { version: first, created_at: learned_at } = await firstVersionOf(knowledge, entry);
    // What was said for an earlier version may be the opposite, and is no repeat of this one.
    const own = entry.evidence.filter(({ version }) => version >= first);
    const seen = failures.length > 0 ? uniteFailures(failures) : askedFor(own);
    if (countSeen(seen) < 2) continue;
    const since = countSeen(seen, learned_at);
    const later = countSeen(counts.conversations, learned_at);
    const before = countSeen(seen) - since;
    const earlier = Math.max(before, countSeen(counts.conversations) - later);
    found.push({
      logical_path,
      type: failures.length > 0 ? "failure" : "request",
      learned_at,
      before,
      since,
      conversations_before: earlier,
      conversations_since: Math.max(since, later),
      flagged: since >= FLAGGED_AFTER && lastSeen(seen) >= lapse,
      stopped: since === 0 && (before / earlier) * later >= EXPECTED_REPEATS,
    });
  }
  return found.sort(
    (a, b) =>
      Number(b.flagged) - Number(a.flagged) ||
      b.since - a.since ||
      b.before - a.before ||
      compareText(a.logical_path, b.logical_path),
  );
}

/** A lesson that code did not word may be at another path than the one under which its failure is counted. */
function isAbout(entry: Entry, { key, level, examples }: FailureCount): boolean {
  const last = examples.at(-1);
  if (key === entry.logical_path || entry.change_note === COUNTED || !last) return key === entry.logical_path;
  const isExact = level === "subject" || (level === "action" && last.subject === "");
  return isExact && showsFailure(quotesOf(entry), last, last.error.quote);
}

/** Conversations whose ids were let go cannot be told apart, so they are taken from one count only. */
function uniteFailures(counts: FailureCount[]): Seen {
  const all = counts.map(({ seen }) => seen).sort((a, b) => countSeen(b) - countSeen(a));
  return { recent: uniteSeen(all).recent, earlier: all[0]?.earlier ?? [] };
}

/** A lesson that is reworded is the same lesson, but a request that changes is a new one. */
async function firstVersionOf(knowledge: Entries, entry: Entry): Promise<Entry> {
  if (entry.version === 1) return entry;
  const versions = await knowledge.versions(entry.logical_path);
  const other = versions.findLastIndex(
    ({ retired, content }) => retired || (entry.kind !== "lesson" && content !== entry.content),
  );
  return versions[other + 1] ?? entry;
}

/** The conversations in which a person said what an entry quotes, in those words or others. */
function requestFinder({ requests, conversations }: Counts): (evidence: Evidence[]) => Seen {
  const byKey = new Map(requests.map((request) => [request.key, request]));
  const starts = new Map(conversations.recent);
  const examples = requests.flatMap((request) => request.examples.map(({ citation }) => ({ request, citation })));
  const byMessage = groupBy(examples, ({ citation }) => messageKey(citation));
  return (evidence) => {
    const quotes = evidence.filter(({ origin }) => origin === "human");
    const same = quotes.flatMap(
      (quote) => byMessage.get(messageKey(quote))?.filter(({ citation }) => sameWords(citation, quote)) ?? [],
    );
    if (same.length === 0) return uniteSeen([]);
    const keys = new Set(same.flatMap(({ request }) => [request.key, ...request.like]));
    const recent = quotes.map(({ thread_id, said_at }): Conversation => [thread_id, starts.get(thread_id) ?? said_at]);
    return uniteSeen([{ recent, earlier: [] }, ...[...keys].flatMap((key) => byKey.get(key)?.seen ?? [])]);
  };
}
