import type { Entry } from "@botholomew/knowledge";

export const NEWER_WINS = "Where two disagree, the newer wins, and a project's wins over the user's.";

const DATE = String.raw` \(\d{4}-\d\d-\d\d(?: \d\d:\d\d(?::\d\d)? UTC)?\)`;
const [AT_END, LAST] = [new RegExp(`${DATE}$`), new RegExp(`${DATE}(?!.*${DATE})`)];

/**
 * Returns what ends the line of one of the entries: the day on which it was last said, with the time if another of them
 * was said that day, and the seconds if in that minute. `today` counts as a tie, since more may yet be said on it.
 */
export function datesFor(entries: Pick<Entry, "as_of">[], today?: string): (entry: Pick<Entry, "as_of">) => string {
  const counts = new Map<string, number>(today ? [[today.slice(0, 10), 1]] : []);
  for (const time of new Set(entries.map(({ as_of }) => as_of)))
    for (const start of [time.slice(0, 10), time.slice(0, 16)]) counts.set(start, (counts.get(start) ?? 0) + 1);
  return ({ as_of }) => {
    // A team's file gives only the day.
    const length = as_of.endsWith("T00:00:00.000Z")
      ? 10
      : ([10, 16].find((end) => (counts.get(as_of.slice(0, end)) ?? 0) <= 1) ?? 19);
    return ` (${as_of.slice(0, length).replace("T", " ")}${length > 10 ? " UTC" : ""})`;
  };
}

/** In a line that a person has edited, their own words may follow the date. */
export function withoutDate(line: string, { isEdited = false }: { isEdited?: boolean } = {}): string {
  return line.replace(isEdited ? LAST : AT_END, "");
}
