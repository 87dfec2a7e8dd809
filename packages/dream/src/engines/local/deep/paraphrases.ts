import { dot } from "../../../core/embedder.ts";
import { gistOf, mayBeSame, saySame } from "../../../core/likeness.ts";
import { classifyChange } from "../classifier/classify.ts";
import { pairFeatures } from "../classifier/pairs.ts";
import { isEcho } from "../classifier/repetition.ts";
import { isSameMessage, type Mention } from "../light/mention.ts";
import { holdApart, isOneWordApart, termsOf } from "../meaning/compare.ts";
import { areSiblings, contrastOf } from "../meaning/contrast.ts";
import { addsAnother } from "../meaning/meaning.ts";
import { saysItChanged } from "../text/clauses.ts";
import { ownWords } from "../text/glosses.ts";
import { CHOICES } from "../words/choices.ts";
import type { Item, SubjectIndex } from "./subjects.ts";
import type { Vectors } from "./vectors.ts";

export interface Paraphrase {
  item: Item;
  /** `doubtful` may be a change, and only a person can tell. */
  relation: "restates" | "changes" | "doubtful";
}

/** The cosine from which two statements make one point, with the model that the classifier was trained for. */
const SAME_POINT = 0.8;
/** From these chances an entry is replaced, or a person is asked. */
const CHANCE = { sure: 0.6, possible: 0.4 };
/** How many entries are compared with a statement that tells of a change, and with any other. */
const MOST_COMPARED = { change: 150, other: 8 };
const MOST_JUDGED = 4;

/** Finds the entry that a statement repeats or changes in other words. */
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
    const nearest = items
      .map((item, at) => ({ item, other: others[at], cosine: vector && others[at] ? dot(vector, others[at]) : 0 }))
      .sort((a, b) => b.cosine - a.cosine)
      .slice(0, MOST_JUDGED)
      .filter(({ item }) => !holdApart(meaning, item.meaning));
    if (isChange)
      return this.#changed(
        mention,
        nearest.map(({ item }) => item),
      );
    const own = gistOf(ownWords(statement.content));
    const same = nearest.find(({ item, other, cosine }) => {
      const gist = gistOf(ownWords(item.content));
      const isApart = isOneWordApart(own.terms, gist.terms);
      // What was said in so many words may differ in one that matters. What was only gathered from repeats may not.
      return statement.explicit
        ? (statement.rating !== undefined && saySame(own, gist)) ||
            (cosine >= SAME_POINT && !isApart && mayBeSame(own, gist))
        : isEcho({ terms: own.terms, vector }, { terms: gist.terms, vector: other }) &&
            (statement.rating?.isWork || !isApart);
    });
    return same ? { item: same.item, relation: "restates" } : null;
  }

  /** Without vectors, only an exchange of known tools is seen: words alone do not tell a change from a neighbour. */
  async #changed({ statement, citation }: Mention, items: Item[]): Promise<Paraphrase | null> {
    if (statement.rating?.needsContext) return null;
    let best: { item?: Item; chance: number } = { chance: CHANCE.possible };
    for (const item of items.filter(({ evidence }) => !evidence.some((cited) => isSameMessage(cited, citation)))) {
      const contrast = contrastOf(statement.content, item.content);
      if (areSiblings(contrast)) continue;
      if (contrast.choice) return { item, relation: "changes" };
      if (this.#vectors.areMissing) continue;
      const features = await pairFeatures(contrastOf(citation.quote, item.content), (texts) => this.#vectors.of(texts));
      const chance = classifyChange(features);
      if (chance > best.chance) best = { item, chance };
    }
    if (best.item && best.chance >= CHANCE.sure) return { item: best.item, relation: "changes" };
    return best.item && !statement.rating?.isWork ? { item: best.item, relation: "doubtful" } : null;
  }

  /** Those that share most words first. A change may share none. */
  async #nearest({ meaning, statement }: Mention, isChange: boolean): Promise<Item[]> {
    const own = new Set(termsOf(meaning));
    const chosen = CHOICES.filter(({ members }) => meaning.words.some((word) => members.test(word)));
    const shared = ({ meaning: other }: Item): number =>
      termsOf(other).filter((term) => own.has(term)).length +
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
