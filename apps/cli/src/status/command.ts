import { messageOf } from "@botholomew/base";
import type { Problem } from "@botholomew/dream";
import type { GlobalArgs } from "../commands/command.ts";
import { withProject } from "../project.ts";
import { isOutside } from "../project-dir.ts";
import { isThere } from "../projects/recognise.ts";
import { listRegistrations, type Registration } from "../projects/registry.ts";
import { printResult } from "../terminal/output.ts";
import { renderOverview, renderWelcome } from "./overview.ts";
import { describeStatus, type Listed, type Status } from "./read.ts";
import { renderAll, renderStatus } from "./render.ts";

export async function statusCommand(args: GlobalArgs & { check?: boolean }): Promise<void> {
  const status = await findStatus(args, listRegistrations().length > 0);
  const projects: Listed[] = status ? [status] : [];
  for (const each of status ? [] : listProjects()) projects.push(await describeListed(each));
  printResult(args, status ?? { projects }, status ? renderStatus(status) : renderAll(projects));
  const problems = projects.flatMap((each) => each.problems);
  if (args.check && problems.some(({ code }) => ["failing", "overdue", "disconnected"].includes(code)))
    process.exitCode = 1;
}

/** `botholomew` alone. */
export async function overviewCommand(args: GlobalArgs): Promise<void> {
  const status = await findStatus(args, true);
  if (status) return printResult(args, status, renderOverview);
  const projects = listProjects().map(({ id }) => id);
  printResult(args, { projects }, renderWelcome(projects.length));
}

function findStatus(args: GlobalArgs, mayBeOutside: boolean): Promise<Status | null> {
  return withProject(args, describeStatus).catch((error: unknown): null => {
    if (mayBeOutside && isOutside(args, error)) return null;
    throw error;
  });
}

/** Each registered project once, through a folder of it that is still there. */
function listProjects(): Registration[] {
  const all = listRegistrations().toSorted((a, b) => Number(isThere(a)) - Number(isThere(b)));
  return [...new Map(all.map((each) => [each.id, each])).values()].sort((a, b) => a.dir.localeCompare(b.dir));
}

async function describeListed(found: Registration): Promise<Listed> {
  const { id, dir } = found;
  const only = (code: Problem["code"], message: string): Listed => ({
    project: { id, dir },
    problems: [{ code, message }],
  });
  if (isThere(found)) return withProject({ dir }, describeStatus).catch((error) => only("failing", messageOf(error)));
  return only("warnings", "Its folder is gone. The memory is kept for when it is moved back or cloned again.");
}
