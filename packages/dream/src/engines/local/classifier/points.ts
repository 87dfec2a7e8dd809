import { phrasesOf, type Remark, shareRepeated } from "./repetition.ts";

/** A remark, with its other wordings. */
export interface Weighed<T extends Remark> {
  remark: T;
  echoes: T[];
  /** How likely it is to be worth keeping, given how often it came up. */
  relevance: number;
}

/** A remark that shares a phrase with a better one probably makes the same point. */
const SECOND_TIME = 0.5;

/**
 * One wording of each point, best first. The plainest wording speaks for the others: the one that was repeated most
 * nearly whole, and that `standsAlone`.
 */
export function distinctPoints<T extends Remark>(all: Weighed<T>[], standsAlone: (remark: T) => boolean): Weighed<T>[] {
  const merit = ({ remark, echoes, relevance }: Weighed<T>): number =>
    relevance * (standsAlone(remark) ? 1 : 0.6) * (2 + shareRepeated(remark, echoes));
  const ranked = all.map((each) => ({ each, merit: merit(each) })).sort((a, b) => b.merit - a.merit);
  const [taken, phrases] = [new Set<T>(), new Set<string>()];
  const points: Weighed<T>[] = [];
  for (const { each } of ranked) {
    const wordings = [each.remark, ...each.echoes];
    const isRepeat = wordings.some((wording) => taken.has(wording));
    for (const wording of isRepeat ? [each.remark] : wordings) taken.add(wording);
    if (isRepeat) continue;
    const isSecond = phrasesOf(each.remark).some((phrase) => phrases.has(phrase));
    for (const phrase of wordings.flatMap(phrasesOf)) phrases.add(phrase);
    points.push(isSecond ? { ...each, relevance: each.relevance * SECOND_TIME } : each);
  }
  return points.sort((a, b) => b.relevance - a.relevance);
}
