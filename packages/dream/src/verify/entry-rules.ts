import type { Entry, Evidence } from "@botholomew/knowledge";
import {
  type EntryItem,
  freshWrite,
  hasExpired,
  isCurrent,
  itemFor,
  nextWrite,
  restsOnPerson,
} from "../core/changes.ts";
import { newestFromPerson, sameWords, unseen } from "../core/evidence.ts";
import type { ProposedFact, ProposedMove, ProposedRetirement } from "../core/proposal.ts";
import { latest, wording } from "../core/text.ts";
import { type Claim, pathsOf } from "./claims.ts";
import { type Basis, type Grounds, originsFor } from "./evidence-rules.ts";
import { type Fault, faultIf, isFault } from "./fault.ts";
import { merge } from "./merge.ts";
import { notRefused } from "./refusal-rule.ts";
import { notUpheld } from "./retirement-rules.ts";
import { plainlyWithdrawn } from "./withdrawal.ts";

/** Null means that the store already says so. */
export type EntryVerdict = EntryItem | Fault | null;

/** Sets a claim against the entries at `pathsOf(claim)`. A dream and a later approval both come here. */
export function weighClaim(claim: Claim, entries: ReadonlyMap<string, Entry>, basis: Basis): EntryVerdict {
  const [entry = null, target = null] = pathsOf(claim).map((path) => entries.get(path));
  if (claim.type === "move") return weighMove(claim.item, claim.grounds.asOf, entry, target, basis);
  const verdict =
    claim.type === "fact"
      ? weighFact(claim.item, claim.grounds, entry, basis)
      : weighRetirement(claim.item, claim.grounds, entry, basis);
  const { author = "dream" } = basis;
  return verdict === null || isFault(verdict)
    ? verdict
    : { ...verdict, writes: verdict.writes.map((write) => ({ ...write, author })) };
}

/** Whether an item takes away what the store held before this dream, which only so many may. */
export function takesFromStore({ change, writes }: EntryItem, free: ReadonlySet<string>, now: string): boolean {
  const expires = change.action === "updated" && writes.some((write) => hasExpired(write, now));
  const takes = change.action === "retired" || change.action === "merged" || expires;
  return takes && !free.has(change.from ?? change.logical_path);
}

function weighFact(fact: ProposedFact, grounds: Grounds, entry: Entry | null, basis: Basis): EntryVerdict {
  const content = fact.content.trim();
  // What is said again after it has expired starts afresh.
  if (isCurrent(entry) && wording(entry.content) === wording(content) && !hasExpired(entry, grounds.asOf))
    return reinforce(entry, fact, grounds, basis);
  if (entry && alreadyInHistory(entry, grounds)) return null;
  const { logical_path, kind, expires = null, change_note = null } = fact;
  const evidence = grounds.evidence;
  const write = freshWrite(entry, { logical_path, kind, content, expires, change_note, evidence, as_of: grounds.asOf });
  // Code cannot tell whether a dream's new words still mean the guard, so a person is asked.
  if (isCurrent(entry) && entry.guard && !basis.author)
    write.guard = { ...entry.guard, file: undefined, until_reviewed: "off" };
  return (
    notRefused(basis.refusals, { act: "fact", texts: [logical_path, content], ...grounds }) ??
    (entry ? (mayReplace(entry, grounds) ?? notOverruled(entry, grounds)) : undefined) ??
    (isCurrent(entry) ? itemFor("updated", write, { previous_content: entry.content }) : itemFor("added", write))
  );
}

function weighRetirement(item: ProposedRetirement, grounds: Grounds, entry: Entry | null, basis: Basis): EntryVerdict {
  const { logical_path, reason } = item;
  if (entry === null) return { reason: "unknown_entry", detail: "There is no entry at that path." };
  if (!entry.retired && grounds.asOf === "") return weighExpiry(entry, reason, basis);
  if (entry.retired || (grounds.asOf < entry.as_of && alreadyInHistory(entry, grounds))) return null;
  return (
    notRefused(basis.refusals, { act: "retire", texts: [logical_path], ...grounds }) ??
    (basis.replacing
      ? undefined
      : basis.dictated
        ? plainlyWithdrawn(entry, grounds, basis)
        : notUpheld(entry, reason, grounds)) ??
    mayReplace(entry, grounds) ??
    itemFor(
      "retired",
      nextWrite(entry, { retired: true, as_of: grounds.asOf, change_note: reason, evidence: grounds.evidence }),
    )
  );
}

