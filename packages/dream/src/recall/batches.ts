import type { Prompt } from "@botholomew/prompts";
import type { Message, Thread } from "@botholomew/threads";
import { redact } from "@botholomew/threads/redact";
import type { Engine } from "../core/engine.ts";
import { type MessageSet, type Ranges, rangesOf, subtract } from "../core/ranges.ts";
import type { Signal } from "../core/signal.ts";
import type { Snapshot, SnapshotMessage, SnapshotThread } from "../core/snapshot.ts";
import type { DreamOperation } from "../project/operation.ts";
import type { Counting } from "./counting.ts";
import { withoutDreams } from "./hidden.ts";
import { listTakenBack } from "./second-thoughts.ts";
import { cleanMessage, cleanThread, isOutput } from "./visible.ts";
import { readWanted, type Window } from "./window.ts";

export type BatchSize = NonNullable<Engine["batch"]>;

export interface Batch {
  threads: SnapshotThread[];
  /** Its messages, and the dreams' own output among them, which is passed over for good. */
  covers: MessageSet;
  /** Those that the threads which end in it touch. */
  signals: Signal[];
}

type Part = { messages: SnapshotMessage[]; weight: number };

const DEFAULT_SIZE: BatchSize = {
  limit: 4_000_000,
  weigh: (message: SnapshotMessage): number => message.content.length + (message.tool_input?.length ?? 0),
};

/** Reads the window a batch at a time, so that memory stays flat. Always yields at least one, which may be empty. */
export async function* readBatches(
  window: Window,
  counting: Counting,
  size: BatchSize = DEFAULT_SIZE,
): AsyncGenerator<Batch, undefined> {
  let batch: Omit<Batch, "signals"> = { threads: [], covers: [] };
  let weight = 0;
  for (const choice of window.threads) {
    const found = await readWanted(window, choice);
    if (!found) continue;
    const { thread } = found.page;
    const all = withoutDreams(found.page);
    const visible = all.filter(choice.wants);
    const passedOver: Ranges = subtract(rangesOf(found.wanted), rangesOf(visible));
    if (passedOver.length > 0) batch.covers.push([thread.id, passedOver]);
    for (const key of listTakenBack(found.page, all, found.wanted)) window.takenBack.add(key);
    const parts = split(thread, visible, size);
    for (const part of parts) {
      if (weight > 0 && weight + part.weight > size.limit) {
        yield { ...batch, signals: await counting.takeSignals() };
        batch = { threads: [], covers: [] };
        weight = 0;
      }
      const asked = askedBefore(part.messages, all);
      batch.threads.push({
        ...cleanThread(thread),
        messages: part.messages,
        ...(asked && { asked: cleanMessage(thread, asked) }),
      });
      batch.covers.push([thread.id, rangesOf(part.messages)]);
      weight += part.weight;
    }
    counting.count(
      found.page,
      parts.flatMap(({ messages }) => messages),
    );
  }
  yield { ...batch, signals: await counting.takeSignals() };
}

export function messagesOf(threads: SnapshotThread[]): MessageSet {
  return threads.map((thread) => [thread.id, rangesOf(thread.messages)]);
}

/** An earlier dream or batch may have read the question that the first of these messages answers. */
function askedBefore([first]: SnapshotMessage[], all: Message[]): Message | undefined {
  if (first?.origin !== "human") return undefined;
  const before = all.findLast(({ kind, sequence }) => kind === "message" && sequence < first.sequence);
  return before?.role === "assistant" && !before.withdrawn ? before : undefined;
}

/** Cleans its messages. A thread stays whole unless it is too large for any batch. */
function split(thread: Thread, messages: Message[], size: BatchSize): Part[] {
  const parts: Part[] = [];
  for (const given of messages) {
    const isSkipped = size.skipsOutput && isOutput(given);
    const message = cleanMessage(thread, isSkipped ? { ...given, content: "" } : given);
    const weight = Math.max(size.weigh(message), isSkipped ? given.content.length : 0);
    const part = parts.at(-1);
    if (part && part.weight + weight <= size.limit) {
      part.messages.push(message);
      part.weight += weight;
    } else {
      parts.push({ messages: [message], weight });
    }
  }
  return parts;
}

export function snapshotOf(
  run: DreamOperation,
  { threads, signals }: Omit<Batch, "covers">,
  prompts: Prompt[],
  batch: number,
): Snapshot {
  return {
    dream_id: run.id,
    project_name: run.project.name,
    mode: run.mode,
    now: run.startedAt,
    pattern_days: run.patternDays,
    batch,
    // Copies, so that an engine cannot alter the text that its quotes are checked against.
    threads: threads.map((thread) => ({ ...thread, messages: thread.messages.map((message) => ({ ...message })) })),
    prompts: prompts.map(withoutSecrets),
    signals,
  };
}

function withoutSecrets(prompt: Prompt): Prompt {
  const text = redact(prompt.text);
  return text === prompt.text
    ? { ...prompt }
    : { ...prompt, text, title: redact(prompt.title), body: redact(prompt.body) };
}
