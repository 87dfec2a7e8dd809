import { v7 as uuidv7 } from "uuid";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import type { EntryChange } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import type { ChangeOptions } from "../core/options.ts";
import { namesOfFiles, planOf } from "../core/plan.ts";
import { blankRun, partsOf, type Run, runByPerson, withUsersWrites } from "../core/run.ts";
import { compareText, latest } from "../core/text.ts";
import type { Project } from "../project/open.ts";
import { type Operation, operationIn } from "../project/operation.ts";
import { findId, RUNS, readRefusals, readRuns } from "../project/records.ts";
import { TEAM_FOLDER } from "../project/team/files.ts";
import { listStuck } from "./entries.ts";
import { planUndo } from "./plan.ts";

/** The changes that cannot be undone. */
const FINAL: Partial<Record<Run["kind"] | "forget", string>> = {
  share: `a share, which you take back by deleting or reverting its file in ${TEAM_FOLDER}`,
  import: "an import or a restore, whose entries `botholomew knowledge rm` retires",
  forget: "a forget, which is for good",
};

export interface UndoReport {
  id: string;
  kind: Run["kind"];
  /** `partial` if some target has changed since the run. Undoing again retries only those. */
  status: "undone" | "partial";
  /** What was taken back. */
  changes: EntryChange[];
  /** Logical paths and files. */
  restored: string[];
  refused: string[];
  warnings: string[];
}

export interface UndoOptions extends ChangeOptions {
  /** Called before the undo counts as reported. Until it does, undoing again finishes it, and takes back no other dream. */
  onReport?: (report: UndoReport) => void;
}

/**
 * Puts back what a run changed, in both scopes. With no id, or start of one, that is the latest run that changed memory
 * and still stands. If a share, an import or a forget has come since, it refuses, since that is what a person would mean.
 */
export function undoDream(project: Project, given?: string, options: UndoOptions = {}): Promise<UndoReport> {
  return withLock(project, options, async (operation) => {
    const user = await project.user?.find();
    const own = newestFirst(await readRuns(project.knowledge));
    const users = user ? newestFirst(await readRuns(user.knowledge)) : [];
    // An edit of the user's memory is made in no project, and counts in each.
    const known = newestFirst([...withUsersWrites(own, users), ...users.filter(({ kind }) => kind === "edit")]);
    const newest = known.find((run) => run.applied_at && !run.id.includes("/"))?.id ?? "";
    // Once another dream has run, "the latest" means that one.
    const cutShort = own.find(({ unreported }) =>
      given === undefined ? unreported?.newest === newest : given !== "" && unreported?.id.startsWith(given),
    );
    if (cutShort) operation.observer.warn("This finished an undo that was cut short. Run it again to take back more.");
    const id =
      cutShort?.unreported?.id ??
      (given === undefined ? chooseLatest(known, users) : chooseById([...known, ...users], given));
    const parts = partsOf([...own, ...users], id);
    if (given === undefined && !cutShort) await refuseIfNotLatest(id, parts, user ? [project, user] : [project]);

    const [inOwn, inUsers] = [partsOf(own, id), partsOf(users, id)];
    const inUser = user && inUsers.length > 0 ? operationIn(user, operation) : undefined;
    const [stuckInOwn, stuckInUsers] = inUser
      ? [await listStuckChanges(operation, inOwn), await listStuckChanges(inUser, inUsers)]
      : [[], []];
    const { plan, refused } = await planUndo(operation, id, inOwn, stuckInUsers);
    if (inUser) {
      const usersPart = await planUndo(inUser, id, inUsers, stuckInOwn);
      plan.user = usersPart.plan;
      refused.push(...usersPart.refused);
    }
    const written = [...plan.writes, ...(plan.user?.writes ?? [])];
    const stored = written.filter(({ kind }) => kind !== "reflection").length;
    const run = cutShort ?? blankRun(runByPerson("undo", uuidv7(), project.now().toISOString()), { stored });
    Object.assign(plan.state, RUNS.put({ ...run, unreported: { id, newest } }, run.id));
    await applyPlan(project, plan, operation);

    const changes = parts
      .flatMap((part) => part.stored.filter(({ logical_path }) => cutShort || !isUndone(part, logical_path)))
      .filter(({ logical_path }) => !refused.includes(logical_path));
    const paths = [...(cutShort ? changes : []), ...written].map((each) => each.logical_path);
    const report: UndoReport = {
      id,
      kind: [...own, ...users].find((each) => each.id === id)?.kind ?? "dream",
      status: refused.length === 0 ? "undone" : "partial",
      changes,
      restored: [...new Set([...paths, ...namesOfFiles(plan), ...plan.renames.map((move) => move.to)])],
      refused: [...new Set(refused)],
      warnings: [...operation.observer.warnings],
    };
    options.onReport?.(report);
    await applyPlan(project, planOf({ state: RUNS.put({ ...run, unreported: undefined }, run.id) }), operation);
    return report;
  });
}

