import { type Entry, KnowledgeError } from "@botholomew/knowledge";
import { teamFileOf } from "../project/team/files.ts";
import type { Team } from "../project/team/team.ts";

/** A shared entry that the team has since changed or deleted is hidden only where it is. Moved, it would hold again. */
export function refuseIfOverruled(team: Team, entry: Entry): void {
  if (!team.overrules(entry)) return;
  const path = entry.logical_path;
  throw new KnowledgeError("not_found", `${path} was shared, and the team has since changed or deleted it.`, {
    hint: `The team's rule is ${teamFileOf(path)}, which you can rename with git. \`botholomew remember\` states one of your own.`,
  });
}
