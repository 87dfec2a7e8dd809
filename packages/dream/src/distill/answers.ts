import type { Prompt } from "@botholomew/prompts";
import { applyPlan } from "../apply/apply.ts";
import type { Candidate, Engine } from "../core/engine.ts";
import { messageKey } from "../core/evidence.ts";
import { planOf, type StateChange } from "../core/plan.ts";
import { type Citation, LISTS, mustWait, type Proposal, type ProposedItem, proposalOf } from "../core/proposal.ts";
import type { Rejection } from "../core/rejection.ts";
import { isUsers } from "../core/scope.ts";
import type { SnapshotMessage, SnapshotThread } from "../core/snapshot.ts";
import { fingerprint } from "../core/text.ts";
import type { Project } from "../project/open.ts";
import type { DreamOperation } from "../project/operation.ts";
import { recordKind, type StateReader } from "../project/record-kind.ts";
import type { Draft } from "./draft.ts";

export interface Answer {
  proposal: Proposal;
  /** Null unless the engine replaced its candidates. */
  waiting: Candidate[] | null;
}

interface SavedAnswer extends Answer {
  /** The engine, model and mode. Another would have answered otherwise. */
  by: string;
  /** A fingerprint of each message that the engine was shown. */
  shown: string[];
  /** A fingerprint of the prompts, whose lines its edits count. */
  prompts: string;
}

/** What engines answered in dreams that did not get to their end, by the dream's id and the number of the batch. */
const ANSWERS = recordKind<SavedAnswer>("answers");

export async function dropAnswers(store: StateReader): Promise<StateChange> {
  return Object.assign({}, ...[...(await ANSWERS.list(store)).keys()].map((key) => ANSWERS.drop(key)));
}

/** Keeps each answer as it arrives, so that a dream which is killed does not pay for it again. */
export interface SavedAnswers {
  /** The answers in hand for messages of this batch, and what is left of the batch for the engine. */
  take(batch: SnapshotThread[], prompts: Prompt[]): { answers: Answer[]; rest: SnapshotThread[] };
  /** Call it once `draft` has verified the answer, and before its edits are staged. */
  save(batch: SnapshotThread[], answer: Answer, draft: Draft, rejected: Rejection[]): Promise<void>;
}

export async function openAnswers(project: Project, run: DreamOperation, engine: Engine): Promise<SavedAnswers> {
  const by = JSON.stringify([engine.name, engine.model, run.mode]);
  const unused = [...(await ANSWERS.list(project.knowledge)).values()].filter((saved) => saved.by === by);
  let count = 0;
  return {
    take(batch, prompts) {
      if (unused.length === 0) return { answers: [], rest: batch };
      const marks = new Set(batch.flatMap(({ messages }) => messages.map(markMessage)));
      const found = unused.filter(({ shown }) => shown.some((mark) => marks.has(mark)));
      const answered = new Set(found.flatMap(({ shown }) => shown));
      const rest = batch
        .map((thread) => ({ ...thread, messages: thread.messages.filter((each) => !answered.has(markMessage(each))) }))
        .filter(({ messages }) => messages.length > 0);
      const answers = found.map(({ proposal, waiting, prompts: seen }) => ({
        proposal: seen === markPrompts(prompts) ? proposal : { ...proposal, prompt_edits: [] },
        waiting,
      }));
      // An answer may span several of this dream's batches, and is used for the first.
      for (const saved of found) Object.assign(saved, { proposal: {}, waiting: null });
      return { answers, rest };
    },
    async save(batch, { proposal, waiting }, draft, rejected) {
      // Nothing for the user's memory may be stored in the project, so the messages that it cites would be shown again.
      const users = citedBy([
        ...draft.user.items.map(({ change }) => change),
        ...draft.accepted.suggestions.filter((each) => each.retires && isUsers(each)),
      ]);
      const shown = batch.flatMap(({ messages }) => messages.filter((message) => !users.has(messageKey(message))));
      const saved: SavedAnswer = {
        proposal: acceptedPart(proposal, rejected, users, citedBy(draft.accepted.suggestions)),
        ...{ waiting, by, shown: shown.map(markMessage), prompts: markPrompts(draft.staged.prompts) },
      };
      const state = ANSWERS.put(saved, `${run.id}/${String(count++).padStart(6, "0")}`);
      await applyPlan(project, planOf({ state }), run);
    },
  };
}

/** What was refused may hold a secret or a forgotten fact. A suggestion that was turned down before has no rejection. */
function acceptedPart(proposal: Proposal, rejected: Rejection[], users: Set<string>, suggested: Set<string>): Proposal {
  const cites = ({ evidence = [] }: Cited, messages: Set<string>): boolean =>
    evidence.some((each) => messages.has(messageKey(each)));
  const waits = (item: ProposedItem): boolean => "score" in item || ("kind" in item && mustWait(item));
  return proposalOf((list) =>
    (proposal[list] ?? [])
      .filter((_, index) => !rejected.some((each) => LISTS[each.type] === list && each.index === index))
      .filter((item: ProposedItem) => !cites(item, users) && (!waits(item) || cites(item, suggested))),
  );
}

type Cited = { evidence?: Citation[] };

const citedBy = (items: Cited[]): Set<string> =>
  new Set(items.flatMap(({ evidence = [] }) => evidence.map(messageKey)));

const markMessage = (message: SnapshotMessage): string =>
  fingerprint(`${messageKey(message)} ${message.content}`).slice(0, 12);
const markPrompts = (prompts: Prompt[]): string => fingerprint(JSON.stringify(prompts.map(({ text }) => text)));
