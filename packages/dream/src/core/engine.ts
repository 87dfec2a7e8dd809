import type { Embedder } from "@botholomew/base";
import type { Entry, KnowledgeReader } from "@botholomew/knowledge";
import type { ThreadStore } from "@botholomew/threads";
import type { Citation, Proposal } from "./proposal.ts";
import type { Rejection } from "./rejection.ts";
import type { Snapshot, SnapshotMessage } from "./snapshot.ts";
import type { Suggestion } from "./suggestions.ts";

/** An engine only proposes. It is given nothing that can write. */
export interface Engine {
  readonly name: string;
  /** The model behind it, if it has one. */
  readonly model?: string;
  /**
   * How much one snapshot may hold, in whatever unit `weigh` returns. By default, four million characters. With
   * `skipsOutput`, the result of a call that succeeded comes with no content, which saves searching it for secrets. It
   * still weighs as many as it had characters.
   */
  readonly batch?: { limit: number; weigh(message: SnapshotMessage): number; skipsOutput?: boolean };
  /** Throws if the engine could not run, say for want of a key. The dream then fails, even with nothing to review. */
  ready?(): Promise<void> | void;
  /**
   * Called once for each batch. If it throws, earlier batches are kept and the rest is left for the next dream. A `DreamError` with
   * the code `limit_reached` then makes the dream `partial`; anything else, or no finished batch, makes it `failed`.
   */
  propose(snapshot: Snapshot, context: EngineContext): Promise<Proposal> | Proposal;
}

/** The threads as an engine or a connected agent may see them: with secrets removed. */
export type ThreadReader = Pick<ThreadStore, "list" | "resolve" | "read" | "search" | "rank">;

export interface EngineContext {
  readonly signal: AbortSignal;
  /** The store as it will be once earlier batches are applied. */
  readonly knowledge: KnowledgeReader;
  /** The entries of the user's own memory that hold in this project. */
  readonly userEntries?: readonly Entry[];
  /** The path of each write that earlier batches made to `knowledge`, in order. */
  readonly written: readonly string[];
  /** Every thread but dreams' own. Any message in it may be cited. */
  readonly threads: ThreadReader;
  /** The project's, if it has one. */
  readonly embedder?: Embedder;
  /** The text of MEMORY.md outside the published block, or "". */
  readonly memory: string;
  /** What people wrote in the project's CLAUDE.md and AGENTS.md. */
  readonly instructions: readonly { file: string; text: string }[];
  /** What this engine left waiting, in an earlier batch or dream. */
  readonly waiting: readonly Candidate[];
  /** What waits for a person, best first, earlier batches included. Proposing one as a fact settles it. */
  readonly suggestions: readonly Suggestion[];
  /** How many prompt edits this dream has accepted from the engine so far. */
  readonly promptEdits: number;
  /** What this dream has spent so far, over all batches. */
  readonly usage: Readonly<Usage>;
  /** Replaces what is waiting. It is saved with the plan, so a dry run saves none. */
  wait(candidates: Candidate[]): void;
  /** What the verifier would refuse in this proposal. Changes nothing. */
  check(proposal: Proposal): Promise<Rejection[]>;
  /** A scratch copy of the project in which to try items one by one. */
  draft(): ProposalDraft;
  /** Adds to `usage`. Call it as soon as a request is paid for. */
  spend(usage: Usage): void;
  /** Tells whoever is watching what the engine is doing. */
  progress(message: string): void;
  /** Adds a line to the report's warnings. */
  warn(message: string): void;
}

/** Nothing in it is kept: the engine still returns its whole proposal. */
export interface ProposalDraft {
  /** The store as the items accepted so far would leave it. */
  readonly knowledge: KnowledgeReader;
  /** Verifies the items after those before them, and returns the refusals. */
  add(proposal: Proposal): Promise<Rejection[]>;
}

/** A statement that may become a fact if it comes up again. It is dropped when what it cites is forgotten. */
export interface Candidate {
  content: string;
  evidence: (Citation & { said_at: string })[];
  /** The engine's own JSON. */
  data?: unknown;
}

export interface Tokens {
  /** Not counting cached input. */
  input_tokens: number;
  output_tokens: number;
  cache_read_tokens: number;
  cache_write_tokens: number;
}

export interface Usage extends Tokens {
  model: string | null;
  requests: number;
  /** Null when the model has no known price. */
  cost_usd: number | null;
}

export const NO_TOKENS: Tokens = { input_tokens: 0, output_tokens: 0, cache_read_tokens: 0, cache_write_tokens: 0 };
export const NO_USAGE: Usage = { model: null, requests: 0, ...NO_TOKENS, cost_usd: 0 };

export function countTokens(tokens: Tokens): number {
  return tokens.input_tokens + tokens.output_tokens + tokens.cache_read_tokens + tokens.cache_write_tokens;
}
