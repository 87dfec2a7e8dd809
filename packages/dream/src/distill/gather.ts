import { type Message, ThreadError } from "@botholomew/threads";
import type { ThreadReader } from "../core/engine.ts";
import { citationsOf, messageKey } from "../core/evidence.ts";
import type { Proposal } from "../core/proposal.ts";
import type { SnapshotThread } from "../core/snapshot.ts";
import { cleanMessage, withoutDreams } from "../recall/visible.ts";
import type { Basis, CitedMessage } from "../verify/evidence-rules.ts";

/** The messages that a proposal cites: from the batch where it has them, and otherwise from their threads. */
export async function gatherMessages(
  proposal: Proposal,
  batch: SnapshotThread[],
  source: ThreadReader,
): Promise<Basis["messages"]> {
  const wanted = new Map<string, Set<number>>();
  for (const { thread_id, sequence } of citationsOf(proposal))
    wanted.set(thread_id, (wanted.get(thread_id) ?? new Set()).add(sequence));

  const messages = new Map<string, CitedMessage | "dream_output">();
  for (const thread of batch) {
    for (const message of thread.messages) {
      if (wanted.get(thread.id)?.delete(message.sequence))
        messages.set(messageKey(message), {
          ...message,
          source: thread.source,
          answers: lastSaid(thread.messages, message),
        });
    }
  }
  for (const [id, sequences] of wanted) {
    const page = sequences.size > 0 ? await source.read(id).catch(unlessUnreadable) : null;
    if (!page) continue;
    const visible = new Set(withoutDreams(page));
    for (const message of page.messages.filter(({ sequence }) => sequences.has(sequence))) {
      const cited = visible.has(message)
        ? {
            ...cleanMessage(page.thread, message),
            source: page.thread.source,
            answers: lastSaid([...visible], message),
          }
        : "dream_output";
      messages.set(messageKey(message), cited);
    }
  }
  return messages;
}

/** What the agent had last said before a person's message. */
function lastSaid(messages: Message[], reply: Message): string | undefined {
  if (reply.role !== "user") return undefined;
  const isEarlier = ({ role, kind, sequence }: Message): boolean =>
    role === "assistant" && kind === "message" && sequence < reply.sequence;
  return messages.findLast(isEarlier)?.content;
}

function unlessUnreadable(error: unknown): null {
  if (error instanceof ThreadError) return null;
  throw error;
}
