import type { KnowledgeStore } from "@botholomew/knowledge";
import type { SavedBrief } from "../core/accepted.ts";
import type { Candidate } from "../core/engine.ts";
import { DreamError } from "../core/errors.ts";
import type { Journal, StateChange } from "../core/plan.ts";
import type { WrittenLine } from "../core/prompt-lines.ts";
import { type MessageSet, rangesOf } from "../core/ranges.ts";
import type { Refusal } from "../core/refusal.ts";
import type { Run } from "../core/run.ts";
import type { Waiting } from "../core/waiting.ts";
import { recordKind, type StateReader } from "./record-kind.ts";

/** Older refusals keep their fingerprints, and lose their words. */
const MAX_STATEMENTS = 1000;

export const JOURNAL = recordKind<Journal>("journal", 3);
/** What is left of journals that another checkout closed, oldest first. Each waits for its own checkout. */
export const UNFINISHED = recordKind<Journal[]>("unfinished");
/** By id. */
export const RUNS = recordKind<Run>("runs", 2);
/** By type and id. */
const WAITING = recordKind<Waiting>("waits");
/** Oldest first. */
export const REFUSALS = recordKind<Refusal[]>("refusals", 2);
export const BRIEFS = recordKind<SavedBrief>("briefs", 2);
/** By engine name. */
export const CANDIDATES = recordKind<Candidate[]>("candidates");
export const WRITTEN_LINES = recordKind<WrittenLine[]>("prompt-lines", 2);

/** Those whose ids start with `prefix`, in the order in which they began. */
export async function readRuns(store: StateReader, prefix?: string): Promise<Run[]> {
  return [...(await RUNS.list(store, prefix)).values()];
}

/** The one id that starts with `prefix`, if any does. */
export function findId(ids: string[], prefix: string): string | undefined {
  const found = [...new Set(ids)].filter((id) => id.startsWith(prefix));
  if (found.length <= 1 && prefix !== "") return found[0];
  const message = `"${prefix}" could be any of these dreams: ${found.slice(0, 5).join(", ")}.`;
  throw new DreamError("ambiguous_id", message, { hint: "Give more of the id." });
}

/** All on record of one type, in order of id. */
export async function readWaiting<Type extends Waiting["type"]>(
  store: StateReader,
  type: Type,
): Promise<Extract<Waiting, { type: Type }>[]> {
  const all = [...(await WAITING.list(store, `${type}/`)).values()];
  return all.filter((each): each is Extract<Waiting, { type: Type }> => each.type === type);
}

/** Replaces `before` with `after`. It writes only those that are not the very objects that were read. */
export function saveWaiting(before: Waiting[], after: Waiting[]): StateChange {
  return Object.assign(
    {},
    ...before.filter((each) => !after.includes(each)).map(({ type, id }) => WAITING.drop(`${type}/${id}`)),
    ...after.filter((each) => !before.includes(each)).map((each) => WAITING.put(each, `${each.type}/${each.id}`)),
  );
}

export async function readRefusals(store: StateReader): Promise<Refusal[]> {
  return (await REFUSALS.read(store)) ?? [];
}

export async function addRefusals(store: StateReader, added: Refusal[]): Promise<StateChange> {
  if (added.length === 0) return {};
  const all = [...(await readRefusals(store)), ...added];
  const old = new Set(all.filter(({ statement }) => statement).slice(0, -MAX_STATEMENTS));
  return REFUSALS.put(all.map((each) => (old.has(each) ? { ...each, statement: undefined } : each)));
}

/** The statements that a person turned down, oldest first. Only words newer than `as_of` make a fact of one. */
export async function readDropped(
  store: StateReader,
): Promise<(NonNullable<Refusal["statement"]> & { as_of: string })[]> {
  return (await readRefusals(store)).flatMap(({ statement, as_of }) => (statement ? { ...statement, as_of } : []));
}

/** The messages that a forgotten fact came from. No engine is shown them again. */
export async function listForgotten(store: StateReader): Promise<MessageSet> {
  const forgotten = (await readRefusals(store)).filter((refusal) => refusal.why === "forgotten");
  return forgotten.flatMap(({ sources }) =>
    sources.map((source): MessageSet[number] => [source.thread_id, rangesOf([source])]),
  );
}

/** How many entries are current, leaving reflections out. */
export async function countFacts(knowledge: Pick<KnowledgeStore, "count">): Promise<number> {
  return (await knowledge.count()) - (await knowledge.count({ prefix: "reflections/" }));
}

/** What waits, and what reviews have decided, since undoing one lets that wait again. */
export async function readEverWaiting(store: StateReader): Promise<Waiting[]> {
  return [...(await WAITING.list(store)).values(), ...(await readRuns(store)).flatMap(({ decided }) => decided ?? [])];
}
