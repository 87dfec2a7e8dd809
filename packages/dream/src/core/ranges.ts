/** Inclusive runs of sequences, in order, neither touching nor overlapping. */
export type Ranges = [number, number][];

/** Messages, as ranges by thread id. */
export type MessageSet = [threadId: string, ranges: Ranges][];

export interface Tally {
  threads: number;
  messages: number;
}

export const NO_MESSAGES: Tally = { threads: 0, messages: 0 };

export function includes(ranges: Ranges, sequence: number): boolean {
  return ranges.some(([first, last]) => first <= sequence && sequence <= last);
}

export function union(...all: Ranges[]): Ranges {
  const merged: Ranges = [];
  for (const [first, last] of all.flat().sort((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

export function subtract(ranges: Ranges, taken: Ranges): Ranges {
  return taken.reduce(
    (left, [from, to]) =>
      left
        .flatMap(
          ([first, last]): Ranges => [
            [first, Math.min(last, from - 1)],
            [Math.max(first, to + 1), last],
          ],
        )
        .filter(([first, last]) => first <= last),
    ranges,
  );
}

export function rangesOf(messages: { sequence: number }[]): Ranges {
  // Messages nearly always follow one another, which leaves few runs to sort.
  const runs: Ranges = [];
  for (const { sequence } of messages) {
    const last = runs.at(-1);
    if (last?.[1] === sequence - 1) last[1] = sequence;
    else runs.push([sequence, sequence]);
  }
  return union(runs);
}

export function byThread(...sets: MessageSet[]): Map<string, Ranges> {
  const threads = new Map<string, Ranges>();
  for (const [id, ranges] of sets.flat()) threads.set(id, union(threads.get(id) ?? [], ranges));
  return threads;
}

export function withoutMessages(set: MessageSet, taken: MessageSet): MessageSet {
  const gone = byThread(taken);
  return [...byThread(set)]
    .map(([id, ranges]): MessageSet[number] => [id, subtract(ranges, gone.get(id) ?? [])])
    .filter(([, ranges]) => ranges.length > 0);
}

export function tally(set: MessageSet): Tally {
  const threads = [...byThread(set).values()].filter((ranges) => ranges.length > 0);
  return {
    threads: threads.length,
    messages: threads.flat().reduce((sum, [first, last]) => sum + last - first + 1, 0),
  };
}
