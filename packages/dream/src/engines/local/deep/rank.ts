import { spellOut } from "../../../core/cues/grammar.ts";
import { type Keywords, mayDiffer, sharedTerms } from "../../../core/likeness.ts";
import { probabilityOf } from "../classifier/model.ts";
import { echoesAmong, repetitionOf } from "../classifier/repetition.ts";
import { isBareStep, saysHow } from "../light/practice.ts";
import type { Cluster } from "./pool.ts";

export interface Rated {
  cluster: Cluster;
  /** What seem to be its other wordings. */
  echoes: Cluster[];
  /** How likely it is to be worth keeping, given how often it came up. */
  relevance: number;
}

type Point = Rated & { score: number };

/** Below these, a candidate is only counted. Small talk is plentiful, and has only the classifier to rank it. */
const LEAST = { work: 0.04, chat: 0.2 };
/**
 * The classifier finds what touches on something lasting, as "bump the version and push" does. These multiply its odds
 * by how much likelier each form is to be a memory as it stands.
 */
const ODDS = { any: 0.15, rule: 4, team: 2, how: 2, particular: 0.6, unclear: 0.4 };
/** One that has this share of its words in another, or the other way round, makes the same point. */
const SAME_POINT = 0.6;

/** Rates the clusters among all that wait. */
export function rate(clusters: Cluster[], all: Cluster[]): Rated[] {
  const echoesOf = echoesAmong(clusters.length > 0 ? all : []);
  return clusters.map((cluster) => {
    const echoes = echoesOf(cluster).filter(({ last }) => last.noted === cluster.last.noted);
    const { logit, isWork } = cluster.last;
    const repetition = repetitionOf([cluster, ...echoes]);
    return { cluster, echoes, relevance: probabilityOf({ logit, isWork, repetition }) };
  });
}

/** The best wording of each point, best first, with its worth as a suggestion. */
export function distinctPoints(all: Rated[], most: number): Point[] {
  const ranked = all
    .map((each) => ({ ...each, score: worthOf(each) }))
    .filter(({ score, cluster }) => score >= (cluster.last.isWork ? LEAST.work : LEAST.chat))
    .sort((a, b) => b.score - a.score);
  const points: Point[] = [];
  for (const each of ranked) {
    const isMade = ({ cluster, echoes }: Point): boolean =>
      makeOnePoint(cluster, each.cluster) || echoes.some((echo) => echo === each.cluster || each.echoes.includes(echo));
    if (points.length < most && !points.some(isMade)) points.push(each);
  }
  return points;
}

export function makeOnePoint(first: Keywords, second: Keywords): boolean {
  const isLong = Math.min(first.terms.size, second.terms.size) > 1;
  return isLong && sharedTerms(first, second) >= SAME_POINT && !mayDiffer(first, second);
}

/** What a suggestion is worth to a person, from 0 to 1. */
function worthOf({ cluster, relevance }: Rated): number {
  const { content, flaw, isWork } = cluster.last;
  if (!isWork) return flaw ? ODDS.unclear * relevance : relevance;
  const text = spellOut(content);
  if (isBareStep(text) || (flaw === "remark" && cluster.terms.size < 3)) return 0;
  const factors = [
    flaw === null ? ODDS.rule : flaw === "errand" || flaw === "remark" || flaw === "doubted" ? 1 : ODDS.unclear,
    /^(?:we|our)\b(?! (?:also|need|can|are|will|should|may|have|want)\b)/i.test(text) ? ODDS.team : 1,
    saysHow(text) ? ODDS.how : 1,
    /@|\d/.test(text) ? ODDS.particular : 1,
  ];
  const odds = factors.reduce((product, factor) => product * factor, ODDS.any * relevance);
  return odds / (odds + 1 - relevance);
}
