import type { Prompt } from "@botholomew/prompts";
import { redact } from "@botholomew/threads/redact";
import { applyPlan } from "../apply/apply.ts";
import type { Candidate, Engine } from "../core/engine.ts";
import { messageKey } from "../core/evidence.ts";
import type { StateChange } from "../core/plan.ts";
import { planOf } from "../core/plan.ts";
import type { Proposal } from "../core/proposal.ts";
import type { SnapshotMessage, SnapshotThread } from "../core/snapshot.ts";
import { fingerprint } from "../core/text.ts";
import type { Project } from "../project/open.ts";
import type { DreamOperation } from "../project/operation.ts";
import type { StateReader } from "../project/record-kind.ts";
import { recordKind } from "../project/record-kind.ts";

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
export class SavedAnswers {
  readonly #project: Project;
  readonly #run: DreamOperation;
  readonly #by: string;
  readonly #isDryRun: boolean;
  #unused: SavedAnswer[] | undefined;
  #saved = 0;

  constructor(project: Project, run: DreamOperation, { name, model }: Engine, isDryRun: boolean) {
    this.#project = project;
    this.#run = run;
    this.#by = JSON.stringify([name, model, run.mode]);
    this.#isDryRun = isDryRun;
  }

  /** The answers in hand for messages of this batch, and what is left of the batch for the engine. */
  async take(batch: SnapshotThread[], prompts: Prompt[]): Promise<{ answers: Answer[]; rest: SnapshotThread[] }> {
    this.#unused ??= [...(await ANSWERS.list(this.#project.knowledge)).values()].filter(({ by }) => by === this.#by);
    if (this.#unused.length === 0) return { answers: [], rest: batch };
    const marks = new Set(marksOf(batch));
    const found = this.#unused.filter(({ shown }) => shown.some((mark) => marks.has(mark)));
    const answered = new Set(found.flatMap(({ shown }) => shown));
    const rest = batch
      .map((thread) => ({
        ...thread,
        messages: thread.messages.filter((message) => !answered.has(markMessage(message))),
      }))
      .filter(({ messages }) => messages.length > 0);
    const answers = found.map(({ proposal, waiting, prompts: seen }) => ({
      proposal: seen === markPrompts(prompts) ? proposal : { ...proposal, prompt_edits: [] },
      waiting,
    }));
    // An answer may span several of this dream's batches, and is used for the first.
    for (const saved of found) Object.assign(saved, { proposal: {}, waiting: null });
    return { answers, rest };
  }

  async save(batch: SnapshotThread[], prompts: Prompt[], answer: Answer): Promise<void> {
    if (this.#isDryRun || batch.length === 0) return;
    const saved = { ...answer, by: this.#by, shown: marksOf(batch), prompts: markPrompts(prompts) };
    // It has not been verified. One that holds a secret is asked for again, and never stored.
    const json = JSON.stringify(answer).replace(/\\[nrt"]/g, " ");
    if (redact(json) !== json) return;
    const state = ANSWERS.put(saved, `${this.#run.id}/${String(this.#saved++).padStart(6, "0")}`);
    await applyPlan(this.#project, planOf({ state }), this.#run);
  }
}

const markMessage = (message: SnapshotMessage): string =>
  fingerprint(`${messageKey(message)} ${message.content}`).slice(0, 12);
const marksOf = (batch: SnapshotThread[]): string[] => batch.flatMap(({ messages }) => messages.map(markMessage));
const markPrompts = (prompts: Prompt[]): string => fingerprint(JSON.stringify(prompts.map(({ text }) => text)));
