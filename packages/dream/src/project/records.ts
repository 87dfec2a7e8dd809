import type { KnowledgeStore } from "@botholomew/knowledge";
import type { AcceptedChanges, OwnThread, SavedBrief } from "../core/accepted.ts";
import type { Candidate } from "../core/engine.ts";
import { DreamError } from "../core/errors.ts";
import { type Journal, planOf, type StateChange } from "../core/plan.ts";
import type { WrittenLine } from "../core/prompt-lines.ts";
import { type MessageSet, rangesOf } from "../core/ranges.ts";
import type { Refusal } from "../core/refusal.ts";
import type { DreamRecord, RunSummary } from "../core/run.ts";
import { compareText } from "../core/text.ts";
import { type RecordKind, recordKind, type StateReader } from "./record-kind.ts";

/** Format 2 can erase, and format 3 knows its checkout and its note. */
export const JOURNAL = recordKind<Journal>("journal", planOf, planOf);
/** The dream of an undo whose caller has not been told yet, and the newest dream at that time. */
export const UNDOING = recordKind<{ id: string; newest: string }>("undoing");
/** The path that release 1's `forget` was erasing when it was cut short. */
export const FORGETTING = recordKind<string>("forgetting");

/** What has been reviewed, by the start of the thread id. */
export const READ = recordKind<MessageSet>("read");
export const BACKLOG = recordKind<MessageSet>("owed");
export const CAUGHT_UP = recordKind<string>("caught-up");
export const OWN_THREADS = recordKind<OwnThread[]>("own-threads");
/** How long each imported thread was before an import began. It outlives a crash, so nothing that arrived is missed. */
export const BEFORE_IMPORT = recordKind<[threadId: string, source: string, messages: number][]>("before-import");
export const BRIEFS = recordKind<SavedBrief>("briefs");

/** By engine name. */
export const CANDIDATES = recordKind<Candidate[]>("waiting");
/** These three are by dream id. */
export const PENDING = recordKind<AcceptedChanges>("pending");
export const HISTORY = recordKind<DreamRecord>("history", (older) => older);
export const RUNS = recordKind<RunSummary>("runs");

export const REFUSALS = recordKind<Refusal[]>("refusals");
export const WRITTEN_LINES = recordKind<WrittenLine[]>("prompt-lines", (older) => older);

/** Newest first. */
export async function readHistory(store: StateReader): Promise<DreamRecord[]> {
  const records = [...(await HISTORY.list(store)).values()];
  return records.sort((a, b) => compareText(b.applied_at, a.applied_at) || compareText(b.id, a.id));
}

/** The one record whose id starts with `prefix`, if any. */
export async function findRecord<T>(store: StateReader, kind: RecordKind<T>, prefix: string): Promise<T | undefined> {
  const found = await kind.list(store, prefix);
  if (found.size <= 1 && prefix !== "") return [...found.values()][0];
  const message = `"${prefix}" could be any of these dreams: ${[...found.keys()].slice(0, 5).join(", ")}.`;
  throw new DreamError("ambiguous_id", message, { hint: "Give more of the id." });
}

export async function addRefusals(store: StateReader, added: Refusal[]): Promise<StateChange> {
  return added.length === 0 ? {} : REFUSALS.put([...((await REFUSALS.read(store)) ?? []), ...added]);
}

/** The messages that a forgotten fact came from. No engine is shown them again. */
export async function listForgotten(store: StateReader): Promise<MessageSet> {
  const forgotten = ((await REFUSALS.read(store)) ?? []).filter((refusal) => refusal.why === "forgotten");
  return forgotten.flatMap(({ sources }) =>
    sources.map((source): MessageSet[number] => [source.thread_id, rangesOf([source])]),
  );
}

/** How many entries are current, leaving reflections out. */
export async function countFacts(knowledge: Pick<KnowledgeStore, "count">): Promise<number> {
  return (await knowledge.count()) - (await knowledge.count({ prefix: "reflections/" }));
}
