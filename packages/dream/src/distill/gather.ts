import { type Message, ThreadError } from "@botholomew/threads";
import type { ThreadReader } from "../core/engine.ts";
import { citationsOf, messageKey } from "../core/evidence.ts";
import type { Proposal } from "../core/proposal.ts";
import type { SnapshotThread } from "../core/snapshot.ts";
import { withoutDreams } from "../recall/hidden.ts";
import { cleanMessage } from "../recall/visible.ts";
import type { Basis, CitedMessage } from "../verify/evidence-rules.ts";

const LAST_CALLS = 5;

/** The messages that a proposal cites: from the batch where it has them, and otherwise from their threads. */
export async function gatherMessages(
  proposal: Proposal,
  batch: SnapshotThread[],
  threads: ThreadReader,
): Promise<Basis["messages"]> {
  const wanted = new Map<string, Set<number>>();
  for (const { thread_id, sequence } of citationsOf(proposal))
    wanted.set(thread_id, (wanted.get(thread_id) ?? new Set()).add(sequence));

  const messages = new Map<string, CitedMessage | "dream_output">();
  for (const { id, source, messages: all } of batch) {
    for (const message of all.filter(({ sequence }) => wanted.get(id)?.delete(sequence)))
      messages.set(messageKey(message), { ...message, source, ...turnBefore(all, message) });
  }
  for (const [id, sequences] of wanted) {
    const page = sequences.size > 0 ? await threads.read(id).catch(unlessUnreadable) : null;
    if (!page) continue;
    const [{ thread }, visible] = [page, withoutDreams(page)];
    for (const message of page.messages.filter(({ sequence }) => sequences.has(sequence))) {
      const cited = { ...cleanMessage(thread, message), source: thread.source, ...turnBefore(visible, message) };
      messages.set(messageKey(message), visible.includes(message) ? cited : "dream_output");
    }
  }
  return messages;
}

/** What the agent had last said and done before a person's message. */
function turnBefore(messages: Message[], reply: Message): Pick<CitedMessage, "answers" | "follows"> {
  if (reply.role !== "user") return {};
  const earlier = messages.filter(({ role, sequence }) => role === "assistant" && sequence < reply.sequence);
  return {
    answers: earlier.findLast(({ kind }) => kind === "message")?.content,
    follows: earlier.flatMap(({ tool_input }) => tool_input ?? []).slice(-LAST_CALLS),
  };
}

function unlessUnreadable(error: unknown): null {
  if (error instanceof ThreadError) return null;
  throw error;
}
