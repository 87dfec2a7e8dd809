import { dot } from "@botholomew/base";
import type { Entry } from "@botholomew/knowledge";
import { isCurrent } from "../core/changes.ts";
import { factState } from "../core/fact-state.ts";
import { mayDiffer, resemble } from "../core/likeness.ts";
import { isSame, type Statement, statementOf } from "../core/suggestions.ts";
import { compareText } from "../core/text.ts";
import type { ProjectReader } from "../project/open.ts";
import type { Operation } from "../project/operation.ts";
import { readDropped } from "../project/records.ts";
import type { StagedProject } from "../project/staged-project.ts";
import type { Claim } from "../verify/claims.ts";
import { type Fault, faultIf } from "../verify/fault.ts";

/** Only the latest are compared by meaning, since each costs a dream a run of the model. */
const MOST_EMBEDDED = 200;
const SAME_MEANING = 0.7;

interface TurnedDown extends Statement {
  as_of: string;
  /** It was stored, and a person retired it. The rules for entries judge what is proposed at its own path. */
  wasStored: boolean;
}

type Stated = Pick<Entry, "logical_path" | "kind" | "content">;

/** What a person has dropped, rejected or removed, known again in other words. Nothing is read until it is asked. */
export class DroppedStatements {
  readonly #operation: Operation;
  readonly #vectors = new Map<string, Float32Array>();
  #all: Promise<TurnedDown[]> | undefined;

  constructor(operation: Operation) {
    this.#operation = operation;
  }

  /** Refuses a fact that says again what was turned down. More evidence for what is stored says nothing new. */
  async refuse(claim: Claim, staged: StagedProject): Promise<Fault | undefined> {
    if (claim.type !== "fact" || !(await this.includes(claim.item, claim.grounds.humanAsOf, "fact"))) return undefined;
    const detail = "This was dropped before, and nothing newer has been said.";
    return faultIf(!(await staged.findTwin(claim.item.content)), "refused_before", detail);
  }

  /** A person who says it again afterwards makes a fact of it, but a suggestion that they dropped is not made twice. */
  async includes(fact: Stated, humanAsOf: string, as: "fact" | "suggestion"): Promise<boolean> {
    this.#all ??= readTurnedDown(this.#operation.project);
    const standing = (await this.#all).filter(({ wasStored, as_of, logical_path }) =>
      wasStored ? humanAsOf <= as_of && logical_path !== fact.logical_path : as === "suggestion" || humanAsOf <= as_of,
    );
    const statement = statementOf({ ...fact, evidence: [] });
    if (standing.some((old) => isSame(old, statement) || resemble(old.keywords, statement.keywords))) return true;
    const near = standing.slice(-MOST_EMBEDDED).filter((old) => !mayDiffer(old.keywords, statement.keywords));
    return near.length > 0 && (await this.#similarities(statement, near)).some((value) => value >= SAME_MEANING);
  }

  async #similarities({ content }: Statement, others: Statement[]): Promise<number[]> {
    const { project, observer } = this.#operation;
    if (!project.embedder) return [];
    const texts = [...new Set([content, ...others.map((other) => other.content)])];
    const unknown = texts.filter((text) => !this.#vectors.has(text));
    const vectors = unknown.length > 0 ? await project.embedder.embed(unknown, { signal: observer.signal }) : [];
    for (const [index, vector] of vectors.entries()) this.#vectors.set(unknown[index] ?? "", vector);
    const own = this.#vectors.get(content) ?? [];
    return others.map((other) => dot(this.#vectors.get(other.content) ?? [], own));
  }
}

/** Oldest first. */
async function readTurnedDown(project: ProjectReader): Promise<TurnedDown[]> {
  const user = await project.user?.find();
  const lists = await Promise.all([project, user].map((each) => each?.knowledge.list({ includeRetired: true }) ?? []));
  const entries = lists.flat().filter((entry) => entry.kind !== "reflection");
  const dropped = await readDropped(project.knowledge);
  const current = new Set(entries.filter(isCurrent).map((entry) => entry.content));
  const isRemoved = (entry: Entry): boolean =>
    entry.author === "person" && !current.has(entry.content) && factState(entry, project.now()).status === "retired";
  return [
    ...entries.filter(isRemoved).map((entry) => ({ ...statementOf(entry), as_of: entry.as_of, wasStored: true })),
    ...dropped.map((each) => ({ ...statementOf(each), as_of: each.as_of, wasStored: false })),
  ].sort((a, b) => compareText(a.as_of, b.as_of));
}
