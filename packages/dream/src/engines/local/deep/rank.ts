import { probabilityOf } from "../classifier/model.ts";
import { phrasesOf, Repetition, shareRepeated } from "../classifier/repetition.ts";
import type { Flaw } from "../light/statement.ts";
import type { Cluster } from "./pool.ts";

export interface Rated {
  cluster: Cluster;
  /** What seem to be its other wordings. */
  echoes: Cluster[];
  /** How likely it is to be worth keeping, given how often it came up. */
  relevance: number;
}

/** How much of its worth a suggestion keeps, if a person would have to reword it first. */
const WORTH: Record<Flaw, number> = { errand: 0.3, remark: 0.45, question: 0.3, pasted: 0.4, fragment: 0.25 };
/** An errand that was given in this many threads is part of how the person works, and has twice the worth. */
const ROUTINE = 3;
/** A remark that shares a phrase with a better one probably makes the same point. */
const SECOND_TIME = 0.5;

/** Rates the clusters among all that wait. */
export function rate(clusters: Cluster[], all: Cluster[]): Rated[] {
  const repetition = new Repetition(clusters.length > 0 ? all : []);
  return clusters.map((cluster) => {
    const echoes = repetition.echoesOf(cluster).filter(({ last }) => last.noted === cluster.last.noted);
    const relevance = probabilityOf({ ...cluster.last, repetition: repetition.featuresOf(cluster, echoes) });
    return { cluster, echoes, relevance };
  });
}

function worth({ cluster, echoes, relevance }: Rated): number {
  const { flaw } = cluster.last;
  const isRoutine =
    flaw === "errand" && new Set([cluster, ...echoes].flatMap(({ threads }) => threads)).size >= ROUTINE;
  return relevance * (flaw ? WORTH[flaw] : 1) * (isRoutine ? 2 : 1);
}

/** One wording of each point, best first, with its worth as a suggestion. The plainest wording speaks for the others. */
export function distinctPoints(all: Rated[]): (Rated & { score: number })[] {
  const merit = (rated: Rated): number => worth(rated) * (2 + shareRepeated(rated.cluster, rated.echoes));
  const ranked = all.map((each) => ({ each, merit: merit(each) })).sort((a, b) => b.merit - a.merit);
  const [taken, phrases] = [new Set<Cluster>(), new Set<string>()];
  const points = ranked.flatMap(({ each }) => {
    const wordings = [each.cluster, ...each.echoes];
    const isRepeat = wordings.some((wording) => taken.has(wording));
    for (const wording of isRepeat ? [each.cluster] : wordings) taken.add(wording);
    if (isRepeat) return [];
    const isSecond = phrasesOf(each.cluster).some((phrase) => phrases.has(phrase));
    for (const phrase of wordings.flatMap(phrasesOf)) phrases.add(phrase);
    return [{ ...each, score: worth(each) * (isSecond ? SECOND_TIME : 1) }];
  });
  return points.sort((a, b) => b.score - a.score);
}
