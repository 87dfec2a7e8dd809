import { DateTime } from "luxon";
import { ThreadError } from "./errors.ts";

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const AGE = /^(\d+)([mhdw])$/;
const DATE = /^\d{4}-\d\d-\d\d$/;
const DATE_AND_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/;
/** A valid time as we write it. Any other spelling, and a day that its month may lack, takes the slower way. */
const STANDARD_TIME =
  /^\d{4}-(?!02-29|02-3|(?:0[469]|11)-31)(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/;

/**
 * Reads an ISO date or date-time, in UTC unless it has an offset, or an age such as `90m`, `24h`, `7d` or `2w`.
 * With `endOfDay`, a bare date means that day's last millisecond.
 */
export function parseTime(text: string, options: { now?: Date; endOfDay?: boolean } = {}): Date {
  const trimmed = text.trim();
  const time = parseAge(trimmed, options.now ?? new Date()) ?? parseIso(trimmed, options.endOfDay);
  if (time) return time;
  throw new ThreadError("invalid_time", `${JSON.stringify(text)} is not a time.`, {
    hint: "Give an ISO date or date-time (2026-03-01, 2026-03-01T09:30Z), or an age: 90m, 24h, 7d, 2w.",
  });
}

export function isStandardTime(text: string): boolean {
  return STANDARD_TIME.test(text);
}

export function parseIso(text: string, endOfDay: boolean = false): Date | null {
  if (isStandardTime(text)) return new Date(text);
  const bareDate = DATE.test(text);
  if (!bareDate && !DATE_AND_TIME.test(text)) return null;
  // Naming the locale spares luxon a slow look-up of the system's.
  const time = DateTime.fromISO(text.replace(" ", "T"), { zone: "utc", locale: "en-US" });
  if (!time.isValid) return null;
  return (bareDate && endOfDay ? time.endOf("day") : time).toJSDate();
}

function parseAge(text: string, now: Date): Date | null {
  const [, amount, unit = ""] = AGE.exec(text) ?? [];
  const time = new Date(now.getTime() - Number(amount) * (UNIT_MS[unit] ?? Number.NaN));
  return Number.isNaN(time.getTime()) ? null : time;
}
