import type { AcceptedChanges } from "../core/accepted.ts";
import type { EntryChange, Outcome, PromptChange } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import { type AppliedDream, type Run, wholeRun } from "../core/run.ts";
import type { HeldDream } from "../core/waiting.ts";
import type { Project } from "../project/open.ts";
import { findId, readRuns, readWaiting } from "../project/records.ts";

export type NumberedItem = { number: number } & (
  | ({ type: "entry" } & EntryChange)
  | ({ type: "prompt_edit" } & PromptChange)
);

export interface DreamDetails extends Omit<Outcome, "stored" | "prompt_edits"> {
  status: "pending" | "applied" | "undone" | "rejected";
  items: NumberedItem[];
}

/** A plan that awaits review, or a dream that changed something. A prefix of the id is enough. */
export async function showDream(project: Project, id: string): Promise<DreamDetails> {
  const found = await findDream(project, id);
  if (found.held) return detailsOf(found.held, "pending");
  const user = found.run?.kind === "write" && found.applied?.stored.length === 0 ? await project.user?.find() : null;
  if (user && found.run) found.applied = (await findDream(user, found.run.id)).applied ?? found.applied;
  if (found.applied) return detailsOf(found.applied, found.applied.undone_at ? "undone" : "applied");
  throw new DreamError("unknown_dream", `No dream ${id} awaits review or changed anything.`, {
    hint: "`botholomew dream status` lists dreams, and `botholomew thread view ID` shows any one's audit.",
  });
}

export interface Found {
  held?: HeldDream;
  run?: Run;
  applied?: AppliedDream;
}

export async function findDream({ knowledge }: Project, prefix: string): Promise<Found> {
  const [waiting, runs] = [await readWaiting(knowledge, "dream"), await readRuns(knowledge)];
  const decided = runs.filter(
    ({ id, applied_at, summary }) =>
      !id.includes("/") && (applied_at || ["applied", "rejected"].includes(summary.status)),
  );
  // Where the start of an id fits several dreams, the one that awaits review is meant.
  const [waitingIds, decidedIds] = [waiting.map((each) => each.id), decided.map((each) => each.id)];
  const id = findId(waitingIds, prefix) ?? findId(decidedIds, prefix);
  const run = runs.find((each) => each.id === id);
  return { held: waiting.find((each) => each.id === id), run, applied: run && wholeRun(run, runs) };
}

export function detailsOf(dream: AcceptedChanges | Outcome, status: DreamDetails["status"]): DreamDetails {
  const changes = "items" in dream ? dream.items.map((item) => item.change) : [...dream.stored, ...dream.prompt_edits];
  const { id, started_at, engine, mode, reviewed, themes } = dream;
  const items = changes.map((change, index): NumberedItem => {
    const number = index + 1;
    return "diff" in change ? { number, type: "prompt_edit", ...change } : { number, type: "entry", ...change };
  });
  return { id, status, started_at, engine, mode, reviewed, items, themes };
}
