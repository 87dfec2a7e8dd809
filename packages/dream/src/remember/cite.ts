import { originOf } from "@botholomew/threads";
import { MIN_QUOTE_LENGTH } from "../core/limits.ts";
import type { Citation } from "../core/proposal.ts";
import type { ProjectReader } from "../project/open.ts";
import { threadReader } from "../recall/reader.ts";
import { findQuote } from "../verify/find-quote.ts";
import { sentenceOf, sentencesAround, surroundingsOf } from "../verify/sentence.ts";
import { isAssent } from "../verify/stems.ts";

/** An agent's turn ends with what it proposes or asks. */
const ANSWERED_CHARACTERS = 600;

export interface Cited {
  evidence: Citation[];
  /** The whole sentence of which the quote may be a part. */
  sentence: string;
  /** The end of the agent's turn before it, and the sentences beside it. */
  around?: string;
}

/**
 * Finds the last message of a thread in which a person said `quote`. An assent or a bare word is cited with the turn that it answers.
 * Words that no person said are cited where they do stand, or else in the last message, for the verifier to refuse.
 */
export async function citeQuote({ threads }: ProjectReader, threadId: string, given: string): Promise<Cited> {
  const { thread, messages } = await threadReader(threads).read(threadId);
  const quote = messages.map(({ content }) => withGapsFilled(given, content)).findLast(Boolean) ?? given;
  const holding = messages.filter(({ content }) => findQuote(quote, content));
  const said = holding.findLast((message) => originOf(thread, message) === "human");
  const source = said ?? holding.at(-1) ?? messages.findLast(({ kind }) => kind === "message");
  if (!source) return { evidence: [], sentence: quote };
  const span = findQuote(quote, source.content);
  const sentence = (span && sentenceOf(quote, surroundingsOf(span, source.content))) ?? quote;
  const cited = { thread_id: thread.id, sequence: source.sequence, quote };
  const answered = messages.findLast(
    ({ role, kind, sequence }) => role === "assistant" && kind === "message" && sequence < source.sequence,
  );
  const turn = answered?.content.trim() ?? "";
  const proposed =
    turn.length > ANSWERED_CHARACTERS ? turn.slice(-ANSWERED_CHARACTERS).replace(/^\S{0,40}\s*/u, "") : turn;
  const beside = sentencesAround(source.content.slice(span?.start, span?.end), source.content);
  const isReply = said && answered && (isAssent(quote) || quote.trim().length < MIN_QUOTE_LENGTH);
  // A turn such as "Done." proposes nothing, and is too short to be cited.
  const isCited = isReply && proposed.length >= MIN_QUOTE_LENGTH;
  const before = isCited ? [{ ...cited, sequence: answered.sequence, quote: proposed }] : [];
  return { evidence: [...before, cited], sentence, around: [proposed, ...beside].join("\n") };
}

/** A quote that skips words with an ellipsis stands for all that the text has from its first word to its last. */
function withGapsFilled(quote: string, text: string): string | undefined {
  const parts = quote.split(/\[?(?:\.{3}|…)\]?/).filter((part) => part.trim() !== "");
  if (parts.length < 2) return undefined;
  let [start, end] = [-1, 0];
  for (const part of parts) {
    const span = findQuote(part, text.slice(end));
    if (!span) return undefined;
    [start, end] = [start < 0 ? span.start : start, end + span.end];
  }
  return text.slice(start, end);
}
