import type { Entry } from "@botholomew/knowledge";
import { unseen } from "../core/evidence.ts";
import { type FactState, type FactWording, factState, factWordings } from "../core/fact-state.ts";
import type { Project } from "../project/open.ts";

/** A fact over its whole life. */
export interface FactHistory {
  entry: Entry;
  state: FactState;
  /** The one that it has now, then the others from the newest. They reach back to any path that it was moved from. */
  wordings: FactWording[];
  /** Oldest first. */
  versions: Entry[];
}

/** Every fact of the project, in force or not, in order of path. */
export async function listFacts({ knowledge, now }: Project): Promise<FactHistory[]> {
  const entries = (await knowledge.list({ includeRetired: true })).filter((entry) => entry.kind !== "reflection");
  const facts: FactHistory[] = [];
  for (const entry of entries) {
    const versions = entry.version === 1 ? [entry] : await knowledge.versions(entry.logical_path);
    facts.push({ entry, state: factState(entry, now(), entries), wordings: factWordings(versions), versions });
  }
  const moved = facts.filter(({ state }) => state.moved_to !== null);
  for (const source of moved.sort((a, b) => a.entry.created_at.localeCompare(b.entry.created_at))) {
    const target = facts.find(({ entry }) => entry.logical_path === source.state.moved_to);
    if (target) target.wordings = continued(source, target.wordings);
  }
  return facts;
}

/** A move puts all of a fact's quotes on one version, so they are given back to the wordings that they supported. */
function continued({ entry, wordings: [last, ...earlier] }: FactHistory, wordings: FactWording[]): FactWording[] {
  const arrived = wordings.find(({ content }) => content === last?.content);
  if (!last || !arrived) return wordings;
  const added = unseen(arrived.evidence, entry.evidence);
  const joined = { ...last, status: arrived.status, evidence: [...last.evidence, ...added] };
  return [...wordings.map((each) => (each === arrived ? joined : each)), ...earlier];
}
