import type { KnowledgeReader } from "@botholomew/knowledge";
import { assertionOf, keyOf } from "../../../core/assertion.ts";
import { undated } from "../../../core/evidence.ts";
import { DONE_PREFIX } from "../../../core/goals.ts";
import type { ProposedFact, ProposedRetirement, ProposedSuggestion } from "../../../core/proposal.ts";
import type { DatedCitation } from "../../../core/signal.ts";
import { latest } from "../../../core/text.ts";
import type { Mention } from "../light/mention.ts";
import { ENDS_HABIT, negates, replaces, termsInCommon } from "./changes.ts";
import { aimOf, endedBy } from "./endings.ts";
import type { Known, KnownEntries } from "./known.ts";

/** `known` is evidence that the entry already cites, and `unmatched` an ending that ends nothing. */
export type Effect = Written | "retired" | "waits" | "known" | "superseded" | "echo" | "unmatched";
type Written = "stored" | "updated" | "reinforced" | "finished";

export interface Outcome {
  effect: Effect;
  logical_path: string | null;
}

interface Match {
  entry: Known;
  relation: "repeats" | "negates" | "changes";
}

/** The score of a change that is clear, and that only a person may make. */
const LIKELY = 0.95;
/** "Don't run the tests" may be meant for this once. */
const MAY_PASS = /^(?:\w+,? )?do(?: not|n['’]?t) (?!ever|forget)(?!.*\b(?:any ?more|again)\b)/i;

/** Turns statements, given oldest first, into new entries and versions, added evidence and retirements. */
export class Proposer {
  readonly facts: ProposedFact[] = [];
  readonly retirements: ProposedRetirement[] = [];
  readonly suggestions: ProposedSuggestion[] = [];
  /** By path, the standing rules and goals that a person stated, and what each entry said when the batch began. */
  readonly stated = new Map<string, { entry: Known; citation: DatedCitation; before: string }>();
  readonly known: KnownEntries;
  readonly #store: KnowledgeReader;

  constructor(known: KnownEntries, store: KnowledgeReader) {
    this.known = known;
    this.#store = store;
  }

  /** The entry that the statement certainly says again, or certainly cannot stand beside. */
  match({ content, citation, scope }: Mention): Match | undefined {
    const said = assertionOf(content);
    // What is said for all projects leaves this project's own rules as they are.
    // A statement that certainly repeats or changes another begins as that one does.
    if (scope || this.known.having(said.terms.slice(0, 1), 1).length === 0) return undefined;
    const near = new Set(termsInCommon(said).flatMap((terms) => this.known.having(terms)));
    const entries = [...near].filter((each) => assertionOf(each.content).terms[0] === said.terms[0]);
    const current = entries.filter(({ retired }) => !retired);
    const same = [...current, ...entries].find((each) => keyOf(assertionOf(each.content)) === keyOf(said));
    if (same && !same.retired) return { entry: same, relation: "repeats" };
    const negated = current.find((each) => negates(said, assertionOf(each.content)));
    if (negated) return { entry: negated, relation: "negates" };
    const [changed, second] = current.filter((entry) =>
      entry.as_of <= citation.said_at ? replaces(content, entry.content) : replaces(entry.content, content),
    );
    const entry = (second ? undefined : changed) ?? same;
    return entry && { entry, relation: "changes" };
  }

  /** Whether a statement that is not kept for its own sake still counts, because of what is stored. */
  bearsOnStore(mention: Mention): boolean {
    if (this.known.citing(mention.citation)) return true;
    const { entry, relation } = ((mention.flaw ?? "remark") === "remark" && this.match(mention)) || {};
    if (!entry || entry.retired) return false;
    if (ENDS_HABIT.test(mention.content) || (entry.noted && !mention.noted)) return true;
    // An order such as "use 4 spaces" may be meant for this once, and a denial may report a fault.
    return mention.kind !== "instruction"
      ? relation !== "negates"
      : relation === "repeats" && entry.content === mention.content;
  }

  /** `earlier` cites the other times that a promoted candidate was said. */
  async record(mention: Mention, earlier: DatedCitation[] = []): Promise<Outcome> {
    const cited = this.known.citing(mention.citation);
    if (cited) {
      const isGone =
        mention.act === "state" && (cited.retired || (this.match(mention)?.relation ?? "repeats") !== "repeats");
      return { effect: isGone ? "superseded" : "known", logical_path: cited.logical_path };
    }
    return mention.act === "state" ? this.#state(mention, earlier) : this.#end(mention);
  }

  async #state(mention: Mention, earlier: DatedCitation[]): Promise<Outcome> {
    // A note leaves out the "our" with which a person spoke.
    const asSpoken = mention.noted ? this.match({ ...mention, content: `Our ${mention.content}` }) : undefined;
    const { entry, relation } = this.match(mention) ?? asSpoken ?? {};
    const outcome = (effect: Effect): Outcome => ({ effect, logical_path: entry?.logical_path ?? null });
    // An agent's note adds nothing to an entry, and never overrules a person.
    if (entry && mention.noted && (relation === "repeats" || !entry.noted)) return outcome("echo");
    if (entry && relation === "repeats") return this.#write("reinforced", entry, mention, earlier);
    if (entry && entry.as_of > mention.citation.said_at) return outcome("superseded");
    if (entry && relation === "negates" && !mention.standing && MAY_PASS.test(mention.citation.quote))
      return this.#ask(entry.logical_path, mention);
    if (entry && relation === "changes" && mention.kind === "fact" && mention.isInPassing && !entry.retired)
      return this.#ask(entry.logical_path, mention);
    // Beside what a person wrote, the newer statement stands too, and the review asks about the two.
    const replaced = entry && (entry.retired || !(await this.#isByPerson(entry))) ? entry : undefined;
    const { kind, content, expires = null, noted, citation } = mention;
    const logical_path = replaced?.logical_path ?? this.known.freePath(mention);
    const next = { logical_path, kind, content, expires, noted, retired: false, as_of: citation.said_at };
    return this.#write(replaced && !replaced.retired ? "updated" : "stored", next, mention, earlier, replaced?.content);
  }

  async #end(mention: Mention): Promise<Outcome> {
    const { citation, act } = mention;
    const entry = endedBy(mention, this.known);
    if (!entry) return { effect: "unmatched", logical_path: null };
    if (act === "withdraw") return this.withdraw(entry, citation, true);
    const content = `${DONE_PREFIX}${citation.said_at.slice(0, 10)}): ${aimOf(entry.content)}`;
    if (await this.#isByPerson(entry)) return this.#ask(entry.logical_path, { ...mention, content });
    return this.#write("finished", { ...entry, content, expires: null }, mention, []);
  }

  /** Retires the entry, or else asks a person. */
  async withdraw(entry: Known, citation: DatedCitation, isSure: boolean): Promise<Outcome> {
    const { logical_path } = entry;
    if (!isSure || (await this.#isByPerson(entry)))
      return this.#ask(logical_path, { kind: "instruction", citation, content: citation.quote });
    this.retirements.push({ logical_path, reason: "Withdrawn.", evidence: [undated(citation)] });
    this.known.put({ ...entry, retired: true, as_of: citation.said_at });
    this.stated.delete(logical_path);
    return { effect: "retired", logical_path };
  }

  #ask(logical_path: string, { kind, citation, content }: Pick<Mention, "kind" | "citation" | "content">): Outcome {
    this.suggestions.push({ logical_path, kind, content, evidence: [undated(citation)], score: LIKELY });
    return { effect: "waits", logical_path };
  }

  #write(
    effect: Written,
    entry: Known,
    mention: Mention,
    earlier: DatedCitation[],
    previous: string = entry.content,
  ): Outcome {
    const { logical_path, kind, content, expires, as_of } = entry;
    const { citation, scope, noted, standing } = mention;
    const evidence = [...earlier, citation].map(undated);
    const last = effect === "reinforced" && this.facts.findLast((fact) => fact.logical_path === logical_path);
    if (last) last.evidence.push(...evidence);
    else
      this.facts.push({ logical_path, kind, content, ...(expires && { expires }), ...(scope && { scope }), evidence });
    const next = { ...entry, noted: entry.noted && noted, as_of: latest([as_of, citation.said_at]) };
    if (!scope) this.known.put(next);
    const before = this.stated.get(logical_path)?.before ?? previous;
    if (mention.explicit && standing && !noted && !scope)
      this.stated.set(logical_path, { entry: next, citation, before });
    else if (effect !== "reinforced") this.stated.delete(logical_path);
    return { effect, logical_path };
  }

  /** A dream that adds a quote becomes the author of the newest version, so every version is looked at. */
  async #isByPerson({ logical_path, content }: Known): Promise<boolean> {
    const versions = await this.#store.versions(logical_path);
    return versions.some(
      (each) => each.author === "person" && !each.team && each.content === content && each.restores === null,
    );
  }
}
