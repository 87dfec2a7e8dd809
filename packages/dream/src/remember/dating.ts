import { latest } from "../core/text.ts";
import { lastDayOf } from "../verify/conditions.ts";

/** Without one of these, a date is a name or a matter of record, as in "use API version 2031-03-01". */
const RELATIVE =
  /\b(?:until|till|today|tonight|tomorrow|yesterday|(?:this|next) (?:week(?:end)?|month|quarter|year|sprint|\w+day|morning|afternoon|evening)|(?:by|on) \w+day)\b/i;
/** In a rule for every time, "today" is whichever day it is followed on. */
const EVERY_TIME = /\b(?:always|every|each|when(?:ever)?)\b(?!.*\b(?:until|till)\b)/is;
const QUOTED = /`[^`]*`|"[^"]*"|“[^”]*”/g;
const MASK = "\ue000";

/** A statement with dates for words such as "today", as a dream would store it, and the last day on which it holds. */
export async function dateStatement(
  content: string,
  now: Date,
  zone: string,
): Promise<{ text: string; lastDay?: string }> {
  const masked = content.replace(QUOTED, MASK);
  const isDated = RELATIVE.test(masked) && !EVERY_TIME.test(masked) && !content.trim().includes("\n");
  const dated = isDated ? (await import("../core/dates.ts")).fixDates(masked, now.toISOString(), zone) : undefined;
  const quoted = content.match(QUOTED) ?? [];
  const text = dated?.text.replaceAll(MASK, () => quoted.shift() ?? "") ?? content;
  // Entries expire by the UTC date, which may be past the speaker's own.
  const lastDay = dated?.lastDay ? latest([dated.lastDay, now.toISOString().slice(0, 10)]) : undefined;
  return { text, lastDay: lastDay ?? (EVERY_TIME.test(masked) ? undefined : lastDayOf(masked, now)) };
}
