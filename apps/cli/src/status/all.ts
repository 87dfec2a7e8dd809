import { messageOf } from "@botholomew/base";
import type { Problem, Project } from "@botholomew/dream";
import type { Config } from "../config/read.ts";
import { withProject } from "../project.ts";
import { isThere } from "../projects/recognise.ts";
import { listRegistrations } from "../projects/registry.ts";
import { describeTime } from "../report/wording.ts";
import { count, safeLine, style } from "../terminal/output.ts";
import type { Status } from "./render.ts";

/** A project that cannot be opened has only its problem to show. */
type Overview = Status | { project: { id: string; dir: string }; problems: Problem[] };

/** Each registered project once, through a folder of it that is still there. */
export async function describeAll(
  describe: (project: Project, config: Config) => Promise<Status>,
): Promise<Overview[]> {
  const registrations = listRegistrations().toSorted((a, b) => Number(isThere(a)) - Number(isThere(b)));
  const all: Overview[] = [];
  for (const found of new Map(registrations.map((each) => [each.id, each])).values()) {
    const { id, dir } = found;
    const only = (code: Problem["code"], message: string): Overview => ({
      project: { id, dir },
      problems: [{ code, message }],
    });
    if (isThere(found))
      all.push(await withProject({ dir }, describe).catch((error) => only("failing", messageOf(error))));
    else
      all.push(only("warnings", "Its folder is gone. The memory is kept for when it is moved back or cloned again."));
  }
  return all.sort((a, b) => a.project.dir.localeCompare(b.project.dir));
}

export function renderAll(all: Overview[]): string {
  const width = Math.max(...all.map(({ project }) => project.dir.length));
  const lines = all.flatMap((each) => [
    `${safeLine(each.project.dir).padEnd(width)}  ${"entries" in each ? summarise(each) : ""}`.trimEnd(),
    ...each.problems.map(({ message }) => style("red", `  ! ${safeLine(message)}`)),
  ]);
  return lines.join("\n");
}

function summarise({ entries, unread, runs: [last], learns_after_conversations: learns }: Status): string {
  const parts = [
    count(entries, "entry", "entries"),
    `${count(unread.messages, "message")} unread`,
    last && `last dream ${describeTime(last.started_at)}`,
    !learns && "not learning after conversations",
  ];
  return parts.filter(Boolean).join(", ");
}
