import type { Entry } from "@botholomew/knowledge";
import type { DatedCitation, FailureSignal } from "../core/signal.ts";
import { goesRoundGuard } from "./goes-round.ts";

/** How many conversations it takes to learn a lesson or a procedure, and to show that a trouble is over. */
export const LESSON_CONVERSATIONS = 3;

/** Marks a lesson that code worded. Code rewords no other that agents are given. */
export const COUNTED = "The same failure came up in three conversations or more.";

/** What one repeated trouble teaches. */
export interface Lesson {
  signal: FailureSignal;
  /** The same lesson with a way round a guard. */
  risky: { content: string; evidence: DatedCitation[] } | null;
  /** The paths of lessons that this one covers too. */
  replaces: string[];
  /** If the trouble is over, the calls that show it. */
  cleared: DatedCitation[];
  /** Where it came up, and the words of the calls that stand for it. */
  threads: string[];
  names: string[];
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
