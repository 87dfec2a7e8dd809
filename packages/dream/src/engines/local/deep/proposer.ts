import type { ProposalDraft } from "../../../core/engine.ts";
import { DONE_PREFIX } from "../../../core/goals.ts";
import type { ProposedFact, ProposedRetirement } from "../../../core/proposal.ts";
import type { DatedCitation } from "../../../core/signal.ts";
import { isSameMessage, type Mention, undated } from "../light/mention.ts";
import { overrules, saysTheSame } from "../meaning/compare.ts";
import { meaningOf } from "../meaning/meaning.ts";
import { aimOf } from "../meaning/topic.ts";
import { spellOut } from "../text/sentences.ts";
import { finishedBy, withdrawnBy } from "./endings.ts";
import type { Paraphrases } from "./paraphrases.ts";
import { stillThere } from "./still-there.ts";
import type { Item, SubjectIndex } from "./subjects.ts";

export interface Outcome {
  /** `known` is evidence that the entry already cites, and `unmatched` an ending that ends nothing. */
  effect: "stored" | "updated" | "reinforced" | "retired" | "finished" | "known" | "superseded" | "echo" | "unmatched";
  logical_path: string | null;
}

interface Place {
  path: string;
  /** What is there now. */
  item: Item | undefined;
  isRestated?: boolean;
  /** Another entry, which the statement may be meant to replace. */
  rival?: Item;
}

/** A current entry that this batch spoke of. */
export interface Touched {
  item: Item;
  /** Its content when the batch began. */
  before: string | null;
  /** The last time in the batch that a person stated it as a standing rule or a goal, as new evidence. */
  stated: DatedCitation | null;
}

/** Turns statements, given oldest first, into new versions, added evidence and retirements. */
export class Proposer {
  readonly facts: ProposedFact[] = [];
  readonly retirements: ProposedRetirement[] = [];
  /** For a person to settle. */
  readonly doubts: string[] = [];
  readonly touched = new Map<string, Touched>();
  readonly #subjects: SubjectIndex;
  readonly #draft: ProposalDraft;
  readonly #paraphrases: Paraphrases;
  readonly #lastFact = new Map<string, ProposedFact>();

  constructor(subjects: SubjectIndex, draft: ProposalDraft, paraphrases: Paraphrases) {
    this.#paraphrases = paraphrases;
    this.#draft = draft;
    this.#subjects = subjects;
  }

  /** `earlier` cites the other times that a promoted candidate was said. */
  record(mention: Mention, earlier: DatedCitation[] = []): Promise<Outcome> {
    if (mention.statement.act === "withdraw") return this.#withdraw(mention);
    return mention.statement.act === "finish" ? this.#finish(mention) : this.#state(mention, earlier);
  }

  /** The current entries that the statement contradicts, and is newer than. */
  async overruled(mention: Mention): Promise<Item[]> {
    const earlier = await this.#earlier(mention);
    return earlier.filter((item) => !(mention.noted && isWish(item)) && overrules(mention.meaning, item.meaning));
  }

