import type { IndexedThreads } from "@botholomew/threads";
import { compareText } from "../../core/text.ts";
import { type Asked, lookUpAsked, weigh } from "./asked.ts";
import { AGREEING, ASSENT, PROPOSING, UNDOING } from "./cues.ts";
import { ACCEPTED, type Discussion } from "./discussion.ts";
import { cutPassage } from "./passage.ts";

const [THREADS, DECISION_CHARACTERS] = [6, 850];
/**
 * What a later discussion must have of a decision's words, by weight and by share, if it says that it changes something
 * and if it does not. It must also `lead` the third best thread by so much, or the likeness is chance.
 */
const MARKED = { evidence: 2.5, coverage: 0.12, lead: 1.3 };
const UNMARKED = { evidence: 3.7, coverage: 0.16, lead: 1.5 };
/** One that undoes a thing which the decision names needs only so many of its words, and this weight or share of them. */
const UNDONE = { terms: 2, evidence: MARKED.evidence, coverage: 0.2 };
/** A longer turn is a task or a report, which removes many things. */
const [LONGEST_TURN, ANSWERED] = [400, 200];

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
  const least = Math.min(UNDONE.evidence, UNDONE.coverage * decided.total);
  const others: Discussion[] = [];
  for (const { id, held } of decided.threads) {
    const found = id !== best.threadId && held >= least && (await read(id, decided));
    if (found) others.push(found);
  }
  // A decision may have been amended twice, so the second best is no rival.
  const [, , rival = 0] = others.map(({ evidence }) => evidence).sort((a, b) => b - a);
  const isAlike = ({ evidence, settled, amends }: Discussion): boolean => {
    const bar = amends ? MARKED : UNMARKED;
    return (
      (amends || settled >= ACCEPTED) &&
      evidence >= Math.max(bar.evidence, bar.coverage * decided.total, bar.lead * rival)
    );
  };
  return others
    .filter(({ endedAt }) => endedAt > best.endedAt)
    .flatMap((each) => (undoes(each, least) ? { ...each, amends: true } : isAlike(each) ? each : []))
    .sort((a, b) => compareText(b.endedAt, a.endedAt))[0];
}

/** Whether the person asked for, or agreed to, the undoing of something that the decision speaks of. */
function undoes({ rounds, asked }: Discussion, least: number): boolean {
  return rounds.some(({ person, agent, question }, at) => {
    if (!person || person.text.length > LONGEST_TURN) return false;
    // Only the end of what the agent said is answered, and a yes only to a question or an offer.
    const before = (question ?? rounds[at - 1]?.agent)?.text.slice(-ANSWERED) ?? "";
    const agrees = (question || PROPOSING.test(before)) && (AGREEING.test(person.text) || ASSENT.test(person.text));
    const order = /^\W*(?:why|what|how|did|does|should|is)\b.*\?\W*$/is.test(person.text) ? "" : person.text;
    return [...`${order}\n${agrees ? before : ""}`.matchAll(UNDOING)].some(([, what = ""]) => {
      const isPronoun = /^ (?:it|that|this|them)(?:\W|$)/i.test(what);
      const terms = asked.findIn(`${before}\n${person.text}\n${agent?.text.slice(0, ANSWERED) ?? ""}`);
      const isOfDecision = asked.findIn(isPronoun ? `${before}\n${person.text}` : what).size > 0;
      return isOfDecision && terms.size >= UNDONE.terms && weigh(asked, terms) >= least;
    });
  });
}
