import { DateTime } from "luxon";

type Unit = "day" | "week" | "month" | "year";

const UNITS: Unit[] = ["day", "week", "month", "year"];
const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
const MONTHS = "january february march april may june july august september october november december".split(" ");

const AMOUNT = `(\\d{1,3}|an?|${NUMBERS.join("|")})`;
const UNIT = `(${UNITS.join("|")})s?`;
const DAY = "(\\d\\d?)(?:st|nd|rd|th)?";
const AGO = new RegExp(`\\b${AMOUNT} ${UNIT} ago\\b`);
const RECENT = new RegExp(`\\b(last|past|this) (?:${AMOUNT} )?${UNIT}\\b`);
const WEEKDAY = new RegExp(`\\b(?:last|on) (${WEEKDAYS.join("|")})\\b`);
const MONTH = new RegExp(
  `\\b(?:(in|during|last) |${DAY} (?:of )?)?(${MONTHS.join("|")})\\b(?: ${DAY}\\b)?(?:,? (\\d{4})\\b)?`,
  "g",
);

/** Most questions name no time, and this spares them luxon's slow first use. */
const ANY_TIME = new RegExp(`\\d{4}|morning|night|${[...UNITS, ...MONTHS].join("|")}`);

const TIME_WORD = new RegExp(
  `^(?:\\d{4}|${DAY}|${UNIT}|today|yesterday|morning|night|last|past|${[...NUMBERS, ...WEEKDAYS, ...MONTHS].join("|")})$`,
);

/** Both ends are inclusive ISO times. */
export interface Period {
  from: string;
  to: string;
}

/** The stretch of time that an English question names, if any: "yesterday", "3 weeks ago", "in March", "2026-03-01". */
export function parsePeriod(question: string, now: Date): Period | null {
  const text = question.toLowerCase();
  if (!ANY_TIME.test(text)) return null;
  const today = DateTime.fromMillis(now.getTime(), { zone: "utc", locale: "en-US" });
  const [from, to] = parseDate(text, today) ?? parseRelative(text, today) ?? [];
  if (!from?.isValid || !to?.isValid) return null;
  // The asker's day may start or end half a day from UTC's.
  const [start, end] = [from.startOf("day").minus({ hours: 12 }), to.endOf("day").plus({ hours: 12 })];
  return { from: start.toJSDate().toISOString(), to: end.toJSDate().toISOString() };
}

/** Whether the word could be part of what `parsePeriod` reads. */
export function namesTime(word: string): boolean {
  return TIME_WORD.test(word);
}

function parseDate(text: string, today: DateTime): [DateTime, DateTime] | null {
  const [iso] = /\b\d{4}-\d\d-\d\d\b/.exec(text) ?? [];
  if (iso) return whole(DateTime.fromISO(iso, { zone: "utc" }), "day");
  for (const [, preposition, dayBefore, name = "", dayAfter, year] of text.matchAll(MONTH)) {
    const day = dayBefore ?? dayAfter;
    // Alone, "may" and "march" are verbs.
    if (!preposition && !day && !year) continue;
    const date = DateTime.utc(Number(year ?? today.year), MONTHS.indexOf(name) + 1, Number(day ?? 1));
    return whole(!year && date > today ? date.minus({ years: 1 }) : date, day ? "day" : "month");
  }
  const [, year] = /\b(?:in|during) ((?:19|20)\d\d)\b/.exec(text) ?? [];
  return year ? whole(DateTime.utc(Number(year)), "year") : null;
}

function parseRelative(text: string, today: DateTime): [DateTime, DateTime] | null {
  if (/\b(?:today|this morning)\b/.test(text)) return whole(today, "day");
  if (/\b(?:yesterday|last night)\b/.test(text)) return whole(today.minus({ days: 1 }), "day");
  const [, weekday] = WEEKDAY.exec(text) ?? [];
  if (weekday) return whole(today.minus({ days: (today.weekday - WEEKDAYS.indexOf(weekday) + 6) % 7 || 7 }), "day");
  const ago = AGO.exec(text);
  if (ago) {
    const [amount, unit] = [amountOf(ago[1]), unitOf(ago[2])];
    return [today.minus({ [unit]: amount + 0.5 }), today.minus({ [unit]: amount - 0.5 })];
  }
  const recent = RECENT.exec(text);
  if (!recent) return null;
  const unit = unitOf(recent[3]);
  return [today.minus({ [unit]: recent[1] === "this" ? 0 : amountOf(recent[2]) }).startOf(unit), today];
}

function whole(date: DateTime, unit: Unit): [DateTime, DateTime] {
  return [date.startOf(unit), date.endOf(unit)];
}

function amountOf(word: string = "a"): number {
  return word.startsWith("a") ? 1 : Math.max(NUMBERS.indexOf(word), Number(word) || 0);
}

function unitOf(word: string | undefined): Unit {
  return UNITS.find((unit) => unit === word) ?? "day";
}
