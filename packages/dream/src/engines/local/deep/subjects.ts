import { createHash } from "node:crypto";
import type { Entry, Evidence, KnowledgeReader } from "@botholomew/knowledge";
import { gistOf } from "../../../core/likeness.ts";
import type { DatedCitation } from "../../../core/signal.ts";
import { isSameSubject, termsOf } from "../meaning/compare.ts";
import { type Meaning, meaningOf } from "../meaning/meaning.ts";

/** An entry of the draft, with what it means. */
export interface Item
  extends Pick<Entry, "logical_path" | "kind" | "content" | "retired" | "expires" | "as_of" | "author"> {
  meaning: Meaning;
  /** Newest last. */
  evidence: (DatedCitation & Pick<Evidence, "origin">)[];
}

const SEARCH_LIMIT = 25;
const LONGEST_NAME = 5;
const LONGEST_SLUG = 60;
const BETWEEN_UNSPACED = /(?<=[\u3040-\u9fff])-(?=[\u3040-\u9fff])/g;
/** Anything longer is a document, which one remark must not replace. */
const LONGEST_FACT = 1000;

/** A store with more entries than this is searched, and not read whole. */
const MOST_LISTED = 300;
/** A word that more entries share tells little about which is meant, so only so many of them are compared. */
const MOST_PER_TERM = 25;

/** Finds the draft's entries by subject, over all the batches of one dream. */
export class SubjectIndex {
  readonly #stored: KnowledgeReader;
  #knowledge: KnowledgeReader;
  readonly #items = new Map<string, Item>();
  readonly #pathsByTerm = new Map<string, string[]>();
  readonly #searched = new Set<string>();
  readonly #gistTerms = new Set<string>();
  readonly #noted = new Set<string>();
  #isWhole: Promise<boolean> | undefined;

  constructor(stored: KnowledgeReader) {
    this.#stored = stored;
    this.#knowledge = stored;
  }

  /** Whatever the draft adds to the store comes through `refresh`. */
  follow(draft: KnowledgeReader): void {
    this.#knowledge = draft;
  }

