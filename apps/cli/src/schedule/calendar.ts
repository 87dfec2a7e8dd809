import { messageOf } from "@botholomew/base";
import { Cron, CronPattern } from "croner";
import { CliError } from "../errors.ts";

/** The values at which a field matches, or null for all. */
export type Field = number[] | null;

/** Times at which every field matches. Sunday is 0. */
export interface Slot {
  minute: Field;
  hour: Field;
  day: Field;
  month: Field;
  weekday: Field;
}

export interface Calendar {
  /** Five fields that every cron reads alike. */
  expression: string;
  /** The same times. There are two slots when both days and weekdays are named, since cron runs on either. */
  slots: Slot[];
}

const RANGE = "(?:\\d+|[a-z]{3})(?:-(?:\\d+|[a-z]{3})(?:/\\d+)?)?|\\*(?:/\\d+)?";
const FIELD = `(?:${RANGE})(?:,(?:${RANGE}))*`;
const PORTABLE = new RegExp(`^(?:@[a-z]+|${FIELD}(?: ${FIELD}){4})$`, "i");

/** `key` is the setting that holds the text, for the error. */
export function parseCalendar(key: string, text: string): Calendar {
  const written = text.trim().replace(/\s+/g, " ");
  const pattern = parsePattern(key, written);
  const slot: Slot = {
    minute: toField(pattern.minute, 0),
    hour: toField(pattern.hour, 0),
    day: pattern.starDOM ? null : listValues(pattern.day, 1),
    month: toField(pattern.month, 1),
    weekday: pattern.starDOW ? null : listValues(pattern.dayOfWeek, 0),
  };
  const isEither = slot.day !== null && slot.weekday !== null;
  // Crons disagree about nicknames, about 7 for Sunday, and about a stepped `*` beside a weekday.
  const isAmbiguous = isEither || /^@|(7|-sun)\S*$/i.test(written);
  const spelledOut = [slot.minute, slot.hour, slot.day, slot.month, slot.weekday].map(renderField).join(" ");
  const byDay = { ...slot, weekday: null };
  const byWeekday = { ...slot, day: null };
  return { expression: isAmbiguous ? spelledOut : written, slots: isEither ? [byDay, byWeekday] : [slot] };
}

export function renderField(field: Field): string {
  return field?.join(",") ?? "*";
}

/** Whether one of the next hundred runs of `rare` starts in the same minute as a run of `frequent`. */
export function coincide(rare: Calendar, frequent: Calendar): boolean {
  const other = new Cron(frequent.expression);
  return new Cron(rare.expression).nextRuns(100).some((time): boolean => other.match(time));
}

function parsePattern(key: string, written: string): CronPattern {
  try {
    if (!PORTABLE.test(written)) throw new Error("it is not five fields of numbers, names, ranges and steps");
    if (new Cron(written).nextRun() === null) throw new Error("that day never comes");
    return new CronPattern(written);
  } catch (cause) {
    const reason = messageOf(cause).replace(/^CronPattern: |\.$/g, "");
    throw new CliError("invalid_config", `${key} is ${JSON.stringify(written)}: ${reason}.`, {
      hint: 'Give minute, hour, day, month and weekday, such as "0 3 * * *" for 3 am every day.',
      cause,
    });
  }
}

function toField(flags: number[], first: number): Field {
  return flags.every(Boolean) ? null : listValues(flags, first);
}

function listValues(flags: number[], first: number): number[] {
  return flags.flatMap((flag, index): number[] => (flag ? [index + first] : []));
}
