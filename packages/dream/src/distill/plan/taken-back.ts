import type { Entry, Evidence } from "@botholomew/knowledge";
import type { ThreadActivity } from "@botholomew/threads";
import { isKnownTo } from "../../core/built-in.ts";
import { type EntryChange, itemFor, nextWrite } from "../../core/changes.ts";
import { messageKey } from "../../core/evidence.ts";
import { isGuardDecision } from "../../guards/list.ts";
import type { StagedProject } from "../../project/staged-project.ts";

const REASON = "What it rested on was taken back, rewound or deleted, or was not the person's after all.";

/** The `messageKey` of each message that an import has withdrawn, or that the person has taken back. */
export type TakenBack = ReadonlySet<string>;

export function takenBackIn(activity: ThreadActivity[]): TakenBack {
  const keysOf = ({ thread, withdrawn = [] }: ThreadActivity): string[] =>
    withdrawn.map((sequence) => messageKey({ thread_id: thread.id, sequence }));
  return new Set(activity.filter(({ withdrawn }) => withdrawn).flatMap(keysOf));
}

/** Where a person's words were among the grounds, what the agent said around them does not hold a fact up alone. */
export function restsOnlyOn(takenBack: TakenBack, evidence: Evidence[]): boolean {
  const said = evidence.filter(({ origin }) => origin === "human");
  const grounds = said.length > 0 ? said : evidence;
  return grounds.length > 0 && grounds.every((item) => takenBack.has(messageKey(item)));
}

/** Puts each entry back as it was before the versions that rest only on withdrawn messages, as an undo would. */
export async function stageTakenBack(staged: StagedProject, takenBack: TakenBack): Promise<EntryChange[]> {
  if (takenBack.size === 0) return [];
  const changes: EntryChange[] = [];
  for (const entry of await staged.knowledge.list({ includeRetired: true })) {
    if (entry.kind === "reflection" || !entry.evidence.some((item) => takenBack.has(messageKey(item)))) continue;
    const inForce = lastInForce(await staged.knowledge.versions(entry.logical_path), entry, takenBack);
    // A person kept it and its agent has dropped it. With a version of its own, that agent is given it too.
    const source = entry.evidence[0]?.source?.replace(/-memory$/, "") ?? "";
    if (inForce === entry && !entry.retired && isKnownTo(source, entry) && restsOnlyOn(takenBack, entry.evidence))
      await staged.write(nextWrite(entry, { author: "person", change_note: "Its agent no longer remembers it." }));
    if (inForce === entry || (entry.retired && (inForce?.retired ?? true))) continue;
    const write = nextWrite(inForce ?? entry, {
      ...(inForce ? { author: inForce.author } : { retired: true }),
      expected_version: entry.version,
      restores: inForce?.version ?? 0,
      change_note: REASON,
    });
    await staged.write(write);
    if (write.retired || entry.retired) changes.push(itemFor(write.retired ? "retired" : "added", write).change);
    else if (write.content !== entry.content) {
      changes.push(itemFor("updated", write, { previous_content: entry.content }).change);
    }
  }
  return changes;
}

/** `entry` itself if it stands, or else the newest version before it that does. */
function lastInForce(versions: Entry[], entry: Entry, takenBack: TakenBack): Entry | undefined {
  const before = versions.find(({ version }) => version === (entry.restores ?? entry.version - 1));
  const own = entry.evidence.filter(({ version }) => version === entry.version);
  const onlyRepeats = own.length === 0 && before?.content === entry.content;
  if (entry.author === "person" || isGuardDecision(entry) || !(onlyRepeats || restsOnlyOn(takenBack, own)))
    return entry;
  const earlier = before && lastInForce(versions, before, takenBack);
  return onlyRepeats && earlier === before ? entry : earlier;
}
