import { homedir } from "node:os";
import { askGit, messageOf } from "@botholomew/base";
import { type Entry, parseLogicalPath } from "@botholomew/knowledge";
import { applyPlan, recordFinalRun } from "../apply/apply.ts";
import { type TeamWrite, writeTeamFiles } from "../apply/team-files.ts";
import { withLock } from "../apply/with-lock.ts";
import { isCurrent } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import type { ChangeOptions } from "../core/options.ts";
import { planOf, type StateChange } from "../core/plan.ts";
import { wording } from "../core/text.ts";
import { plainGuard } from "../guards/list.ts";
import type { Project } from "../project/open.ts";
import type { Operation } from "../project/operation.ts";
import { listTeamFiles, TEAM_FOLDER, teamFileOf } from "../project/team/files.ts";
import { parseTeamFile, renderTeamFile, type TeamFact } from "../project/team/format.ts";
import { readTeam, SHARED, sharedKey } from "../project/team/team.ts";
import { noRedactionMark, noSecret } from "../verify/text-rules.ts";

export interface ShareReport {
  /** `file` is relative to the checkout. `replaces` is what it said before, if that was something else. */
  shared: (TeamFact & { file: string; changed: boolean; replaces: string | null })[];
  warnings: string[];
}

const HOME_PATH = /(?<![\w.:/-])(?:\/home\/|\/Users\/|\/root\/|[A-Za-z]:[\\/]+Users[\\/]+)[\w.]/;

/** Writes entries, with their guards and without their quotes, to `.botholomew/memory/` for a person to commit. All or none. */
export function share(project: Project, paths: string[], options: ChangeOptions = {}): Promise<ShareReport> {
  return withLock(project, options, async (operation) => {
    const shared = await shareEntries(project, operation, paths);
    await recordFinalRun(project, "share", shared.filter(({ changed }) => changed).length);
    return { shared, warnings: [...operation.observer.warnings] };
  });
}

export async function shareEntries(
  project: Project,
  operation: Operation,
  paths: string[],
): Promise<ShareReport["shared"]> {
  const { knowledge, teamDir: dir } = project;
  if (!dir)
    throw new DreamError("invalid_option", "This project was opened without a team's memory.", {
      hint: "Give openProject the option `teamDir`.",
    });
  const { entries } = await readTeam(project);
  const [shared, writes, state]: [ShareReport["shared"], TeamWrite[], StateChange] = [[], [], {}];
  for (const path of new Set(paths.map(parseLogicalPath))) {
    const [own, before] = [await knowledge.read(path), entries.find(({ logical_path }) => logical_path === path)];
    const fact = isCurrent(own) ? await factToShare(operation, own, before) : before;
    if (!fact && isCurrent(await (await project.user?.find())?.knowledge.read(path)))
      throw refusal(
        path,
        "it is in your own memory, for all your projects",
        `\`botholomew knowledge mv ${path} --to project\` makes it the project's.`,
      );
    if (!fact) throw refusal(path, "there is no such entry", "See what there is with `botholomew knowledge list`.");
    const text = renderForTeam(operation, fact, before);
    const changed = !before || text !== renderTeamFile(before);
    if (changed) writes.push([path, text]);
    if (isCurrent(own))
      Object.assign(state, SHARED.put({ at: project.now().toISOString(), version: own.version }, sharedKey(own)));
    const replaces = before && before.content !== fact.content ? before.content : null;
    shared.push({ ...parseTeamFile(path, Buffer.from(text)), file: teamFileOf(path), changed, replaces });
  }
  await applyPlan(project, planOf({ state }), operation);
  writeTeamFiles(dir, writes);
  if (askGit(dir, ["check-ignore", "--", ...shared.map(({ file }) => file)]).length > 0)
    operation.observer.warn(`Git ignores ${TEAM_FOLDER}, so it will not reach your team. Take it out of .gitignore.`);
  return shared;
}

/** The file's text. It throws if the fact holds what must stay on this machine, or if writing it would lose something. */
export function renderForTeam(
  { project: { teamDir = "" }, observer }: Operation,
  fact: TeamFact,
  before?: Entry,
): string {
  const [path, text] = [fact.logical_path, renderTeamFile(fact)];
  const reword = "Reword it with `botholomew knowledge write`, or rename it with `botholomew knowledge mv`.";
  if (noSecret(`${path}\n${text}`) ?? noRedactionMark(text)) throw refusal(path, "it holds a secret", reword);
  if (HOME_PATH.test(text) || (homedir().length > 1 && text.includes(homedir())))
    throw refusal(path, "it holds a path in somebody's home folder", reword);
  // On most Macs and on Windows, names that differ only in case are one file.
  const isInTheWay = (name: string): boolean =>
    name === "" || `${path}/`.toLowerCase().startsWith(`${name.toLowerCase()}/`);
  const other = before ? undefined : listTeamFiles(teamDir).find(({ name }) => isInTheWay(name));
  if (other) throw refusal(path, `${teamFileOf(other.name)} is in the way`, "Mend or delete that first.");
  try {
    parseTeamFile(path, Buffer.from(text));
  } catch (error) {
    throw refusal(path, messageOf(error), reword);
  }
  if (before?.guard && !fact.guard) observer.warn(`${teamFileOf(path)} had a guard, and now has none.`);
  return text;
}

/** A file that teammates have changed is the truth, so only a newer entry takes its place. */
async function factToShare({ project, observer }: Operation, own: Entry, before: Entry | undefined): Promise<TeamFact> {
  const path = own.logical_path;
  const copy = await SHARED.read(project.knowledge, sharedKey(own));
  const guard = own.guard && !own.guard.until_reviewed ? plainGuard(own.guard) : undefined;
  if (own.guard && !guard)
    observer.warn(`The guard of ${path} waits for \`botholomew dream review\`, and was left out.`);
  const isRevised = copy !== undefined && own.version > copy.version;
  if (before && wording(before.content) === wording(own.content))
    return { ...before, guard: isRevised ? guard : (before.guard ?? guard) };
  if (before && (own.as_of < before.as_of || (copy && own.as_of <= copy.at)))
    throw refusal(
      path,
      `${teamFileOf(path)} says something newer`,
      "Edit that file, or state your rule at another path with `botholomew remember --path`.",
    );
  return { ...own, guard };
}

function refusal(path: string, why: string, hint: string): DreamError {
  return new DreamError("not_shared", `${path} cannot be shared: ${why}.`, { hint: `${hint} Nothing was shared.` });
}
