import { isDeepStrictEqual } from "node:util";
import type { Version } from "../entries/version.ts";
import { markOf } from "./forgotten.ts";

export const KEPT = "Kept over the versions that an import added";

/** Dreams end a version's note with this where a person changed only its guard. */
const DECIDED = " A person decided this.";

/** How an entry came to have its guard, or to have none. */
export interface GuardStanding {
  current: Version;
  /** When a person last set, kept or removed it. Empty if nobody has. */
  decidedAt: string;
}

export function guardStanding(current: Version, history: Version[]): GuardStanding {
  for (let step: Version | undefined = current; step && isSameRule(step, current); ) {
    const isKept: boolean = step.change_note === KEPT;
    const before: Version | undefined = history[((isKept && step.restores) || step.version - 1) - 1];
    if (step.change_note?.endsWith(DECIDED)) return { current, decidedAt: step.created_at };
    if (!isDeepStrictEqual(step.guard, before?.guard))
      return { current, decidedAt: isByPerson(step, before) ? step.created_at : "" };
    step = before;
  }
  return { current, decidedAt: "" };
}

/**
 * What the winner of a clash must take from the loser, if both have the same rule: the guard that a person decided on last,
 * or with no decision, the only one. It is dated by the decision, so that it does not outrank a later one in the next merge.
 */
export function carryGuard(winner: GuardStanding, loser: GuardStanding): Partial<Version> | null {
  const [kept, { guard, retired, created_at }] = [winner.current, loser.current];
  const outranks = winner.decidedAt || loser.decidedAt ? loser.decidedAt > winner.decidedAt : !kept.guard;
  if (!outranks || !isSameRule(kept, loser.current) || isDeepStrictEqual(kept.guard, guard)) return null;
  return {
    guard,
    retired: retired && kept.guard?.file !== undefined,
    change_note: `An import settled its guard.${loser.decidedAt && DECIDED}`,
    created_at: loser.decidedAt || created_at,
  };
}

/** A dream's guard leaves a person the author too, but it neither dates the rule anew nor is written together with it. */
function isByPerson({ author, as_of, created_at, restores }: Version, before: Version | undefined): boolean {
  return restores !== null || (author === "person" && (as_of !== before?.as_of || created_at === before.created_at));
}

/** A rule from an instruction file is stored only to carry its guard, so removing that retires it. */
function isSameRule(first: Version, second: Version): boolean {
  const stands = ({ retired, change_note }: Version): boolean => !retired || Boolean(change_note?.endsWith(DECIDED));
  return stands(first) && stands(second) && markOf(first.content) === markOf(second.content);
}
