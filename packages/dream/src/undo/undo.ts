import { v7 as uuidv7 } from "uuid";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import { DreamError } from "../core/errors.ts";
import type { ChangeOptions } from "../core/options.ts";
import { namesOfFiles, planOf } from "../core/plan.ts";
import { blankRun, partsOf, type Run, runByPerson, withUsersWrites } from "../core/run.ts";
import { compareText } from "../core/text.ts";
import type { Project } from "../project/open.ts";
import { operationIn } from "../project/operation.ts";
import { findId, RUNS, readRuns } from "../project/records.ts";
import { planUndo } from "./plan.ts";

export interface UndoReport {
  id: string;
  kind: Run["kind"];
  /** `partial` if some target has changed since the run. Undoing again retries only those. */
  status: "undone" | "partial";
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
 * and still stands. A person's own edit is undone only by its id.
 */
export function undoDream(project: Project, given?: string, options: UndoOptions = {}): Promise<UndoReport> {
  return withLock(project, options, async (operation) => {
    const user = await project.user?.find();
    const own = newestFirst(await readRuns(project.knowledge));
    const users = user ? newestFirst(await readRuns(user.knowledge)) : [];
    const newest = own.find((run) => isCandidate(run) && !run.id.includes("/"))?.id ?? "";
    // Once another dream has run, "the latest" means that one.
    const cutShort = own.find(({ unreported }) =>
      given === undefined ? unreported?.newest === newest : given !== "" && unreported?.id.startsWith(given),
    );
    if (cutShort) operation.observer.warn("This finished an undo that was cut short. Run it again to take back more.");
    const known = withUsersWrites(own, users);
    const id =
      cutShort?.unreported?.id ??
      (given === undefined ? chooseLatest(known, users) : chooseById([...known, ...users], given));

    const { plan, refused } = await planUndo(operation, id, partsOf(own, id));
    if (user && partsOf(users, id).length > 0) {
      const inUser = await planUndo(operationIn(user, operation), id, partsOf(users, id));
      plan.user = inUser.plan;
      refused.push(...inUser.refused);
    }
    const written = [...plan.writes, ...(plan.user?.writes ?? [])];
    const stored = written.filter(({ kind }) => kind !== "reflection").length;
    const run = cutShort ?? blankRun(runByPerson("undo", uuidv7(), project.now().toISOString()), { stored });
    Object.assign(plan.state, RUNS.put({ ...run, unreported: { id, newest } }, run.id));
    await applyPlan(project, plan, operation);

    const earlier = cutShort ? partsOf([...own, ...users], id).flatMap((part) => part.stored) : [];
    const paths = [...earlier.filter(({ logical_path }) => !refused.includes(logical_path)), ...written].map(
      (each) => each.logical_path,
    );
    const report: UndoReport = {
      id,
      kind: [...own, ...users].find((each) => each.id === id)?.kind ?? "dream",
      status: refused.length === 0 ? "undone" : "partial",
      restored: [...new Set([...paths, ...namesOfFiles(plan), ...plan.renames.map((move) => move.to)])],
      refused: [...new Set(refused)],
      warnings: [...operation.observer.warnings],
    };
    options.onReport?.(report);
    await applyPlan(project, planOf({ state: RUNS.put({ ...run, unreported: undefined }, run.id) }), operation);
    return report;
  });
}

function isCandidate({ kind, applied_at }: Run): boolean {
  return applied_at !== null && kind !== "edit";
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
  const inForce = own.filter((run) => isCandidate(run) && !run.undone_at);
  const id = (inForce.find(changedMemory) ?? inForce.find(({ kind }) => kind !== "review"))?.id.split("/").at(-1);
  if (id === undefined) throw nothingToUndo("There is nothing to undo.");
  return id;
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