  async #state(mention: Mention, earlier: DatedCitation[]): Promise<Outcome> {
    const { statement, meaning, citation } = mention;
    const { path, item, isRestated, rival } = await this.place(mention);
    const outcome = (effect: Outcome["effect"]): Outcome => ({ effect, logical_path: path });
    const current = item?.retired ? undefined : item;
    if (item && cites(item, citation)) {
      if (current && !this.touched.has(path)) this.touched.set(path, { item, before: item.content, stated: null });
      return outcome("known");
    }
    if (item && mention.noted && (await this.#isEcho(mention, item))) return outcome("echo");
    const repeats = current !== undefined && (isRestated === true || saysTheSame(current.meaning, meaning));
    if (!repeats && item && item.as_of > citation.said_at) return outcome("superseded");
    const newer = repeats ? undefined : await this.#overruledBy(mention, path);
    if (newer) return { effect: "superseded", logical_path: newer.logical_path };
    for (const other of await this.overruled(mention)) {
      if (other.logical_path !== path) await this.retire(other, citation, `Replaced by ${path}.`);
    }
    const { kind, content, expires = null } = statement;
    const evidence = item?.evidence ?? [];
    const fresh: Item = {
      logical_path: path,
      kind,
      content,
      expires,
      meaning,
      evidence,
      retired: false,
      author: "dream",
      as_of: citation.said_at,
    };
    if (rival) this.doubts.push(`${path} may replace ${rival.logical_path}. If it does, remove the older entry.`);
    await this.#write(repeats ? current : fresh, mention, earlier, current);
    return outcome(repeats ? "reinforced" : current ? "updated" : "stored");
  }

  /** Where a statement belongs: with its subject, with what it overrules, or with what it says or changes in other words. */
  async place(mention: Mention): Promise<Place> {
    const own = await this.#subjects.place(mention.meaning);
    if (own.item) return own;
    const replaced = await this.#replaced(mention);
    if (replaced) return { path: replaced.logical_path, item: replaced };
    const { item, relation } = (await this.#paraphrases.match(mention)) ?? {};
    if (!item || relation === "doubtful") return { ...own, rival: item };
    return { path: item.logical_path, item, isRestated: relation === "restates" };
  }

  /** "We replaced ESLint with Biome" names no subject, so it takes that of the entry that it overrules. */
  async #replaced(mention: Mention): Promise<Item | undefined> {
    const { affirms, denies, picks } = mention.meaning;
    if (picks || affirms.length === 0) return undefined;
    return (await this.overruled(mention)).find(
      ({ meaning }) => !meaning.subject.split(" ").some((term) => denies.includes(term)) && meaning.affirms.length > 0,
    );
  }

  async #withdraw(mention: Mention): Promise<Outcome> {
    const item = withdrawnBy(mention, await this.#earlier(mention));
    if (item) await this.retire(item, mention.citation, "Withdrawn.");
    return { effect: item ? "retired" : "unmatched", logical_path: item?.logical_path ?? null };
  }

  async #finish(mention: Mention): Promise<Outcome> {
    const item = finishedBy(mention, await this.#earlier(mention));
    if (!item) return { effect: "unmatched", logical_path: null };
    const content = `${DONE_PREFIX}${mention.citation.said_at.slice(0, 10)}): ${aimOf(spellOut(item.content))}`;
    await this.#write({ ...item, content, expires: null, meaning: meaningOf("goal", content) }, mention, [], item);
    return { effect: "finished", logical_path: item.logical_path };
  }

  /** An agent's note that repeats a memory, even an outdated one, adds nothing. */
  async #isEcho({ meaning }: Mention, item: Item): Promise<boolean> {
    if (isWish(item) || saysTheSame(item.meaning, meaning)) return true;
    return (await this.#subjects.versions(item.logical_path)).some((version) => saysTheSame(version, meaning));
  }

  async #overruledBy({ meaning, citation, noted }: Mention, path: string): Promise<Item | undefined> {
    const others = (await this.#subjects.related(meaning)).filter(
      (item) => !item.retired && item.logical_path !== path,
    );
    const prevails = (item: Item): boolean => item.as_of > citation.said_at || (noted && isWish(item));
    return others.find((item) => prevails(item) && overrules(item.meaning, meaning));
  }

  /** The current entries that the mention could change: those from before it. */
  async #earlier({ meaning, citation }: Mention): Promise<Item[]> {
    const related = await this.#subjects.related(meaning);
    return related.filter((item) => !item.retired && item.as_of <= citation.said_at && !cites(item, citation));
  }

  async #write(
    item: Item,
    { statement, citation, noted }: Mention,
    earlier: DatedCitation[],
    previous?: Item,
  ): Promise<void> {
    const { logical_path, kind, content, expires } = item;
    if (kind === "reflection") return;
    const found = await stillThere(earlier, this.#draft);
    const evidence = [...found, citation].filter((each) => !cites(item, each)).map(undated);
    const { scope } = statement;
    const fact = {
      logical_path,
      kind,
      content,
      ...(expires ? { expires } : {}),
      ...(scope ? { scope } : {}),
      evidence,
    };
    await this.#draft.add({ facts: [fact] });
    const last = this.#lastFact.get(logical_path);
    if (last?.content === content) last.evidence.push(...evidence);
    else {
      this.facts.push(fact);
      this.#lastFact.set(logical_path, fact);
    }
    const next = await this.#subjects.refresh(logical_path, item);
    if (!next) return;
    const { before = previous?.content ?? null, stated = null } = this.touched.get(logical_path) ?? {};
    const states = statement.explicit && statement.standing === true && !noted && !scope;
    const standing = previous?.content === content ? stated : null;
    this.touched.set(logical_path, { item: next, before, stated: states ? citation : standing });
  }

  async retire(item: Item, citation: DatedCitation, reason: string): Promise<void> {
    const { logical_path } = item;
    this.retirements.push({ logical_path, reason, evidence: [undated(citation)] });
    await this.#draft.add({ retire: this.retirements.slice(-1) });
    await this.#subjects.refresh(logical_path, item);
    this.#lastFact.delete(logical_path);
    this.touched.delete(logical_path);
  }
}

function cites({ evidence }: Item, citation: DatedCitation): boolean {
  return evidence.some((cited) => isSameMessage(cited, citation));
}

/** What a person wants is changed only by that person, never by an agent's note. */
function isWish({ kind }: Item): boolean {
  return kind === "preference" || kind === "instruction";
}
