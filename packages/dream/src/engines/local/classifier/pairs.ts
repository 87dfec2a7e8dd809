import { dot } from "../../../core/embedder.ts";
import { type Contrast, isAmong, isSpecific, lacking, type Side } from "../meaning/contrast.ts";
import { stanceOf } from "../meaning/stance.ts";
import { isAdding, weightyWords } from "../meaning/topic.ts";
import { isAmount } from "../meaning/values.ts";
import { saysItChanged } from "../text/clauses.ts";
import { readWords, type Word } from "../text/words.ts";

export type Features = Record<string, number>;
export type Embed = (texts: string[]) => Promise<(Float32Array | undefined)[]>;

type Stated = Side & { favoured: Word[]; rejected: Word[] };

/** Cosines differ by little, and would be held back too much by the penalty on weights. */
const COSINE_SCALE = 3;

/**
 * What the classifier sees of a stored fact and a later statement: what they share, what each has in its place, and how
 * the later one is put. Changing this calls for training the weights again.
 */
export async function pairFeatures({ newer, older, sorts, choice }: Contrast, embed: Embed): Promise<Features> {
  const shared = lacking(older.words, older.own);
  const partOf = ({ form, plain, tag }: Word): string => (form === "function" ? plain : form === "common" ? tag : form);
  const shape = readWords(newer.text).map((word) => (isAmong(word, shared) ? "SAME" : partOf(word)));
  const [fresh, old] = [withStance(newer), withStance(older)];
  const measures: Features = {
    ...Object.fromEntries(sorts.map((sort) => [`another ${sort}`, 1])),
    ...overlap("new", fresh, old),
    ...overlap("old", old, fresh),
    choice: Number(choice !== undefined),
    changed: Number(saysItChanged(newer.text)),
    "adds up": Number(shared.some(isAdding)),
    ...(await nearness(newer, older, embed)),
  };
  return {
    ...Object.fromEntries([...shape, "$"].map((part, at) => [`shape:${shape[at - 1] ?? "^"} ${part}`, 0.5])),
    ...measures,
    // With no word in common, a small cosine says as much as a large one does otherwise.
    ...named(shared.length > 0 ? "overlapping," : "reworded,", measures),
    ...named(sorts.length > 0 ? "exchanged," : "open,", measures),
  };
}

function withStance(side: Side): Stated {
  const { favoured, rejected } = stanceOf(side.text);
  return { ...side, favoured: weightyWords(favoured), rejected: weightyWords(rejected) };
}

function overlap(side: string, { words, own, favoured, rejected }: Stated, other: Stated): Features {
  const within = (some: Word[], others: Word[]): number =>
    (some.length - lacking(some, others).length) / (some.length || 1);
  return named(side, {
    shared: within(words, other.words),
    "topic shared": within(general(words), other.words),
    "values shared": within(words.filter(isSpecific), other.words),
    "first shared": within(words.slice(0, 1), other.words),
    "last shared": within(words.slice(-1), other.words),
    "own nouns": Math.sqrt(general(own).filter(({ tag }) => tag === "NOUN").length),
    "own values": Math.sqrt(own.filter(isSpecific).length),
    "rejects the other": within(rejected, other.favoured),
    "is rejected": within(favoured, other.rejected),
    agrees: within(favoured, other.favoured),
  });
}

/** How near they are in meaning: whole, without their values, and word by word. */
async function nearness(newer: Side, older: Side, embed: Embed): Promise<Features> {
  const plain = (words: Word[]): string[] => words.map((word) => word.plain);
  const partsOf = ({ text, words, own }: Side): Record<string, string[]> => ({
    sentence: [text],
    topic: [plain(general(words)).join(" ")],
    rest: [plain(general(own)).join(" ")],
    "topic words": plain(general(words)),
    "other words": plain(general(own)),
    names: plain(own.filter((word) => isSpecific(word) && !isAmount(word))),
  });
  const [fresh, old] = [partsOf(newer), partsOf(older)];
  const texts = [fresh, old].flatMap((parts) => Object.values(parts).flat());
  const made = await embed(texts);
  const vectors = (some: string[] = []): Float32Array[] =>
    some.flatMap((text) => (text && made[texts.indexOf(text)]) || []);
  const features: Features = {};
  for (const [side, parts, others] of [
    ["new", fresh, old],
    ["old", old, fresh],
  ] as const) {
    for (const [part, some] of Object.entries(parts)) {
      const best = vectors(some).map(
        (each) => COSINE_SCALE * Math.max(...vectors(others[part]).map((to) => dot(each, to))),
      );
      if (!Number.isFinite(best[0])) continue;
      const mean = best.reduce((sum, value) => sum + value, 0) / best.length;
      Object.assign(
        features,
        named(`${side} ${part}`, { found: 0.5, mean, least: Math.min(...best), most: Math.max(...best) }),
      );
    }
  }
  return features;
}

function named(prefix: string, features: Features): Features {
  return Object.fromEntries(Object.entries(features).map(([name, value]) => [`${prefix} ${name}`, value]));
}

function general(words: Word[]): Word[] {
  return words.filter((word) => !isSpecific(word));
}
