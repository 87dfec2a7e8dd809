import { originOf } from "@botholomew/threads";
import { MIN_QUOTE_LENGTH } from "../core/limits.ts";
import type { Citation } from "../core/proposal.ts";
import type { ProjectReader } from "../project/open.ts";
import { threadReader } from "../recall/reader.ts";
import { findQuote } from "../verify/find-quote.ts";
import { isAssent } from "../verify/likeness.ts";

/** An agent's turn ends with what it proposes or asks. */
const ANSWERED_CHARACTERS = 600;

/**
 * Finds the last message of a thread in which a person said `quote`. An assent is cited with the turn that it answers.
 * Words that no person said are cited where they do stand, or else in the last message, for the verifier to refuse.
 */
export async function citeQuote({ threads }: ProjectReader, threadId: string, quote: string): Promise<Citation[]> {
  const { thread, messages } = await threadReader(threads).read(threadId);
  const holding = messages.filter(({ content }) => findQuote(quote, content));
  const said = holding.findLast((message) => originOf(thread, message) === "human");
  const source = said ?? holding.at(-1) ?? messages.findLast(({ kind }) => kind === "message");
  if (!source) return [];
  const cited = { thread_id: thread.id, sequence: source.sequence, quote };
  const answered = messages.findLast(
    ({ role, kind, sequence }) => role === "assistant" && kind === "message" && sequence < source.sequence,
  );
  if (!said || !answered || !isAssent(quote)) return [cited];
  const { content, sequence } = answered;
  const proposed =
    content.length > ANSWERED_CHARACTERS ? content.slice(-ANSWERED_CHARACTERS).replace(/^\S{0,40}/u, "") : content;
  // A turn such as "Done." proposes nothing, and is too short to be cited.
  return proposed.trim().length < MIN_QUOTE_LENGTH ? [cited] : [{ ...cited, sequence, quote: proposed.trim() }, cited];
}
