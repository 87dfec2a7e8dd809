import { gistOf } from "../../../core/likeness.ts";
import type { Citation } from "../../../core/proposal.ts";
import type { DatedCitation } from "../../../core/signal.ts";
import type { SnapshotMessage } from "../../../core/snapshot.ts";
import { type Meaning, meaningOf } from "../meaning/meaning.ts";
import { ownWords } from "../text/glosses.ts";
import { detach } from "../text/literals.ts";
import type { Turn } from "./passages.ts";
import type { Reading, Statement } from "./statement.ts";

/** One occasion on which a statement was made. */
export class Mention {
  readonly statement: Statement;
  readonly citation: DatedCitation;
  /** Whether it comes from an agent's notes, and not from a person. */
  readonly noted: boolean;
  readonly terms: ReadonlySet<string>;
  #meaning: Meaning | undefined;

  constructor(statement: Statement, citation: DatedCitation, noted: boolean) {
    this.statement = statement;
    this.citation = citation;
    this.noted = noted;
    this.terms = gistOf(ownWords(statement.content)).terms;
  }

  /** Worked out when first wanted, which for most candidates is never. */
  get meaning(): Meaning {
    if (!this.#meaning) {
      this.#meaning = meaningOf(this.statement.kind, this.statement.content);
      // What a note says that the person wants is the agent's belief, and is filed as one.
      if (this.noted && /^(?:preferences|instructions)$/.test(this.#meaning.folder)) this.#meaning.folder = "facts";
    }
    return this.#meaning;
  }
}

export function mentionsIn({ message, noted }: Pick<Turn, "message" | "noted">, readings: Reading[]): Mention[] {
  return readings.flatMap(({ quote, result }) =>
    typeof result === "string" || !isQuotable(quote) ? [] : [new Mention(result, cite(message, quote), noted)],
  );
}

export function cite(message: SnapshotMessage, quote: string): DatedCitation {
  return {
    thread_id: message.thread_id,
    sequence: message.sequence,
    quote: detach(quote),
    said_at: detach(message.created_at),
  };
}

export function undated({ thread_id, sequence, quote }: Citation): Citation {
  return { thread_id, sequence, quote };
}

export function isSameMessage(a: Citation, b: Citation): boolean {
  return a.thread_id === b.thread_id && a.sequence === b.sequence;
}

export function byTime(a: DatedCitation, b: DatedCitation): number {
  if (a.said_at !== b.said_at) return a.said_at < b.said_at ? -1 : 1;
  return a.thread_id === b.thread_id ? a.sequence - b.sequence : a.thread_id < b.thread_id ? -1 : 1;
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / 86_400_000;
}

export function countThreads(citations: Citation[]): number {
  return new Set(citations.map(({ thread_id }) => thread_id)).size;
}

export function isQuotable(quote: string): boolean {
  return (
    quote.length >= (/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u.test(quote) ? 4 : 8)
  );
}
