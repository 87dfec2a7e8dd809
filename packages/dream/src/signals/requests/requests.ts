import type { Embedder } from "@botholomew/base";
import type { RequestCount } from "../../core/counts.ts";
import { byStart, type Conversation, countSeen, firstSeen, noneSeen, uniteSeen } from "../../core/seen.ts";
import type { RequestSignal } from "../../core/signal.ts";
import type { SnapshotMessage } from "../../core/snapshot.ts";
import { compareText } from "../../core/text.ts";
import { cite } from "../calls.ts";
import { CountTable, figuresOf } from "../count-table.ts";
import { alikeInMeaning, alikeInWords, differInValue, type Packed, pack, pullSameWay, unpack } from "./likeness.ts";
import { requestsIn } from "./sentences.ts";
import { AGAINST, keyOf } from "./terms.ts";

const MOST_LINKS = 60;
const MOST_CITED = 8;
/** In one dream. Later dreams do the rest. */
const MOST_EMBEDDED = 1000;

/** What people have asked for, one count for each wording, with links between wordings of one request. */
export class Requests {
  readonly table: CountTable<RequestCount>;
  readonly #byTerm = new Map<string, RequestCount[]>();
  readonly #vectors = new WeakMap<RequestCount, Packed>();
  #embedded = 0;

  constructor(counts: RequestCount[]) {
    const score = ({ seen, like }: RequestCount): number => Math.min(5, countSeen(seen) + like.length);
    this.table = new CountTable(counts, { counts: 1600, examples: 4, score });
    for (const count of counts) this.#index(count);
  }

  /** Returns the keys that the conversation has in it. */
  count(messages: SnapshotMessage[], conversation: Conversation): string[] {
    const keys = new Set<string>();
    for (const message of messages) {
      for (const { sentence, terms } of message.origin === "human" && !message.picked
        ? requestsIn(message.content)
        : []) {
        const key = keyOf(terms);
        if (keys.has(key)) continue;
        keys.add(key);
        const count = this.table.counts.get(key) ?? this.#begin(key, terms);
        this.table.add(count, { conversation, citation: cite(message, sentence) });
      }
    }
    if (this.table.trim()) this.#relink();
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
    const known = all.filter(({ vector }) => vector?.[0] === embedder.id);
    for (const [at, count] of fresh.entries()) {
      count.vector = [embedder.id, pack(vectors[at] ?? new Float32Array(1))];
      const own = this.#vectorOf(count);
      for (const other of known)
        if (alikeInMeaning(own, this.#vectorOf(other)) && !differInValue(count, other)) link(count, other);
      known.push(count);
    }
  }

  /** Each request is the wording with the most conversations about it, and those linked to it. */
  signals(keys: Set<string>): RequestSignal[] {
    const near = new Set(this.table.list(keys).flatMap(({ key, like }) => [key, ...like]));
    const groups = this.table.list(near).map((centre) => {
      const members = this.table.list([centre.key, ...centre.like]);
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
    const shared = new Map<RequestCount, number>();
    for (const other of terms.flatMap((term) => this.#byTerm.get(term) ?? []))
      shared.set(other, (shared.get(other) ?? 0) + 1);
    for (const [other, times] of shared) if (times > 1 && alikeInWords(count, other)) link(count, other);
    this.#index(count);
    return count;
  }

  #index(count: RequestCount): void {
    for (const term of count.terms) {
      if (term !== AGAINST) this.#byTerm.get(term)?.push(count) ?? this.#byTerm.set(term, [count]);
    }
  }

  #relink(): void {
    this.#byTerm.clear();
    for (const count of this.table.counts.values()) {
      count.like = count.like.filter((key) => this.table.counts.has(key));
      this.#index(count);
    }
  }

  #vectorOf(count: RequestCount): Packed {
    const vector = this.#vectors.get(count) ?? unpack(count.vector?.[1] ?? "");
    this.#vectors.set(count, vector);
    return vector;
  }
}

function link(a: RequestCount, b: RequestCount): void {
  if (!pullSameWay(a, b) || a.like.includes(b.key) || Math.max(a.like.length, b.like.length) >= MOST_LINKS) return;
  a.like = [...a.like, b.key].sort();
  b.like = [...b.like, a.key].sort();
}

function signalOf(centre: RequestCount, members: RequestCount[]): RequestSignal {
  const [oldest = centre] = members.toSorted((a, b) => compareText(firstSeen(a.seen), firstSeen(b.seen)));
  const examples = [...members, centre].flatMap((member) => member.examples);
  const cited = [...new Map(examples.map((example) => [example.conversation[0], example])).values()]
    .sort((a, b) => byStart(a.conversation, b.conversation))
    .slice(-MOST_CITED);
  return {
    type: "request",
    key: `request:${oldest.key}`,
    text: centre.examples.at(-1)?.citation.quote ?? "",
    ...figuresOf(
      uniteSeen(members.map(({ seen }) => seen)),
      cited.map(({ citation }) => citation),
    ),
  };
}
