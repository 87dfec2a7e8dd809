import type { Embedder } from "@botholomew/base";
import type { RequestCount } from "../../core/counts.ts";
import { byStart, type Conversation, countSeen, firstSeen, noneSeen, uniteSeen } from "../../core/seen.ts";
import type { RequestSignal } from "../../core/signal.ts";
import type { SnapshotMessage } from "../../core/snapshot.ts";
import { TermIndex } from "../../core/term-index.ts";
import { compareText } from "../../core/text.ts";
import { cite } from "../calls.ts";
import { CountTable, figuresOf } from "../count-table.ts";
import { requestsIn } from "./sentences.ts";
import { alikeInWords, hasAll, keyOf, pullApart } from "./terms.ts";
import { alikeInMeaning, pack, unpack } from "./vectors.ts";

const MOST_LINKS = 60;
const MOST_CITED = 8;
/** In one dream. Later dreams do the rest. */
const MOST_EMBEDDED = 1000;

/** What people have asked for, one count for each wording, with links between wordings of one request. */
export class Requests {
  readonly table: CountTable<RequestCount>;
  readonly #byTerm = new TermIndex<RequestCount>();
  #embedded = 0;

  constructor(counts: RequestCount[]) {
    const score = ({ seen, like }: RequestCount): number => Math.min(5, countSeen(seen) + like.length);
    this.table = new CountTable(counts, { counts: 1600, examples: 4, score });
    for (const count of counts) this.#byTerm.add(count, count.terms);
  }

  /** Returns the keys that the conversation has in it. */
  count(messages: SnapshotMessage[], conversation: Conversation): string[] {
    const keys = new Set<string>();
    for (const message of messages.filter(({ origin, picked }) => origin === "human" && !picked)) {
      for (const { sentence, terms } of requestsIn(message.content)) {
        const key = keyOf(terms);
        const count = this.table.counts.get(key) ?? this.#begin(key, terms);
        // A conversation that was forked or resumed repeats the messages of its original, with their times.
        const isCopy = count.examples.some(
          ({ citation }) =>
            citation.said_at === message.created_at &&
            citation.thread_id !== message.thread_id &&
            citation.quote === sentence,
        );
        if (keys.has(key) || isCopy) continue;
        keys.add(key);
        this.table.add(count, { conversation, citation: cite(message, sentence) });
      }
    }
    this.#unlink(this.table.trim());
    return [...keys];
  }

  /** Links the wordings that have no vector yet to those that mean the same. */
  async embed(embedder: Embedder, signal: AbortSignal): Promise<void> {
    const all = this.table.list();
    const fresh = all.filter(({ vector }) => vector?.[0] !== embedder.id).slice(0, MOST_EMBEDDED - this.#embedded);
    if (fresh.length === 0) return;
    this.#embedded += fresh.length;
    const vectors = await embedder.embed(
      fresh.map(({ examples }) => examples[0]?.citation.quote ?? ""),
      { signal },
    );
    const known = all.flatMap((count) =>
      count.vector?.[0] === embedder.id ? { count, vector: unpack(count.vector[1]) } : [],
    );
    for (const [at, count] of fresh.entries()) {
      count.vector = [embedder.id, pack(vectors[at] ?? new Float32Array(1))];
      const vector = unpack(count.vector[1]);
      for (const other of known) if (alikeInMeaning(vector, other.vector)) link(count, other.count);
      known.push({ count, vector });
    }
  }

  /** Each request is the wording with the most conversations about it, and those linked to it that ask for no less. */
  signals(keys: Set<string>): RequestSignal[] {
    const near = new Set(this.table.list(keys).flatMap(({ key, like }) => [key, ...like]));
    const groups = this.table.list(near).map((centre) => {
      const members = this.table
        .list([centre.key, ...centre.like])
        .filter((each) => each === centre || !hasAll(centre.terms, each.terms));
      return { centre, members, size: countSeen(uniteSeen(members.map(({ seen }) => seen))) };
    });
    const taken = new Set<RequestCount>();
    const signals: RequestSignal[] = [];
    for (const { centre, members } of groups.filter(({ size }) => size > 1).sort((a, b) => b.size - a.size)) {
      if (taken.has(centre)) continue;
      const free = members.filter((member) => !taken.has(member));
      for (const member of free) taken.add(member);
      if (free.some(({ key }) => keys.has(key))) signals.push(signalOf(centre, free));
    }
    return signals.filter(({ conversations }) => conversations > 1);
  }

  #begin(key: string, terms: string[]): RequestCount {
    const count: RequestCount = { key, seen: noneSeen(), examples: [], terms: structuredClone(terms), like: [] };
    for (const [other, shared] of this.#byTerm.sharing(terms))
      if (shared === Math.min(terms.length, other.terms.length) && alikeInWords(terms, other.terms)) link(count, other);
    this.#byTerm.add(count, count.terms);
    return count;
  }

  #unlink(gone: RequestCount[]): void {
    for (const count of gone) {
      this.#byTerm.delete(count, count.terms);
      for (const other of this.table.list(count.like)) other.like = other.like.filter((key) => key !== count.key);
    }
  }
}

function link(a: RequestCount, b: RequestCount): void {
  if (pullApart(a.terms, b.terms) || a.like.includes(b.key) || Math.max(a.like.length, b.like.length) >= MOST_LINKS)
    return;
  a.like = [...a.like, b.key].sort();
  b.like = [...b.like, a.key].sort();
}

function signalOf(centre: RequestCount, members: RequestCount[]): RequestSignal {
  const [oldest = centre] = members.toSorted((a, b) => compareText(firstSeen(a.seen), firstSeen(b.seen)));
  const examples = [...members, centre].flatMap((member) => member.examples);
  const cited = [...new Map(examples.map((example) => [example.conversation[0], example])).values()]
    .sort((a, b) => byStart(a.conversation, b.conversation))
    .slice(-MOST_CITED);
  const citations = cited.map(({ citation }) => citation);
  return {
    type: "request",
    key: `request:${oldest.key}`,
    text: centre.examples.at(-1)?.citation.quote ?? "",
    ...figuresOf(uniteSeen(members.map(({ seen }) => seen)), citations),
  };
}
