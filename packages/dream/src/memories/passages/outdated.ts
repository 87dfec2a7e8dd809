import type { Evidence } from "@botholomew/knowledge";
import { readTeam, SHARED, type TeamSource } from "../../project/team/team.ts";
import type { Discussion } from "./discussion.ts";

const LATER_ENTRIES = 200;

/** Whether an entry that was made from it has since been retired or replaced, here or by the team. Its words must not bring that back. */
export async function isOutdated(setting: TeamSource, { threadId, rounds, endedAt }: Discussion): Promise<boolean> {
  const { knowledge } = setting;
  const said = new Set(rounds.map(({ person }) => person?.message.sequence));
  const isSource = ({ thread_id, sequence }: Evidence): boolean => thread_id === threadId && said.has(sequence);
  for (const entry of await knowledge.list({ includeRetired: true, writtenAfter: endedAt, limit: LATER_ENTRIES })) {
    const source = entry.evidence.findLast(isSource);
    const then = source && (await knowledge.read(entry.logical_path, { version: source.version }));
    if (then && (entry.retired || then.content !== entry.content)) return true;
  }
  if ((await SHARED.list(knowledge)).size === 0) return false;
  const { overrules } = await readTeam(setting);
  return (await knowledge.list()).some((entry) => entry.evidence.some(isSource) && overrules(entry));
}
