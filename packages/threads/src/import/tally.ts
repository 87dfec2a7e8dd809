import { type Json, stringOf } from "@botholomew/base";
import type { Message } from "../thread.ts";
import { blocksOf } from "./input/json.ts";
import { holdsSpeech } from "./input/speech.ts";
import type { ImportedThread, ImportProblem, ImportReport, SkipReason } from "./report.ts";

const MAX_PROBLEMS = 100;

/** Counts what an import adds and leaves out, and knows the place being read, so that a reader need not. */
export class Tally {
  readonly skipped: ImportReport["skipped"] = {};
  readonly #added: Pick<ImportReport, "messages_added" | "user_messages_added" | "since"> = {
    messages_added: 0,
    user_messages_added: 0,
    since: null,
  };
  readonly #threads = new Map<string, ImportedThread>();
  withdrawn = 0;
  readonly #problems = new Map<string, ImportProblem>();
  file = "";
  line: number | null = null;
  /** Every record met so far, understood or not. */
  records = 0;

  get understood(): number {
    return this.records - (this.skipped.unknown ?? 0);
  }

  get problems(): ImportProblem[] {
    return [...this.#problems.values()];
  }

  report(): Omit<ImportReport, "source" | "places" | "first_import"> {
    const { withdrawn, skipped, problems } = this;
    const revised = withdrawn > 0 && { messages_withdrawn: withdrawn };
    return { threads: [...this.#threads.values()], ...this.#added, ...revised, skipped, problems };
  }

  add(thread: Omit<ImportedThread, "last_sequence">, entries: Pick<Message, "role" | "created_at">[]): void {
    const [added, threads] = [this.#added, this.#threads];
    const last_sequence = thread.first_sequence + entries.length - 1;
    threads.set(thread.id, { ...(threads.get(thread.id) ?? thread), last_sequence });
    for (const { role, created_at } of entries) {
      added.messages_added++;
      if (role === "user") added.user_messages_added++;
      if (added.since === null || created_at < added.since) added.since = created_at;
    }
  }

  skip(reason: SkipReason, amount: number = 1): void {
    if (amount > 0) this.skipped[reason] = (this.skipped[reason] ?? 0) + amount;
  }

  /** `message` must not quote the record, which may hold a secret. */
  unknown(message: string): void {
    this.skip("unknown");
    this.problem(message);
  }

  /** A record of a kind that the reader does not know. Tools keep adding bookkeeping, which is no loss. */
  unfamiliar(record: Json, type: unknown = record.type): void {
    if (holdsSpeech(record)) this.unknown(describe("record", type));
    else this.records--;
  }

  /** Likewise a part of a message, the rest of which is understood. */
  unfamiliarPart(part: Json): void {
    if (stringOf(part.text).trim() || holdsSpeech(part)) this.problem(describe("part", part.type));
  }

  /** Reports a prompt whose words are not where they have been, which would otherwise pass for an empty one. */
  checkPrompt(content: unknown): void {
    if (content === undefined) this.problem("a message has no content");
    for (const part of blocksOf(content)) {
      if (typeof part.text === "string" || part.functionResponse) continue;
      if (stringOf(part.type).endsWith("text")) this.problem("a part of a message has no text");
      else this.unfamiliarPart(part);
    }
  }

  problem(message: string): void {
    const earlier = this.#problems.get(message);
    if (earlier) earlier.count++;
    else if (this.#problems.size < MAX_PROBLEMS) {
      this.#problems.set(message, { file: this.file, line: this.line, message, count: 1 });
    }
  }
}

function describe(what: string, type: unknown): string {
  const isName = typeof type === "string" && /^[A-Za-z_.-]{1,40}$/.test(type);
  return isName ? `unknown kind of ${what} "${type}"` : `a ${what} does not say what kind it is`;
}
