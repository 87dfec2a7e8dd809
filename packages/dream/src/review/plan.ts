import type { TeamWrite } from "../apply/team-files.ts";
import { countItems, entryItems, type Item, promptItems } from "../core/changes.ts";
import { namesOfFiles, type Plan } from "../core/plan.ts";
import { blankRun, headOf, type Run, runByPerson } from "../core/run.ts";
import { compareText } from "../core/text.ts";
import type { HeldDream, Waiting } from "../core/waiting.ts";
import { type Operation, operationIn } from "../project/operation.ts";
import { addRefusals, saveWaiting } from "../project/records.ts";
import { withStaged } from "../project/staged-project.ts";
import { StagedState } from "../project/staged-state.ts";
import { renderFiles } from "../publish/render-files.ts";
import { stageDiaryEntry } from "../report/diary.ts";
import { drop, keep, objection, type ScopeDraft, type ScopeDrafts } from "./choices.ts";
import { takeDecided } from "./held-dreams.ts";
import { readReviewables } from "./reviewables.ts";
import type { Reviewable, ReviewChoice, ReviewItem, ReviewReport } from "./types.ts";

type Target = Reviewable & { choice: ReviewChoice };

/** A review under way. Both drafts are the project's if it does not reach a user's memory. */
interface Review extends ScopeDrafts {
  id: string;
  closing: StagedState;
  decisions: Pick<ReviewReport, "kept" | "dropped" | "refused">;
}

interface PlannedReview {
  /** Null if nothing changes. */
  plan: Plan | null;
  teamWrites?: TeamWrite[];
  report: Omit<ReviewReport, "warnings">;
}

/** All of a person's choices as one plan. */
export async function planReview(operation: Operation, id: string, choices: ReviewChoice[]): Promise<PlannedReview> {
  const { project } = operation;
  const chosen = new Map(choices.map((choice) => [choice.id, choice]));
  const targets = (await readReviewables(project, true)).flatMap((target): Target[] => {
    const choice = chosen.get(target.item.id);
    return choice ? [{ ...target, choice }] : [];
  });
  const reachesUser = targets.some(
    ({ item, choice }) => item.scope === "user" || (choice.verdict === "keep" && choice.scope === "user"),
  );
  const user = reachesUser ? await project.user?.open() : undefined;

  const plan = async (own: ScopeDraft, users?: ScopeDraft): Promise<PlannedReview> => {
    const decisions: Review["decisions"] = { kept: [], dropped: [], refused: [] };
    const closing = new StagedState(project.knowledge);
    const decided = await decideAll({ id, project: own, user: users ?? own, closing, decisions }, targets);
    for (const unknown of [...chosen.keys()].filter((each) => !targets.some(({ item }) => item.id === each)))
      decisions.refused.push({ id: unknown, detail: "It no longer waits, or has changed since it was listed." });
    if (decided.length + own.applied.length + (users?.applied.length ?? 0) === 0)
      return { plan: null, report: { id: null, ...decisions, files: [] } };
    const whole = { ...(await planScope(id, own, decided)), closing: closing.changes };
    if (users?.applied.length) whole.user = await planScope(id, users, []);
    return { plan: whole, teamWrites: own.teamWrites, report: { id, ...decisions, files: namesOfFiles(whole) } };
  };
  return withDraft(operation, (own) =>
    user ? withDraft(operationIn(user, operation), (users) => plan(own, users)) : plan(own),
  );
}

function withDraft<T>(operation: Operation, use: (draft: ScopeDraft) => Promise<T>): Promise<T> {
  return withStaged(operation, (staged) => use({ staged, applied: [], recorded: 0, refusals: [], teamWrites: [] }));
}

/** Returns what no longer waits. A later dream builds on an earlier one, so held dreams go first, the oldest first. */
async function decideAll(review: Review, targets: Target[]): Promise<Waiting[]> {
  const { id, project: own, closing } = review;
  const decided: Waiting[] = [];
  const planned = targets.filter((target) => "plan" in target);
  for (const held of [...new Set(planned.map(({ plan }) => plan))].sort((a, b) => compareText(a.id, b.id))) {
    const verdicts = new Map<Item, boolean>();
    const inOrder = held.items.flatMap((item) => planned.find(({ items }) => items.includes(item)) ?? []);
    for (const target of new Set(inOrder)) {
      const isKept = await decide(review, target);
      if (isKept !== undefined) for (const item of target.items) verdicts.set(item, isKept);
    }
    if (verdicts.size > 0) decided.push(await takeDecided(own.staged.state, closing, held, verdicts));
    if (own.applied.length > own.recorded) await recordKept(id, own, held);
  }
  for (const target of targets.filter((each) => !("plan" in each))) {
    if ((await decide(review, target)) === undefined || !("suggestion" in target)) continue;
    decided.push(target.suggestion);
    own.staged.state.put(saveWaiting([target.suggestion], []));
  }
  return decided;
}

/** Whether the item was kept, or undefined if it is still undecided. */
async function decide(review: Review, target: Target): Promise<boolean | undefined> {
  const { item, choice } = target;
  const { kept, dropped, refused } = review.decisions;
  if (choice.verdict !== "keep") {
    await drop(review, target);
    dropped.push(decisionOn(item));
    return false;
  }
  const detail = objection(item, choice, review.user !== review.project);
  if (detail) return void refused.push({ id: item.id, detail });
  const result = await keep(review, target, choice);
  if (result) kept.push(decisionOn(result));
  else refused.push({ id: item.id, detail: "Its target has changed since it was proposed, and was left as it is." });
  return result !== null;
}

/** What was kept of a held dream is that dream's change, in the diary and for undo. */
async function recordKept(id: string, draft: ScopeDraft, held: HeldDream): Promise<void> {
  const changes = { ...takeChanges(draft), themes: held.themes };
  if (!held.direct) await stageDiaryEntry(draft.staged, held.id, { ...headOf(held), ...changes });
  draft.staged.recordRun({ ...headOf(held), id: `${held.id}/${id}`, kind: "review" }, changes);
}

async function planScope(id: string, draft: ScopeDraft, decided: Waiting[]): Promise<Plan> {
  const { staged, applied, refusals } = draft;
  const { stored, prompt_edits } = takeChanges(draft);
  const moves = entryItems(applied).map((item) => item.change);
  prompt_edits.push(...(await renderFiles(staged, moves)));
  const head = runByPerson("review", id, staged.now);
  staged.recordRun(head, { stored, prompt_edits, decided, summary: blankRun(head, countItems(applied)).summary });
  const made = refusals.map((refusal) => ({ ...refusal, by: id }));
  staged.state.put(await addRefusals(staged.state, made));
  return staged.toPlan();
}

/** The changes that are in no run yet. */
function takeChanges(draft: ScopeDraft): Pick<Run, "stored" | "prompt_edits"> {
  const items = draft.applied.slice(draft.recorded);
  draft.recorded = draft.applied.length;
  return {
    stored: entryItems(items).map((item) => item.change),
    prompt_edits: promptItems(items).map((item) => item.change),
  };
}

function decisionOn({ id, logical_path, scope, content, action }: ReviewItem): ReviewReport["kept"][number] {
  return { id, logical_path, scope, content, action };
}