function weighExpiry(entry: Entry, reason: string, { now, refusals }: Basis): EntryVerdict {
  const humanAsOf = newestFromPerson(entry.evidence);
  return (
    faultIf(!hasExpired(entry, now), "no_evidence", "It cites no message.") ??
    notRefused(refusals, { act: "retire", texts: [entry.logical_path], evidence: [], humanAsOf }) ??
    itemFor("retired", nextWrite(entry, { retired: true, change_note: reason }))
  );
}

function weighMove(
  { from, to, reason }: ProposedMove,
  asOf: string,
  source: Entry | null,
  target: Entry | null,
  basis: Basis,
): EntryItem | Fault {
  if (!isCurrent(source)) return { reason: "unknown_entry", detail: "There is no current entry to move." };
  const isTaken = from === to || (isCurrent(target) && basis.mode !== "organize");
  const taken =
    from === to ? "It is at that path already." : "There is an entry at that path. Only organize mode merges.";
  const arriving =
    faultIf(isTaken, "path_taken", taken) ??
    untrustedIf(
      !restsOnPerson(source) && !originsFor({ kind: source.kind, logical_path: to }).includes("agent"),
      "Only a person's words belong at that path.",
    ) ??
    notRefused(basis.refusals, {
      act: "move",
      texts: [from],
      evidence: [],
      humanAsOf: latest([asOf, newestFromPerson(source.evidence)]),
    }) ??
    merge(source, target);
  if (isFault(arriving)) return arriving;
  const write = freshWrite(target, { ...arriving, logical_path: to, change_note: reason });
  const previous_content = isCurrent(target) && target.content !== write.content ? target.content : null;
  return {
    ...itemFor(isCurrent(target) ? "merged" : "moved", write, { from, previous_content, evidence: [] }),
    writes: [write, nextWrite(source, { retired: true, change_note: `Moved to ${to}` })],
  };
}

/** The same fact said again. An assistant that repeats a memory back adds nothing to it. */
function reinforce(entry: Entry, fact: ProposedFact, grounds: Grounds, basis: Basis): EntryVerdict {
  const evidence = unseen(grounds.trusted, entry.evidence).filter(
    (item) => item.origin === "human" || entry.kind === "insight",
  );
  if (evidence.length === 0) return null;
  const asOf = latest(evidence.map((item) => item.said_at));
  // Saying a thing again can put off its end, and never bring it nearer.
  const expires = entry.expires && latest([entry.expires, fact.expires ?? ""]);
  return (
    notRefused(basis.refusals, { act: "fact", texts: [], evidence, humanAsOf: newestFromPerson(evidence) }) ??
    itemFor("reinforced", nextWrite(entry, { as_of: latest([asOf, entry.as_of]), expires, evidence }))
  );
}

/** Reading a window again proposes again every value that an entry has been through. */
function alreadyInHistory(entry: Entry, { trusted }: Grounds): boolean {
  const known = (item: Evidence): boolean =>
    entry.evidence.some(
      (old) => old.quote === item.quote && sameWords(old, item) && (entry.retired || old.version < entry.version),
    );
  return entry.author !== "person" && trusted.length > 0 && trusted.every(known);
}

function notOverruled(entry: Entry, { trusted }: Grounds): Fault | undefined {
  const overruled = entry.author === "person" && trusted.length > 0 && unseen(trusted, entry.evidence).length === 0;
  return faultIf(overruled, "stale", "A person rewrote the entry after this was said.");
}

function mayReplace(entry: Entry, { asOf, humanAsOf }: Pick<Grounds, "asOf" | "humanAsOf">): Fault | undefined {
  if (entry.restores === 0) return undefined;
  const needsPerson = restsOnPerson(entry);
  return (
    untrustedIf(needsPerson && humanAsOf === "", "Only a person's words can change what a person said.") ??
    faultIf(
      (needsPerson ? humanAsOf : asOf) < entry.as_of,
      "stale",
      `The entry rests on newer evidence, from ${entry.as_of}.`,
    )
  );
}

function untrustedIf(broken: boolean, detail: string): Fault | undefined {
  return faultIf(broken, "untrusted_origin", detail);
}
