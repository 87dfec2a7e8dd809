import { type Asked, weigh } from "./asked.ts";
import type { Discussion } from "./discussion.ts";
import { NAME_EVIDENCE } from "./names.ts";

/**
 * A discussion must meet all of one row: the weight of the words in common, their share of the prompt, the most that
 * the third best thread may have of that weight, and the signs of a ruling. The plainer the ruling, the less alike
 * the two need be. An identifier in common adds `NAME_EVIDENCE`.
 */
const BARS = [
  { evidence: 5, coverage: 0.25, rival: 0.4, settled: 1.5 },
  { evidence: 4, coverage: 0.33, rival: 0.6, settled: 1.5 },
  { evidence: 3, coverage: 0.4, rival: 0.5, settled: 1 },
  { evidence: 2.2, coverage: 0.55, rival: 0.4, settled: 0.75 },
  { evidence: 4.5, coverage: 0.5, rival: 0.35, settled: 0.25 },
];
/**
 * A report may describe a symptom in words that the talk about its cause never used. It is enough that both speak of a
 * thing in the code that few other threads do, and that the person ruled on it or agreed.
 */
const NAMED = { evidence: 0.7, coverage: 0.05, settled: 0.5, threads: 4 };
/** The second best is taken if it is this near the best, and only it shows a ruling. */
const NEAR_FIRST = 0.75;
/** A prompt that is all in an earlier thread, and is much in others or led to no ruling, is one that the person sends as a routine. */
const ROUTINE = { coverage: 0.9, rival: 0.35, settled: 0.75 };

/** If another thread is somewhat alike too, and the agent's side has little of the prompt, only the way of asking is the same. */
const HABIT = { rival: 0.25, answered: 0.2 };

/** A prompt that opens so goes on with the conversation in progress. */
export const CONTINUING =
  /^\W*(?:yes|yeah?|yep|no|nope|ok(?:ay)?|sure|good|great|thanks|also|and|but|are you sure|\d[.)])(?=[\s,.!])/i;

/** Whether a thread that holds so much of a prompt, wherever in it, is worth reading. */
export function mayPass(asked: Asked, held: number): boolean {
  return [...BARS, ...(asked.hasNames ? [NAMED] : [])].some((bar) => isAlike(asked, held, bar));
}

/** The discussion that a prompt is clearly about, if something was settled in it. It is pure. */
export function passGate(asked: Asked, discussions: Discussion[]): Discussion | undefined {
  const evidenceOf = (each?: Discussion): number => (each?.evidence ?? 0) + (each?.hasName ? NAME_EVIDENCE : 0);
  const [first, second, third] = discussions.toSorted((a, b) => evidenceOf(b) - evidenceOf(a));
  if (!first) return undefined;
  // One other thread may well be on the same subject. If two are as near, the words in common are chance.
  const rival = evidenceOf(third) / evidenceOf(first);
  const isRepeat = first.evidence >= ROUTINE.coverage * asked.total;
  if (isRepeat && (rival > ROUTINE.rival || first.settled < ROUTINE.settled)) return undefined;
  const isHabit = (each: Discussion): boolean =>
    !each.hasName &&
    evidenceOf(second) >= HABIT.rival * first.evidence &&
    answeredIn(each) < HABIT.answered * asked.total;
  const alike = [first, second].find(
    (each) =>
      each &&
      evidenceOf(each) >= NEAR_FIRST * evidenceOf(first) &&
      !isHabit(each) &&
      BARS.some((bar) => isAlike(asked, evidenceOf(each), bar) && rival <= bar.rival && each.settled >= bar.settled),
  );
  const isRare = (name: string): boolean =>
    discussions.filter(({ names }) => names.includes(name)).length <= NAMED.threads;
  const [named] = discussions
    .filter((each) => each.names.some(isRare) && each.settled >= NAMED.settled && isAlike(asked, each.evidence, NAMED))
    .sort((a, b) => b.evidence + b.settled / 2 - a.evidence - a.settled / 2);
  return alike && alike.settled >= (named ? NAMED.settled : 0) ? alike : named;
}

function answeredIn({ asked, rounds }: Discussion): number {
  return weigh(asked, new Set(rounds.flatMap(({ agent }) => [...(agent?.terms ?? [])])));
}

function isAlike({ total }: Asked, evidence: number, bar: { evidence: number; coverage: number }): boolean {
  return evidence >= bar.evidence && evidence >= bar.coverage * total;
}
