import type { IndexedThreads } from "@botholomew/threads";
import type { Ranges } from "../../core/ranges.ts";
import { type Asked, lookUpAsked } from "./asked.ts";
import { CONTINUING } from "./cues.ts";
import { type Discussion, findAmendment, findDiscussion } from "./discussion.ts";
import { listExchanges } from "./exchanges.ts";

const THREADS = 6;
/**
 * A discussion must meet all of one row: the weight of the words in common, their share of the prompt, the most that
 * another subject's thread may have of that weight, and the signs of a ruling. The plainer the ruling, the less alike
 * the two need be. An identifier in common adds `NAME_EVIDENCE`.
 */
const BARS = [
  { evidence: 5, coverage: 0.25, rival: 0.4, settled: 1.5 },
  { evidence: 4, coverage: 0.33, rival: 0.6, settled: 1.5 },
  { evidence: 3, coverage: 0.4, rival: 0.5, settled: 1 },
  { evidence: 2.2, coverage: 0.55, rival: 0.4, settled: 0.75 },
  { evidence: 4.5, coverage: 0.5, rival: 0.35, settled: 0 },
];
const NAME_EVIDENCE = 1;
/** A prompt that is all in an earlier thread, and much of it in others, is one that the person sends as a routine. */
const ROUTINE = { coverage: 0.9, rival: 0.35 };

export interface Earlier {
  threads: IndexedThreads;
  /** Whether a thread is the conversation in progress. */
  isCurrent(threadId: string): boolean;
  readHidden(): Promise<Map<string, Ranges>>;
}

export interface Settled {
  asked: Asked;
  /** What was settled, after the later discussion that amends it, if there is one. */
  discussions: Discussion[];
}

/** What an earlier conversation settled, if a prompt is clearly about it. Most prompts end at the index. */
export async function findSettled(earlier: Earlier, prompt: string): Promise<Settled | null> {
  const { threads, isCurrent, readHidden } = earlier;
  if (CONTINUING.test(prompt)) return null;
  const asked = await lookUpAsked(threads, prompt, { within: "speech", type: "chat_session", limit: THREADS });
  const bonus = (hasName: boolean): number => (hasName ? NAME_EVIDENCE : 0);
  const isAlike = (evidence: number, bar: (typeof BARS)[number]): boolean =>
    evidence >= bar.evidence && evidence >= bar.coverage * asked.total;
  const candidates = asked.threads.filter(({ id }) => !isCurrent(id));
  if (!candidates.some(({ held }) => BARS.some((bar) => isAlike(held + bonus(asked.names.length > 0), bar))))
    return null;

  const hidden = await readHidden();
  const found: Discussion[] = [];
  for (const { id } of candidates) {
    // The index may still name a thread that has since been removed or damaged.
    const page = await threads.readWithin(id, "speech").catch(() => null);
    const discussion = page && findDiscussion(listExchanges(page, hidden.get(id)), asked);
    if (discussion) found.push({ ...discussion, evidence: discussion.evidence + bonus(discussion.hasName) });
  }
  const [first, second, third] = found.sort((a, b) => b.evidence - a.evidence);
  if (!first) return null;
  // One other thread may well be on the same subject. If two are as near, the words in common are chance.
  const rival = (third?.evidence ?? 0) / first.evidence;
  const isRoutine = first.evidence - bonus(first.hasName) >= ROUTINE.coverage * asked.total && rival > ROUTINE.rival;
  if (isRoutine) return null;
  const passes = ({ evidence, settled }: Discussion): boolean =>
    BARS.some((bar) => isAlike(evidence, bar) && rival <= bar.rival && settled >= bar.settled);
  const best = passes(first) ? first : second && second.evidence >= 0.75 * first.evidence && passes(second) && second;
  if (!best) return null;
  const amendment = findAmendment(best, found, asked);
  return { asked, discussions: amendment ? [amendment, best] : [best] };
}
