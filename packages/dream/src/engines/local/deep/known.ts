import type { Entry } from "@botholomew/knowledge";
import { assertionOf, keyOf } from "../../../core/assertion.ts";
import { restsOnPerson } from "../../../core/changes.ts";
import { FUNCTION_WORDS, spellOut } from "../../../core/cues/grammar.ts";
import type { EngineContext } from "../../../core/engine.ts";
import { countThreads, messageKey } from "../../../core/evidence.ts";
import { keywordsOf } from "../../../core/likeness.ts";
import type { Citation, FactKind } from "../../../core/proposal.ts";
import { TermIndex } from "../../../core/term-index.ts";
import { fingerprint, words } from "../../../core/text.ts";
import type { Mention } from "../light/mention.ts";
import { DENIED } from "./changes.ts";
import type { Cluster } from "./pool.ts";
import { makeOnePoint } from "./rank.ts";

/** An entry as this batch has left it so far. */
export interface Known extends Pick<Entry, "logical_path" | "content" | "retired" | "expires" | "as_of"> {
  kind: FactKind;
  /** Whether only an agent's notes attest it. */
  noted: boolean;
  /** The conversation that it rests on, if it was stored before this batch and rests on only one. */
  thread?: string;
}

/** Anything longer is a document, which one remark must not replace. */
const LONGEST_FACT = 1000;
const MOST_NEAR = 5;
const LONGEST_NAME = { words: 5, characters: 60 };
const SAYS_LITTLE = /^\d|^(?:use|used|using|keep|love|hate|prefer|stand|goal)$/;
const BETWEEN_UNSPACED = /(?<=[\u3040-\u9fff])-(?=[\u3040-\u9fff])/g;

/** The store's entries, found by their words. One serves a whole dream, and lists the store only once. */
export class KnownEntries {
  readonly #byPath = new Map<string, Known>();
  readonly #byTerm = new TermIndex<Known>();
  readonly #citing = new Map<string, { path: string; quote: string }[]>();
  /** What was proposed since the last refresh, which the verifier may have refused. */
  readonly #proposed = new Set<string>();
  #writesSeen: number | null = null;

  /** Catches up with what earlier batches left in the store. */
  async refresh({ knowledge, written }: Pick<EngineContext, "knowledge" | "written">): Promise<void> {
    if (this.#writesSeen === null)
      for (const entry of await knowledge.list({ includeRetired: true })) this.#load(entry);
    for (const path of new Set([...this.#proposed, ...written.slice(this.#writesSeen ?? written.length)])) {
      this.#remove(path);
      const entry = await knowledge.read(path);
      if (entry) this.#load(entry);
    }
    this.#proposed.clear();
    this.#writesSeen = written.length;
  }

  put(entry: Known): void {
    this.#proposed.add(entry.logical_path);
    this.#add({ ...entry, thread: undefined });
  }

  having(terms: string[], most?: number): Known[] {
    return this.#byTerm.having(terms, most);
  }

  restingOn(threadId: string): Known[] {
    return [...this.#byPath.values()].filter(({ thread, retired }) => thread === threadId && !retired);
  }

  /** Whether a current entry probably makes this point. It is looked for by each two words that stand side by side. */
  nearlySay(cluster: Cluster): boolean {
    const { terms } = assertionOf(cluster.last.content);
    const near = terms.slice(1).flatMap((_, at) => this.#byTerm.having(terms.slice(at, at + 2), MOST_NEAR));
    return near.some(({ retired, content }) => !retired && makeOnePoint(keywordsOf(content), cluster));
  }

  /** The stored entry that was drawn from these very words, by whichever engine and in whatever version. */
  citing(citation: Citation): Known | undefined {
    const { quote } = citation;
    const found = this.#citing
      .get(messageKey(citation))
      ?.find((each) => each.quote.includes(quote) || quote.includes(each.quote));
    return found && this.#byPath.get(found.path);
  }

  /** A path that no entry has. The user's memory cannot be seen from here, so a path in it names the very statement. */
  freePath({ kind, content, scope }: Pick<Mention, "kind" | "content" | "scope">): string {
    const name = `${kind}s/${slugOf(content) || "note"}`;
    const mark = fingerprint(keyOf(assertionOf(content)));
    const paths = [...(scope ? [] : [`${name}.md`]), `${name}-${mark.slice(0, 6)}.md`];
    return (
      paths.find((path) => !this.#byPath.has(path)) ??
      `${name}-${fingerprint(mark + this.#byPath.size).slice(0, 12)}.md`
    );
  }

  #load(entry: Entry): void {
    const { logical_path, kind, content, retired, expires, evidence } = entry;
    if (kind === "reflection") return;
    // An entry that was undone is as if it had never been written.
    const as_of = entry.restores === 0 ? "" : entry.as_of;
    const thread = countThreads(evidence) === 1 ? evidence[0]?.thread_id : undefined;
    this.#add({ logical_path, kind, content, retired, expires, as_of, thread, noted: !restsOnPerson(entry) });
    for (const cited of evidence) {
      const others = this.#citing.get(messageKey(cited)) ?? [];
      this.#citing.set(messageKey(cited), [...others, { path: logical_path, quote: cited.quote }]);
    }
  }

  #add(entry: Known): void {
    this.#remove(entry.logical_path);
    this.#byPath.set(entry.logical_path, entry);
    this.#byTerm.add(entry, termsOf(entry));
  }

  #remove(path: string): void {
    const entry = this.#byPath.get(path);
    if (entry) this.#byTerm.delete(entry, termsOf(entry));
    this.#byPath.delete(path);
  }
}

function termsOf({ content, kind }: Known): string[] {
  if (content.length > LONGEST_FACT || kind === "procedure") return [];
  const { terms, negated } = assertionOf(content);
  return negated ? [...terms, DENIED] : terms;
}

/** A name made of the first words that mean something. Values change while a path stays, so numbers are left out. */
export function slugOf(text: string): string {
  const all = words(spellOut(text).replace(/'s\b|\S+:\/\/\S+/g, ""));
  const named = all.filter((word) => !FUNCTION_WORDS.has(word) && !SAYS_LITTLE.test(word));
  const spelt = named.join("-").replace(BETWEEN_UNSPACED, "").split("-").slice(0, LONGEST_NAME.words).join("-");
  const plain = spelt
    .replaceAll("++", "pp")
    .replace(/(?<=\p{L})#/gu, "-sharp")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  return [...plain].slice(0, LONGEST_NAME.characters).join("").replace(/^-|-$/g, "").normalize("NFC");
}
