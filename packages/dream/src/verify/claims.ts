import type { Origin } from "@botholomew/threads";
import type { EntryItem, Theme } from "../core/changes.ts";
import type { ProposedFact, ProposedMove, ProposedRetirement, ProposedTheme } from "../core/proposal.ts";
import { compareText, oneLine } from "../core/text.ts";
import { asSaid } from "./dictated-rules.ts";
import {
  ANYONE,
  type Basis,
  type Grounds,
  ground,
  groundsOf,
  originsFor,
  PERSON,
  PERSON_OR_AGENT,
  spansThreads,
  writtenAt,
} from "./evidence-rules.ts";
import { type Fault, isFault } from "./fault.ts";
import { soundAdvice } from "./lesson-rules.ts";
import { notRefused } from "./refusal-rule.ts";
import { supported } from "./support-rules.ts";
import { canonicalPath, noRedactionMark, notBlank, safeContent, safeText, validDate, validPath } from "./text-rules.ts";

/** An item that is sound in itself, and has yet to be set against the entries. */
export type Claim = {
  grounds: Grounds;
  /** Why it may not mean what its quotes do. Such a claim can be suggested, and is never stored unasked. */
  doubt?: Fault;
} & (
  | { type: "fact"; item: ProposedFact }
  | { type: "retire"; item: ProposedRetirement }
  | { type: "move"; item: ProposedMove }
);

const NO_GROUNDS: Grounds = { evidence: [], trusted: [], asOf: "", humanAsOf: "" };

export function claimFact(fact: ProposedFact, basis: Basis, origins: Origin[] = originsFor(fact)): Claim | Fault {
  const item = { ...fact, logical_path: pathOf(fact.logical_path) };
  const grounds =
    validPath(fact.logical_path) ??
    notBlank(fact.content, "content") ??
    safeContent(fact) ??
    safeText(fact.change_note ?? "") ??
    noRedactionMark(fact.content) ??
    validDate(fact.expires) ??
    (basis.author === "person"
      ? writtenAt(basis.now)
      : ground(fact.evidence, basis.dictated ? PERSON : origins, basis));
  if (isFault(grounds)) return grounds;
  if (basis.author === "person") return { type: "fact", item, grounds };
  const fault =
    (fact.kind === "insight" ? spansThreads(grounds) : undefined) ??
    soundAdvice(fact, basis) ??
    (basis.counted ? undefined : (basis.dictated ? asSaid : supported)(fact, grounds, basis));
  if (fault && !fault.isDoubt) return fault;
  // A lesson or an insight draws a conclusion, and does not restate its quotes.
  return { type: "fact", item, grounds, doubt: fact.kind === "lesson" || fact.kind === "insight" ? undefined : fault };
}

/** In `organize` mode an entry that has expired may be retired with no evidence. */
export function claimRetirement(item: ProposedRetirement, basis: Basis): Claim | Fault {
  const tidies = basis.mode === "organize" && item.evidence.length === 0;
  const fault = validPath(item.logical_path) ?? safeText(item.reason);
  const given = basis.author === "person" ? writtenAt(basis.now) : tidies ? NO_GROUNDS : undefined;
  const grounds = fault ?? given ?? ground(item.evidence, basis.dictated ? PERSON : PERSON_OR_AGENT, basis);
  if (isFault(grounds)) return grounds;
  return { type: "retire", item: { ...item, logical_path: pathOf(item.logical_path) }, grounds };
}

/** Tidying needs no evidence. At any other time, a move is something that a person asked for. */
export function claimMove(move: ProposedMove, basis: Basis): Claim | Fault {
  const fault = validPath(move.from) ?? validPath(move.to) ?? safeText(move.reason);
  const grounds = fault ?? (basis.mode === "organize" ? NO_GROUNDS : ground(move.evidence ?? [], PERSON, basis));
  if (isFault(grounds)) return grounds;
  return { type: "move", item: { ...move, from: pathOf(move.from), to: pathOf(move.to) }, grounds };
}

/** The claim that an accepted item made, whose evidence has been checked. */
export function claimOf({ change, writes }: EntryItem): Claim {
  const { action, logical_path, kind, content, from, evidence } = change;
  const reason = change.reason ?? "";
  if (from !== null) return { type: "move", item: { from, to: logical_path, reason }, grounds: NO_GROUNDS };
  const own = writes[0]?.author === "person" ? writtenAt(writes[0].as_of) : undefined;
  if (action === "retired" || kind === "reflection")
    return {
      type: "retire",
      item: { logical_path, reason, evidence },
      grounds: own ?? groundsOf(evidence, PERSON_OR_AGENT),
    };
  const optional = { expires: writes[0]?.expires ?? undefined, change_note: change.reason ?? undefined };
  const item = { logical_path, kind, content, evidence, ...optional };
  return { type: "fact", item, grounds: own ?? groundsOf(evidence, originsFor(item)) };
}

export function pathsOf({ item }: Claim): string[] {
  return "from" in item ? [item.from, item.to] : [item.logical_path];
}

/** By the newest evidence; messages that share a time go by their sequence. */
export function inOrderSaid({ grounds: first }: Claim, { grounds: second }: Claim): number {
  const sequence = ({ trusted, asOf }: Grounds): number =>
    trusted.findLast((item) => item.said_at === asOf)?.sequence ?? 0;
  return compareText(first.asOf, second.asOf) || sequence(first) - sequence(second);
}

export function verifyTheme({ title, evidence }: ProposedTheme, basis: Basis): Theme | Fault {
  const grounds = notBlank(title, "title") ?? safeText(title) ?? ground(evidence, ANYONE, basis);
  if (isFault(grounds)) return grounds;
  const forgotten = basis.refusals.filter((refusal) => refusal.why === "forgotten");
  const theme = { title: oneLine(title), evidence: grounds.evidence };
  return notRefused(forgotten, { act: "fact", texts: [title], ...grounds }) ?? theme;
}

function pathOf(text: string): string {
  return canonicalPath(text) ?? text;
}
