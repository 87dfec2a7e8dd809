import { isCurrent } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import type { ChangeOptions } from "../core/options.ts";
import type { Scope } from "../core/scope.ts";
import { wording } from "../core/text.ts";
import type { Project } from "../project/open.ts";
import { scopeOf } from "../project/scoped-knowledge.ts";
import type { ForgetReport } from "./forget.ts";
import { forget as forgetIn } from "./forget.ts";

/**
 * Erases a fact for good, from everywhere that a dream put it: in the scope that its path means, and in the other if it
 * was moved from there. The threads in which it was said are left.
 */
export async function forget(
  project: Project,
  logicalPath: string,
  options: ChangeOptions & { scope?: Scope } = {},
): Promise<ForgetReport> {
  const user = await project.user?.find();
  if (!user && options.scope !== "user") return forgetIn(project, logicalPath, options);
  const scope = options.scope ?? (await scopeOf(project, logicalPath));
  const inUser = async (): Promise<ForgetReport> => {
    if (user) return forgetIn(user, logicalPath, { signal: options.signal, onEvent: options.onEvent });
    throw new DreamError("unknown_entry", "The user's memory is empty.", { hint: "Leave the scope out." });
  };
  const inProject = (): Promise<ForgetReport> => forgetIn(project, logicalPath, options);
  const [home, other] = scope === "user" ? [user, project] : [project, user];
  const [first, last] = scope === "user" ? [inProject, inUser] : [inUser, inProject];
  // What a move left behind goes first, so that if this is cut short, doing it again finds the rest.
  const left = home && other && (await wasMoved(logicalPath, other, home)) ? await first() : null;
  const report = await last();
  if (!left) return report;
  return {
    ...report,
    logical_paths: union(report.logical_paths, left.logical_paths),
    versions: report.versions + left.versions,
    files: union(report.files, left.files),
    source_threads: union(report.source_threads, left.source_threads),
    warnings: union(report.warnings, left.warnings),
  };
}

async function wasMoved(logicalPath: string, from: Project, to: Project): Promise<boolean> {
  const left = await from.knowledge.read(logicalPath);
  if (!left || isCurrent(left)) return false;
  return (await to.knowledge.versions(logicalPath)).some(({ content }) => wording(content) === wording(left.content));
}

function union(first: string[], second: string[]): string[] {
  return [...new Set([...first, ...second])];
}
