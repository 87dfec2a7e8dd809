import type { Entry } from "@botholomew/knowledge";
import type { FailureForm } from "../core/counts.ts";
import type { DatedCitation, FailureSignal } from "../core/signal.ts";
import type { Quotes } from "./failures/form.ts";
import { goesRoundGuard } from "./goes-round.ts";

/** How many conversations it takes to learn a lesson or a procedure, and to show that a failure is over. */
export const LESSON_CONVERSATIONS = 3;

/** Marks a lesson that code worded. Code rewords no other that agents are given. */
export const COUNTED = "The same call failed the same way in three conversations or more.";

/** What one repeated failure teaches. */
export interface Lesson {
  logical_path: string;
  /** Null if the failure is over, or another lesson covers it. */
  signal: FailureSignal | null;
  /** The lesson with what code may not say by itself, which waits for a person. */
  advice: string | null;
  form: FailureForm | undefined;
  /** The call that used to fail keeps succeeding. */
  isOver: boolean;
  /** The newest calls that bear on it. */
  latest: DatedCitation[];
}

/** The calls and errors that an entry quotes, as `showsFailure` takes them. */
export function quotesOf({ content, evidence }: Pick<Entry, "content" | "evidence">): Quotes {
  const from = (origin: string): string[] => evidence.flatMap((item) => (item.origin === origin ? item.quote : []));
  return { calls: [content, ...from("agent")], errors: from("tool") };
}

/** Whether an entry is a lesson that agents may be given although no person said it. */
export function restsOnFailures({ kind, content, evidence }: Pick<Entry, "kind" | "content" | "evidence">): boolean {
  if (kind !== "lesson" || goesRoundGuard(content)) return false;
  // Evidence spans versions, and a new wording may not lean on what an older one cited.
  const own = evidence.filter(({ version }) => version === evidence.at(-1)?.version);
  const threadsOf = (origin: string): string[] => own.flatMap((item) => (item.origin === origin ? item.thread_id : []));
  const answered = new Set(threadsOf("tool"));
  return new Set(threadsOf("agent").filter((id) => answered.has(id))).size >= LESSON_CONVERSATIONS;
}
