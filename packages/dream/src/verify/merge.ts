import { isDeepStrictEqual } from "node:util";
import type { Entry } from "@botholomew/knowledge";
import { type ExactWrite, isCurrent, isRule, restsOnPerson } from "../core/changes.ts";
import { findConflicts, oldestFirst } from "../core/conflicts.ts";
import { unseen } from "../core/evidence.ts";
import { keywordsOf, mayDiffer, saySame } from "../core/likeness.ts";
import { latest, overlap } from "../core/text.ts";
import { type Fault, faultIf } from "./fault.ts";

type Arriving = Pick<ExactWrite, "content" | "kind" | "expires" | "guard" | "as_of" | "author" | "evidence">;

/** Two entries may be merged only if they have this share of their words in common. */
const MIN_OVERLAP = 0.5;

/**
 * What a path holds once `source` is moved onto it. A merge cites nothing, so it changes nothing that an agent is to do:
 * the words that won before are kept, and it is refused if anything that still holds would be lost.
 */
export function merge(source: Entry, target: Entry | null): Arriving | Fault {
  const evidence = unseen(source.evidence, target?.evidence).map(({ version: _, ...item }) => item);
  if (!isCurrent(target)) return (target && lendsTrust(source, target)) ?? { ...fieldsOf(source), evidence };
  const [own, theirs] = [keywordsOf(source.content), keywordsOf(target.content)];
  const [isSame, differs] = [saySame(own, theirs), mayDiffer(own, theirs)];
  const isEcho = !differs && restsOnPerson(target) && !restsOnPerson(source);
  const [kept, other] = isSame || isEcho || oldestFirst(source, target) <= 0 ? [target, source] : [source, target];
  const outlasts = kept.expires !== null && (other.expires === null || other.expires > kept.expires);
  const losesGuard = differs || (kept.guard && !isDeepStrictEqual(kept.guard, other.guard));
  const fault =
    takenIf(
      overlap(source.content, target.content) < MIN_OVERLAP ||
        (differs && findConflicts([source, target]).length === 0),
      "The entry at that path says something else.",
    ) ??
    takenIf(outlasts && !isSame, "The older of the two holds for longer.") ??
    takenIf(Boolean(other.guard && losesGuard), `The guard of ${other.logical_path} would be lost.`) ??
    lendsTrust(kept, other);
  if (fault) return fault;
  const merged = { ...fieldsOf(kept), evidence: differs && kept === target ? [] : evidence };
  if (differs || isEcho) return merged;
  return {
    ...merged,
    // A rule is given to every conversation, and any other entry only when it is looked up.
    kind: isRule(other) && !isRule(kept) ? other.kind : kept.kind,
    expires: outlasts ? other.expires : kept.expires,
    guard: kept.guard ?? other.guard,
    as_of: latest([kept.as_of, other.as_of]),
    author: isSame && other.author === "person" ? "person" : merged.author,
  };
}

/** An entry that a person wrote stays theirs under its new name. */
function fieldsOf({ content, kind, expires, guard, as_of, author }: Entry): Omit<Arriving, "evidence"> {
  return { content, kind, expires, guard, as_of, author: author === "person" ? author : "dream" };
}

/** Evidence spans an entry's versions, so a move must not lend a person's words to what the agent said. */
function lendsTrust(kept: Entry, other: Entry): Fault | undefined {
  const detail = "It would pass the agent's words off as a person's.";
  return faultIf(restsOnPerson(other) && !restsOnPerson(kept), "untrusted_origin", detail);
}

function takenIf(broken: boolean, detail: string): Fault | undefined {
  return faultIf(broken, "path_taken", detail);
}
