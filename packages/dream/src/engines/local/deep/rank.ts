import { sharedTerms } from "../../../core/likeness.ts";
import { probabilityOf } from "../classifier/model.ts";
import { phrasesOf, Repetition } from "../classifier/repetition.ts";
import { isBan, isStanding } from "../light/kinds.ts";
import { isAboutPractice, isBareStep, isReport, saysHow } from "../light/practice.ts";
import { spellOut } from "../text/sentences.ts";
import type { Cluster } from "./pool.ts";

export interface Rated {
  cluster: Cluster;
  /** What seem to be its other wordings. */
  echoes: Cluster[];
  /** How likely it is to be worth keeping, given how often it came up. */
  relevance: number;
}

/** Below this, a candidate is only counted. */
const LEAST_SCORE = 0.07;
/** Small talk is plentiful, and has no signs but the classifier's to rank it by. */
const LEAST_IN_CHAT = 0.2;
/** A remark that shares a phrase with a better one probably makes the same point. */
const SECOND_TIME = 0.5;
/** One that has this share of its words in a better one, or the other way round, does make the same point. */
const SAME_POINT = 0.75;

/** Rates the clusters among all that wait. */
export function rate(clusters: Cluster[], all: Cluster[]): Rated[] {
  const repetition = new Repetition(clusters.length > 0 ? all : []);
  return clusters.map((cluster) => {
    const echoes = repetition.echoesOf(cluster).filter(({ last }) => last.noted === cluster.last.noted);
    const relevance = probabilityOf({ ...cluster.last, repetition: repetition.featuresOf(cluster, echoes) });
    return { cluster, echoes, relevance };
  });
}

/** One wording of each point, best first, with its worth as a suggestion. The plainest wording speaks for the others. */
export function distinctPoints(all: Rated[], most: number): (Rated & { score: number })[] {
  const ranked = all
    .map((each) => ({ ...each, score: worthOf(each) }))
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score * plainness(b) - a.score * plainness(a));
  const [taken, phrases] = [new Set<Cluster>(), new Set<string>()];
  const points: (Rated & { score: number })[] = [];
  for (const each of ranked) {
    if (points.length === most) break;
    const wordings = [each.cluster, ...each.echoes];
    const isRepeat =
      wordings.some((wording) => taken.has(wording)) ||
      points.some(({ cluster }) => makeOnePoint(cluster, each.cluster));
    for (const wording of isRepeat ? [each.cluster] : wordings) taken.add(wording);
    if (isRepeat) continue;
    const isSecond = phrasesOf(each.cluster).some((phrase) => phrases.has(phrase));
    for (const phrase of wordings.flatMap(phrasesOf)) phrases.add(phrase);
    points.push({ ...each, score: each.score * (isSecond ? SECOND_TIME : 1) });
  }
  return points.sort((a, b) => b.score - a.score);
}

/** What a suggestion is worth to a person, from 0 to 1. A rule beats a way of working, which beats an errand. */
function worthOf({ cluster, echoes, relevance }: Rated): number {
  const { content, flaw, isWork } = cluster.last;
  if (flaw === "fragment" || flaw === "question" || flaw === "pasted") return 0.2 * relevance;
  if (!isWork) return relevance < LEAST_IN_CHAT ? 0 : relevance;
  const text = spellOut(content);
  if (flaw !== "remark" && (isBan(text) || isStanding(text))) return 0.15 + 0.85 * relevance;
  if (isBareStep(text) || isReport(text)) return 0;
  const isRepeated = new Set([cluster, ...echoes].flatMap(({ threads }) => threads)).size > 1;
  const signs = [isAboutPractice(text), saysHow(text), isRepeated, flaw === null].filter(Boolean).length;
  return 0.2 * (1 + signs) * relevance;
}

function makeOnePoint(first: Cluster, second: Cluster): boolean {
  return Math.min(first.terms.size, second.terms.size) > 2 && sharedTerms(first, second) >= SAME_POINT;
}

/** A wording that was used twice, and that has no number in it, is less tied to one occasion. */
function plainness({ cluster }: Rated): number {
  return 3 + Number(new Set(cluster.threads).size > 1) - Number(/\d/.test(cluster.last.content));
}
