import type { IndexedThreads } from "@botholomew/threads";
import { compareText } from "../../core/text.ts";
import { type Asked, lookUpAsked } from "./asked.ts";
import { ACCEPTED, type Discussion } from "./discussion.ts";
import { cutPassage } from "./passage.ts";

const [THREADS, DECISION_CHARACTERS] = [6, 850];
/**
 * What a later discussion must have of a decision's words, by weight and by share, if it says that it changes something
 * and if it does not. It must also `lead` the third best thread by so much, or the likeness is chance.
 */
const MARKED = { evidence: 2.5, coverage: 0.12, lead: 1.3 };
const UNMARKED = { evidence: 3.7, coverage: 0.16, lead: 1.5 };

/**
 * The latest discussion that changes what `best` settled, or settles it again. It is looked for by the decision's own
 * words, since people amend a rule in its terms, and not in those of a later question about it.
 */
export async function findAmendment(
  threads: IndexedThreads,
  best: Discussion,
  read: (threadId: string, asked: Asked) => Promise<Discussion | null>,
): Promise<Discussion | undefined> {
  const lastFirst = cutPassage(best, DECISION_CHARACTERS).text.split("\n").reverse().join("\n");
  const decided = await lookUpAsked(threads, lastFirst, { within: "speech", type: "chat_session", limit: THREADS });
  const others: Discussion[] = [];
  for (const { id, held } of decided.threads) {
    const found = id !== best.threadId && held >= MARKED.evidence && (await read(id, decided));
    if (found) others.push(found);
  }
  // A decision may have been amended twice, so the second best is no rival.
  const [, , rival = 0] = others.map(({ evidence }) => evidence).sort((a, b) => b - a);
  return others
    .filter(({ endedAt }) => endedAt > best.endedAt)
    .filter(({ evidence, settled, amends }) => {
      const bar = amends ? MARKED : UNMARKED;
      return (
        (amends || settled >= ACCEPTED) &&
        evidence >= Math.max(bar.evidence, bar.coverage * decided.total, bar.lead * rival)
      );
    })
    .sort((a, b) => compareText(b.endedAt, a.endedAt))[0];
}
