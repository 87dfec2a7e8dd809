import { casual } from "chrono-node/en";
import { DateTime } from "luxon";
import { MONTHS, NUMBERS, WEEKDAYS } from "./cues/grammar.ts";
import { RELATIVE_DAYS, RELATIVE_DAYS_UNSPACED } from "./cues/languages.ts";
import { pattern } from "./cues/list.ts";

export interface DatedText {
  text: string;
  /** The last day, as YYYY-MM-DD, of the latest time still to come that the text names. */
  lastDay: string | null;
}

const AMOUNT = String.raw`(?:\d+|an?|${NUMBERS}) (?:day|week|month|year)s?`;
const DAY_OF_MONTH = String.raw`(?:${MONTHS} \d\d?(?:st|nd|rd|th)?|(?:the )?\d\d?(?:st|nd|rd|th)? (?:of )?${MONTHS})(?:,? \d{4})?`;
const TIME = new RegExp(
  pattern`
    (?:\b(on|by|until|till|before|after|since|from|for|of|in|starting|beginning|effective|as of|within|to) )?(?<![\w/.@_-])
    ((?:the )?day after tomorrow|today|tonight|tomorrow|yesterday|\d{4}-\d\d-\d\d|${DAY_OF_MONTH}
    |the end of (?:the|this|next) (?:week|month|quarter|year)|(?<=\bwithin )(?:the next )?${AMOUNT}
    |(?<!the )(?:next|last|this) (?:${WEEKDAYS}|${MONTHS}|weekend|week|month|quarter|year)|(?<=\bin )${AMOUNT}|(?:about |around )?${AMOUNT} ago
    |(?<=\b(?:by|until|till|due|on) )${WEEKDAYS}|(?<=\b(?:by|until|till) )${MONTHS}(?: \d{4})?)\b(?!'s|[/_-]|\.\w)`
    .source,
  "gi",
);
const RECURRING =
  /\b(?:birthday|anniversary|born|(?:fiscal|financial|tax|school|academic) year|every|each|always|never|usually|weekly|yearly|annual\w*)\b/i;
const ONE_OCCASION = pattern`\b(?:holiday|vacation|travel|appointment|flight|interview|exam|wedding|deadline|due
  |trip|party|launch|leav|fly|away|off)`;
/** Elsewhere "within two days" is a length of time, as in "reply within two days". */
const AIMS = /\bgoal\b/i;
const RELATIVE_MONTH = pattern`^(?:next|last|this) (${MONTHS})$`;
const A_MONTH = pattern`\bmonths?\b|^(?:next |last |this )?${MONTHS}(?: \d{4})?$`;
const NAMED_DAY = pattern`^(?:${WEEKDAYS}|${DAY_OF_MONTH})$`;
const BARE_WEEKDAY = pattern`^${WEEKDAYS}$`;
const PAST = /\b(?:was|were|had|did|\w{3,}ed(?! (?:for|to)\b))\b/i;

/** Times that depend on the day of speaking, and that cannot be turned into a date. */
const UNFIXED = [
  pattern`\b(?:soon|recently|the other day|later today|this (?:morning|afternoon|evening)|last night|tomorrow|yesterday
    |in a (?:few|couple(?: of)?) \w+s|\w+s ago|(?:next|last|this) (?:sprint|term|semester|season|spring|summer|autumn|fall|winter))\b`,
  pattern`(?<![\p{L}\p{M}])${RELATIVE_DAYS}(?![\p{L}\p{M}])|${RELATIVE_DAYS_UNSPACED}`,
];

/**
 * Replaces times such as "next Friday" with dates, counting from when and where the text was said. If a relative time
 * is left, the text says on which day it was said.
 */
export function fixDates(text: string, saidAt: string, zone: string): DatedText {
  const isRelative = (words: string): boolean => UNFIXED.some((each) => each.test(words));
  if (!namesTime(text) && !isRelative(text)) return { text, lastDay: null };
  const said = DateTime.fromISO(saidAt, { zone, locale: "en" });
  let lastDay: string | null = null;
  const fixed = text.replace(TIME, (whole: string, preposition: string | undefined, time: string) => {
    const isEnd = /^(?:until|till)$/i.test(preposition ?? "");
    if (NAMED_DAY.test(time) && RECURRING.test(text) && (!isEnd || /\b(?:every|each|from)\b/i.test(text))) return whole;
    // "Standup is on Monday" may mean every Monday.
    if (BARE_WEEKDAY.test(time) && !isEnd && !ONE_OCCASION.test(text)) return whole;
    if (preposition === "within" && !AIMS.test(text)) return whole;
    const isSpan =
      /^(?:with)?in$/.test(preposition ?? "") && /^(?:the next )?\S+ (?:day|week|month|year)s?$/.test(time);
    const plain = time.replace(/^the end of (?:the|this)/i, "this").replace(/^the (?:end of|next) /i, "");
    const date = parse(isSpan ? `in ${plain}` : plain, said, !PAST.test(text));
    if (!date) return whole;
    const unit = unitOf(time);
    const end = date.endOf(unit).toFormat("yyyy-MM-dd");
    const isStart = /^(?:since|from|after|starting|beginning|effective|as of)$/i.test(preposition ?? "");
    if (!isStart && !PAST.test(text) && date.endOf(unit) >= said && end > (lastDay ?? "")) lastDay = end;
    const usual = preposition === "within" ? "by" : unit === "day" ? "on" : "in";
    const ending = /^the end of/i.test(time) ? "the end of " : "";
    return `${preposition && !isSpan ? preposition : usual} ${ending}${format(date, unit)}`;
  });
  return { text: isRelative(fixed) ? `${fixed} (said on ${said.toISODate()})` : fixed, lastDay };
}

export function namesTime(text: string): boolean {
  return text.search(TIME) !== -1;
}

type Unit = "day" | "week" | "month" | "quarter" | "year";

function parse(time: string, said: DateTime, ahead: boolean): DateTime | null {
  const [, which, unit] = /^(this|next|last) (week|month|quarter|year)$/.exec(time.toLowerCase()) ?? [];
  if (unit) return said.plus({ [unit]: which === "this" ? 0 : which === "next" ? 1 : -1 });
  const forwardDate = ahead && !/last|ago|yesterday/i.test(time);
  const plain = time.replace(RELATIVE_MONTH, "$1");
  const start = casual.parse(plain, { instant: said.toJSDate(), timezone: said.offset }, { forwardDate })[0]?.start;
  if (!start) return null;
  const [year, month, day] = [start.get("year"), start.get("month"), start.get("day")];
  if (!year || !month || !day) return null;
  const date = said.set({ year, month, day });
  return /^last /i.test(time) && date > said ? date.minus({ years: 1 }) : date;
}

function unitOf(time: string): Unit {
  if (/quarter$/i.test(time)) return "quarter";
  if (/\byears?\b/i.test(time)) return "year";
  if (A_MONTH.test(time)) return "month";
  return / week$/i.test(time) ? "week" : "day";
}

function format(date: DateTime, unit: Unit): string {
  if (unit === "week") return `the week of ${date.startOf("week").toFormat("yyyy-MM-dd")}`;
  return date.toFormat({ day: "yyyy-MM-dd", month: "MMMM yyyy", quarter: "'Q'q yyyy", year: "yyyy" }[unit]);
}
