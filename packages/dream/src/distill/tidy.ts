import type { Entry } from "@botholomew/knowledge";
import { hasExpired, restsOnPerson } from "../core/changes.ts";
import type { Proposal, ProposedMove } from "../core/proposal.ts";
import { compareText, words } from "../core/text.ts";

const FILLER = new Set(["the", "an", "please", "really", "just"]);

/** The tidying of `organize` mode that takes no judgement, and so is proposed whatever the engine. */
export function proposeTidying(all: Entry[], now: string): Proposal {
  const entries = all.filter((entry) => entry.kind !== "reflection");
  const retire = entries
    .filter((entry) => hasExpired(entry, now))
    .map(({ logical_path, expires }) => ({ logical_path, reason: `It held until ${expires}.`, evidence: [] }));
  const keepers = new Map<string, string>();
  const moves: ProposedMove[] = [];
  for (const { logical_path, content } of entries.filter((entry) => !hasExpired(entry, now)).sort(bestFirst)) {
    const key = words(content)
      .filter((word) => !FILLER.has(word))
      .join(" ");
    const keeper = keepers.get(key);
    if (keeper === undefined || key === "") keepers.set(key, logical_path);
    else moves.push({ from: logical_path, to: keeper, reason: "They say the same." });
  }
  return { retire, moves };
}

function bestFirst(a: Entry, b: Entry): number {
  return (
    Number(restsOnPerson(b)) - Number(restsOnPerson(a)) ||
    b.evidence.length - a.evidence.length ||
    compareText(a.logical_path, b.logical_path)
  );
}
