import { dot } from "../../../domain/embedder.ts";
import { gistOf, mayBeSame, saySame } from "../../../domain/likeness.ts";
import { isEcho } from "../classifier/repetition.ts";
import { isSameMessage, type Mention } from "../light/mention.ts";
import { type Conflict, conflictOf, isNarrowedApart, isOneWordApart, saysItChanged } from "../meaning/conflict.ts";
import { addsAnother } from "../meaning/meaning.ts";
import { ownWords } from "../text/glosses.ts";
import { CHOICES } from "../words/choices.ts";
import type { Item, SubjectIndex } from "./subjects.ts";
import type { Vectors } from "./vectors.ts";

export interface Paraphrase {
  item: Item;
  /** `doubtful` may be a change, and only a person can tell. */
  relation: "restates" | "changes" | "doubtful";
}

/** Cosines, with the model that the classifier was trained for. */
const NEAR = { point: 0.8, subject: 0.72, names: 0.42, topicOfName: 0.35, topic: 0.5, doubt: 0.33 };
/** How many entries are compared with a statement that tells of a change, and with any other. */
const MOST_COMPARED = { change: 150, other: 8 };
const MOST_JUDGED = 4;

/** Finds the entry that a statement repeats or changes in other words. Vectors only find it: words decide which. */
export class Paraphrases {
  readonly #subjects: SubjectIndex;
  readonly #vectors: Vectors;

  constructor(subjects: SubjectIndex, vectors: Vectors) {
    this.#subjects = subjects;
    this.#vectors = vectors;
  }

  async match(mention: Mention): Promise<Paraphrase | null> {
    const { statement, meaning, citation } = mention;
    if (meaning.family === "foreign" || addsAnother(statement.content)) return null;
    const isChange = saysItChanged(citation.quote);
    const items = await this.#nearest(mention, isChange);
    if (items.length === 0) return null;
    const [vector, ...others] = await this.#vectors.of([statement, ...items].map(({ content }) => ownWords(content)));
    const scored = items.map((item, at) => ({ item, other: others[at], cosine: cosineOf(vector, others[at]) }));
    let doubtful: Paraphrase | null = null;
    for (const { item, cosine, other } of scored.sort((a, b) => b.cosine - a.cosine).slice(0, MOST_JUDGED)) {
      if (isNarrowedApart(meaning, item.meaning)) continue;
      const [own, gist] = [gistOf(ownWords(statement.content)), gistOf(ownWords(item.content))];
      const isClose = (least: number): boolean => cosine >= least && !isOneWordApart(own.terms, gist.terms);
      const conflict = conflictOf(statement.content, item.content);
      if (conflict) {
        if (item.evidence.some((cited) => isSameMessage(cited, citation)) || statement.rating?.needsContext) continue;
        if (isChange ? await this.#isOneSubject(conflict) : conflict.novelty === 0 && isClose(NEAR.subject))
          return { item, relation: "changes" };
        if (isChange && cosine >= NEAR.doubt && !statement.rating?.isWork) doubtful ??= { item, relation: "doubtful" };
        continue;
      }
      // What was said in so many words may differ in one that matters. What was only gathered from repeats may not.
      const isSame = statement.explicit
        ? (statement.rating !== undefined && saySame(own, gist)) || (isClose(NEAR.point) && mayBeSame(own, gist))
        : isEcho({ terms: own.terms, vector }, { terms: gist.terms, vector: other }) &&
          (statement.rating?.isWork || !isOneWordApart(own.terms, gist.terms));
      if (isSame && !isChange) return { item, relation: "restates" };
    }
    return doubtful;
  }

  /** A name replaces only one of its own kind: a car for a car, and not for its insurer. */
  async #isOneSubject({ type, values, topics, novelty, overlap }: Conflict): Promise<boolean> {
    if (type === "choice") return true;
    // "The load tests" and "the smoke tests" are near in meaning, and the words that differ say which is meant.
    if (novelty > 0 || overlap > 0) return novelty < 1 && overlap === 1;
    const [value, oldValue, topic, oldTopic] = await this.#vectors.of([...values, ...topics]);
    if (type !== "name") return !topics.includes("") && cosineOf(topic, oldTopic) >= NEAR.topic;
    return (
      cosineOf(value, oldValue) >= NEAR.names && (topics[0] === "" || cosineOf(topic, oldTopic) >= NEAR.topicOfName)
    );
  }

  /** Those that share most words first. A change may share none. */
  async #nearest({ meaning, statement }: Mention, isChange: boolean): Promise<Item[]> {
    const own = new Set([...meaning.affirms, ...meaning.denies]);
    const chosen = CHOICES.filter(({ members }) => meaning.words.some((word) => members.test(word)));
    const shared = ({ meaning: other }: Item): number =>
      [...other.affirms, ...other.denies].filter((term) => own.has(term)).length +
      (chosen.some((choice) => other.words.some((word) => choice.members.test(word))) ? own.size : 0);
    const found = isChange ? await this.#subjects.known(statement.content) : await this.#subjects.related(meaning);
    return found
      .filter(
        (item) => !item.retired && item.kind !== "lesson" && (item.kind === "goal") === (statement.kind === "goal"),
      )
      .map((item) => ({ item, count: shared(item) }))
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST_COMPARED[isChange ? "change" : "other"])
      .map(({ item }) => item);
  }
}

function cosineOf(a: Float32Array | undefined, b: Float32Array | undefined): number {
  return a && b ? dot(a, b) : 0;
}