  /** Every current entry that has come to light, which in a small store is all of them. */
  async known(query: string): Promise<Item[]> {
    await this.#search(query);
    return [...this.#items.values()].filter((item) => !item.retired && isComparable(item));
  }

  /** The current entries that rest on an agent's notes alone. */
  async notes(query: string): Promise<Item[]> {
    await this.#search(query);
    return [...this.#noted].flatMap((path) => this.#items.get(path) ?? []);
  }

  /** False if the entries lack most of these terms. It is much quicker than working out a meaning. */
  async mayHold(terms: ReadonlySet<string>): Promise<boolean> {
    if (!(await this.#loadIfSmall())) return true;
    return [...terms].filter((term) => this.#gistTerms.has(term)).length * 2 > terms.size;
  }

  /** The entries that share a word or a subject with the statement, in order of path. */
  async related(meaning: Meaning): Promise<Item[]> {
    await this.#search([...meaning.name, ...meaning.words].join(" "));
    const keys = [meaning.subject, ...termsOf(meaning)];
    const paths = new Set(keys.flatMap((key) => this.#pathsByTerm.get(key)?.slice(-MOST_PER_TERM) ?? []));
    return [...paths].sort().flatMap((path) => this.#items.get(path) ?? []);
  }

  /** Where a statement belongs, and what is there now. */
  async place(meaning: Meaning): Promise<{ path: string; item: Item | undefined }> {
    const same = (await this.related(meaning)).filter((item) => isSameSubject(item.meaning, meaning));
    const known = same.find(({ retired }) => !retired) ?? same[0];
    if (known) return { path: known.logical_path, item: known };
    const slug = slugOf(meaning.name);
    const path = `${meaning.folder}/${slug}.md`;
    const item = slug === "" ? undefined : await this.#read(path);
    if (slug !== "" && (!item || ownsPath(meaning, item))) return { path, item };
    const hash = createHash("sha256").update(meaning.subject).digest("hex").slice(0, 6);
    const mark = item?.meaning.subject === meaning.subject ? meaning.sorts.join("-") : hash;
    const other = `${meaning.folder}/${slug || "note"}-${mark}.md`;
    return { path: other, item: await this.#read(other) };
  }

  async versions(path: string): Promise<Meaning[]> {
    return (await this.#knowledge.versions(path)).map(({ kind, content }) => meaningOf(kind, content));
  }

  /** Reads a path again after the draft has changed it. `said` is what its content was understood to mean. */
  async refresh(path: string, said: Pick<Item, "content" | "meaning">): Promise<Item | undefined> {
    const entry = await this.#knowledge.read(path);
    if (entry?.content !== said.content) return undefined;
    this.#put({ ...entry, meaning: said.meaning });
    return this.#items.get(path);
  }

  #loadIfSmall(): Promise<boolean> {
    this.#isWhole ??= this.#stored.list({ limit: MOST_LISTED, includeRetired: true }).then((entries) => {
      if (entries.length < MOST_LISTED) for (const entry of entries) this.#load(entry);
      return entries.length < MOST_LISTED;
    });
    return this.#isWhole;
  }

  async #search(query: string): Promise<void> {
    if ((await this.#loadIfSmall()) || this.#searched.has(query)) return;
    this.#searched.add(query);
    for (const entry of await this.#stored.search(query, { limit: SEARCH_LIMIT })) this.#load(entry);
  }

  #put(item: Item): void {
    const isIndexed = this.#items.get(item.logical_path)?.content === item.content;
    this.#items.set(item.logical_path, item);
    const isNoted = !item.retired && item.author === "dream" && item.evidence.every(({ origin }) => origin === "agent");
    if (isNoted && isComparable(item)) this.#noted.add(item.logical_path);
    else this.#noted.delete(item.logical_path);
    if (isIndexed || !isComparable(item)) return;
    for (const term of gistOf(item.content).terms) this.#gistTerms.add(term);
    for (const key of new Set([item.meaning.subject, ...termsOf(item.meaning)])) {
      if (!this.#pathsByTerm.get(key)?.push(item.logical_path)) this.#pathsByTerm.set(key, [item.logical_path]);
    }
  }

  async #read(path: string): Promise<Item | undefined> {
    const entry = this.#items.has(path) ? null : await this.#knowledge.read(path);
    if (entry) this.#load(entry);
    return this.#items.get(path);
  }

  #load({ logical_path, kind, content, retired, expires, as_of, author, evidence }: Entry): void {
    if (this.#items.has(logical_path) || kind === "reflection") return;
    const meaning = meaningOf(kind, content.length > LONGEST_FACT ? "" : content);
    this.#put({ logical_path, kind, content, retired, expires, as_of, author, meaning, evidence });
  }
}

function isComparable({ kind, content }: Item): boolean {
  return kind !== "insight" && kind !== "procedure" && content.length <= LONGEST_FACT;
}

/** Whether a statement is about what is at the path that its name gives. */
function ownsPath(meaning: Meaning, item: Item): boolean {
  if (item.content.length > LONGEST_FACT) return false;
  if (item.meaning.subject === meaning.subject) return isSameSubject(item.meaning, meaning);
  // These paths are well known, so they count whoever wrote the entry and in whatever words.
  if (meaning.picks !== undefined || meaning.folder === "profile") return true;
  const isWhole = ({ name }: Meaning): boolean => name.length <= LONGEST_NAME && name.join("-").length < LONGEST_SLUG;
  return item.author === "dream" && isWhole(meaning) && isWhole(item.meaning);
}

export function slugOf(name: string[]): string {
  const words = name
    .filter((word, index) => name.indexOf(word) >= index - 1)
    .slice(0, LONGEST_NAME)
    .join("-");
  const spelt = words
    .replaceAll("'", "")
    .replaceAll("++", "pp")
    .replace(/(?<=\p{L})#/gu, "-sharp");
  const slug = [...spelt.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")].slice(0, LONGEST_SLUG).join("");
  return slug.replace(/^-|-$/g, "").replace(BETWEEN_UNSPACED, "").normalize("NFC");
}
