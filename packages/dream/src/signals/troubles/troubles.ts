import type { Example, TroubleCount } from "../../core/counts.ts";
import { type Conversation, countSeen, lastSeen, noneSeen, withoutSeen } from "../../core/seen.ts";
import type { DatedCitation } from "../../core/signal.ts";
import { latest } from "../../core/text.ts";
import { type Attempt, citeCall } from "../calls.ts";
import { CountTable, withExample } from "../count-table.ts";
import { LESSON_CONVERSATIONS } from "../lesson.ts";
import { diagnose } from "./diagnose.ts";
import { mishapsIn, showsSign } from "./mishaps.ts";

export const isRepeated = ({ seen }: TroubleCount): boolean => countSeen(seen) >= LESSON_CONVERSATIONS;

/** What has gone wrong, one count for each trouble. */
export class Troubles {
  readonly table: CountTable<TroubleCount>;
  /** The keys under which earlier dreams counted each thread. */
  readonly #counted = new Map<string, string[]>();
  readonly #isForgotten: (key: string) => boolean;
  readonly #mistaken = new Map<string, DatedCitation>();
  #repeated: TroubleCount[];

  constructor(counts: TroubleCount[], isForgotten: (key: string) => boolean) {
    const score = ({ seen }: TroubleCount): number => Math.min(5, countSeen(seen));
    this.table = new CountTable(counts, { counts: 400, examples: 6, score });
    this.#isForgotten = isForgotten;
    this.#repeated = counts.filter(isRepeated);
    for (const { key, seen } of counts) {
      for (const [id] of seen.recent) this.#counted.set(id, [...(this.#counted.get(id) ?? []), key]);
    }
  }

  /** Returns the keys that the conversation bears on. */
  count(attempts: Attempt[], conversation: Conversation): string[] {
    const [id] = conversation;
    const mishaps = mishapsIn(attempts, conversation);
    // The rest of a conversation can show that a failure was another trouble than it seemed.
    const mistaken = this.table.list(this.#counted.get(id) ?? []).filter(({ key }) => !mishaps.has(key));
    const last = attempts.at(-1);
    for (const count of mistaken) {
      if (last && isRepeated(count)) this.#mistaken.set(count.key, citeCall(last, ""));
      count.seen = withoutSeen(count.seen, id);
      count.examples = count.examples.filter((example) => example.conversation[0] !== id);
      if (count.examples.length === 0) this.table.counts.delete(count.key);
    }
    for (const [key, mishap] of mishaps) {
      if (this.#isForgotten(key)) continue;
      const count = this.table.counts.get(key) ?? { key, seen: noneSeen(), examples: [], cleared: [] };
      this.table.add(count, mishap);
      count.cleared = count.cleared.filter((example) => comesAfter(example, count));
    }
    this.table.trim();
    if (mishaps.size + mistaken.length > 0) this.#repeated = [...this.table.counts.values()].filter(isRepeated);
    const cleared = this.#repeated.filter((count) => noteSuccess(count, attempts, conversation));
    return [...mishaps.keys(), ...[...mistaken, ...cleared].map(({ key }) => key)];
  }

  /** Each with the last call of the conversation that it lost. */
  mistaken(): [key: string, shownBy: DatedCitation][] {
    return [...this.#mistaken].filter(([key]) => !this.table.list([key]).some(isRepeated));
  }
}

/** A call that also succeeded in most of the conversations where it failed shows nothing by succeeding again. */
function noteSuccess(count: TroubleCount, attempts: Attempt[], conversation: Conversation): boolean {
  const signs = count.examples.flatMap(({ sign }) => sign ?? []);
  const sign = 2 * signs.length > count.examples.length ? signs.at(-1) : undefined;
  const success = attempts.findLast(
    (attempt) =>
      sign &&
      !attempt.failed &&
      showsSign(attempt, sign) &&
      diagnose(attempt, attempt.result.content)?.kind !== count.examples[0]?.kind,
  );
  const example = success && { conversation, citation: citeCall(success, sign?.split("\n")[0] ?? "") };
  if (!example || !comesAfter(example, count)) return false;
  count.cleared = withExample(count.cleared, example, LESSON_CONVERSATIONS);
  return true;
}

function comesAfter({ conversation, citation }: Example, { seen, examples }: TroubleCount): boolean {
  return conversation[1] > lastSeen(seen) && citation.said_at > latest(examples.map(({ error }) => error.said_at));
}
