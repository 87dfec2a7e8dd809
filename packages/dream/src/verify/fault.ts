import { redact } from "@botholomew/threads/redact";
import { FORGOTTEN } from "../core/refusal.ts";
import type { ReasonCode, Rejection } from "../core/rejection.ts";
import { oneLine } from "../core/text.ts";
import { DICTATED_MENDING, MENDING, PERSON_MENDING } from "./mending.ts";

/** Why a rule refuses an item. The detail never repeats the item's text, which may be what is wrong with it. */
export interface Fault {
  reason: ReasonCode;
  detail: string;
  /** How to mend the item, if `MENDING` does not say it well. */
  mend?: string;
  /** Code cannot be sure of the fault, so a person may still be asked about the item. */
  isDoubt?: boolean;
  /** The person's own words, which may be stored in place of the item's. */
  instead?: string;
  /** Even the item's path must not be reported. */
  nameless?: boolean;
}

export function isFault(value: object | null): value is Fault {
  return value !== null && "detail" in value;
}

/** A rule's answer: a fault if it is `broken`, and otherwise nothing, so that rules chain with `??`. */
export function faultIf(broken: boolean, reason: ReasonCode, detail: string, mend?: string): Fault | undefined {
  return broken ? { reason, detail, mend } : undefined;
}

export function rejectionOf(
  place: Pick<Rejection, "type" | "index" | "target">,
  fault: Fault,
  writer: { author?: string; dictated?: boolean } = {},
): Rejection {
  const mending = writer.dictated ? DICTATED_MENDING : writer.author === "person" ? PERSON_MENDING : {};
  const target = fault.nameless ? FORGOTTEN : shown(place.target);
  return {
    ...place,
    target,
    reason: fault.reason,
    detail: `${shown(fault.detail)} ${fault.mend ?? mending[fault.reason] ?? MENDING[fault.reason]}`.trim(),
  };
}

/** An engine's own words, fit for a report. */
function shown(text: string): string {
  return oneLine(redact(text).replace(/[\p{Cc}\p{Cf}]/gu, " ")).slice(0, 300);
}
