import { pattern } from "../core/cues/list.ts";
import { latest } from "../core/text.ts";
import { lastDayOf } from "../verify/conditions.ts";

const SOON =
  "(?:today|tonight|tomorrow|(?:this|next) (?:week(?:end)?|month|quarter|year|sprint|\\w+day|morning|afternoon|evening)|by \\w+day)";
/** A time that says when the statement itself holds. In a reason, or as the thing spoken of, it is only a word. */
const LIMITS = pattern`\b(?:until|till) |^(?:for |from |starting |as of )?${SOON}\b(?![('’])
  |^(?!(?:I|we|it|they) (?:\w+ed|was|were|had)\b)(?:(?! because | since )[^,;:])*(?<! (?:to|of|from|as|is|than|since|starts|begins)) ${SOON}(?:[,;:]| because |\W*$)`;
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
  if (!LIMITS.test(masked) || EVERY_TIME.test(masked) || content.trim().includes("\n")) return { text: content };
  const dated = (await import("../core/dates.ts")).fixDates(masked, now.toISOString(), zone);
  const quoted = content.match(QUOTED) ?? [];
  const text = dated.text.replaceAll(MASK, () => quoted.shift() ?? "");
  // Entries expire by the UTC date, which may be past the speaker's own.
  const lastDay = dated.lastDay ? latest([dated.lastDay, now.toISOString().slice(0, 10)]) : undefined;
  return { text, lastDay: lastDay ?? lastDayOf(masked, now) };
}