async function listStuckChanges({ project }: Operation, runs: Run[]): Promise<EntryChange[]> {
  const changes: EntryChange[] = [];
  for (const run of runs) {
    const stuck = await listStuck(project, run, []);
    changes.push(...run.stored.filter(({ logical_path }) => stuck.has(logical_path)));
  }
  return changes;
}

function isUndone({ undone_at, undone_paths }: Run, logicalPath: string): boolean {
  return undone_at !== null || (undone_paths?.includes(logicalPath) ?? false);
}

/** A review's own changes were made after those that it kept of held dreams. */
function newestFirst(runs: Run[]): Run[] {
  const placeOf = ({ id, applied_at }: Run): string =>
    `${applied_at ?? ""} ${id.includes("/") ? id.split("/").reverse().join(" ") : `${id} ~`}`;
  return runs.toSorted((a, b) => compareText(placeOf(b), placeOf(a)));
}

/** A dream that only made suggestions or rendered files is passed over, unless there is no other. */
function chooseLatest(own: Run[], users: Run[]): string {
  const changedMemory = ({ id, kind, stored, effects, decided }: Run): boolean =>
    stored.length + effects.renames.length + (effects.archived?.length ?? 0) > 0 ||
    effects.files.some(({ role }) => role === "prompt") ||
    users.some((run) => run.id === id && run.stored.length > 0) ||
    decided?.some(({ type }) => type === "suggestion") ||
    // A review that kept parts of dreams is found through those.
    (kind === "review" && !own.some((run) => run.id.endsWith(`/${id}`)));
  const inForce = own.filter((run) => run.applied_at && !run.undone_at);
  const id = (inForce.find(changedMemory) ?? inForce.find(({ kind }) => kind !== "review"))?.id.split("/").at(-1);
  if (id === undefined) throw nothingToUndo("There is nothing to undo.");
  return id;
}

/** Forgetting leaves no run, so it is known by its refusal. */
async function refuseIfNotLatest(id: string, parts: Run[], memories: Project[]): Promise<void> {
  const since = latest(parts.map(({ applied_at }) => applied_at ?? ""));
  for (const { knowledge } of memories) {
    const later = (await readRuns(knowledge)).filter(({ started_at }) => started_at > since).map(({ kind }) => kind);
    const isForgotten = (await readRefusals(knowledge)).some(({ why, as_of }) => why === "forgotten" && as_of > since);
    const what = isForgotten ? FINAL.forget : later.map((kind) => FINAL[kind]).findLast(Boolean);
    if (!what) continue;
    throw new DreamError("nothing_to_undo", `Nothing was undone, since the latest change was ${what}.`, {
      hint: `\`botholomew dream show ${id}\` shows the change before it, and \`botholomew dream undo ${id}\` takes that back.`,
    });
  }
}

function chooseById(runs: Run[], prefix: string): string {
  const ids = runs.flatMap((run) => (run.applied_at ? run.id.split("/") : []));
  const id = findId(ids, prefix);
  if (id === undefined) throw nothingToUndo(`Nothing with the id ${prefix} changed this project's memory, or yours.`);
  if (partsOf(runs, id).every((run) => run.undone_at)) throw nothingToUndo(`${id} is already undone.`);
  return id;
}

function nothingToUndo(message: string): DreamError {
  return new DreamError("nothing_to_undo", message, {
    hint: "`botholomew dream status` shows the latest dreams and other changes, with their ids.",
  });
}
