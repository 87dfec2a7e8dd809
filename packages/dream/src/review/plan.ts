import type { AcceptedChanges } from "../core/accepted.ts";
import { entryItems, type Item, promptItems } from "../core/changes.ts";
import { nameOf } from "../core/file-change.ts";
import type { Plan } from "../core/plan.ts";
import type { DreamRecord } from "../core/run.ts";
import { type Decided, REVIEW_ENGINE } from "../core/run.ts";
import { compareText } from "../core/text.ts";
import { effectsOf } from "../distill/plan/dream.ts";
import { addDecided, addDropped } from "../project/decisions.ts";
import { beginOperation, type Operation } from "../project/operation.ts";
import { addRefusals, HISTORY } from "../project/records.ts";
import { withStaged } from "../project/staged-project.ts";
import { saveSuggestions } from "../project/suggestions.ts";
import { renderFiles } from "../publish/render-files.ts";
import { drop, keep, objection, type Side } from "./choices.ts";
import { planReviewedPlans, type Ruling } from "./held-dreams.ts";
import { readReviewables } from "./reviewables.ts";
import type { Reviewable, ReviewChoice, ReviewItem, ReviewReport } from "./types.ts";

interface PlannedReview {
  /** Null if nothing changes. */
  plan: Plan | null;
  report: Omit<ReviewReport, "warnings">;
}

type Decisions = Pick<ReviewReport, "kept" | "dropped" | "refused"> & { rulings: Ruling[] };

/** All of a person's choices as one plan, with one record that is no dream. */
export async function planReview(operation: Operation, id: string, choices: ReviewChoice[]): Promise<PlannedReview> {
  const { project, observer } = operation;
  const targets = await readReviewables(project, true);
  const chosen = new Map(choices.map((choice) => [choice.id, choice]));
  const reachesUser = targets.some(({ item }) => {
    const choice = chosen.get(item.id);
    return choice && (item.scope === "user" || (choice.verdict === "keep" && choice.scope === "user"));
  });
  const user = reachesUser ? await project.user?.open() : undefined;

  const finish = async (own: Side, users: Side | null): Promise<PlannedReview> => {
    const { rulings, ...outcome } = await decide(id, targets, chosen, own, users);
    const waited = rulings.some(({ target }) => !("entry" in target));
    if (!waited && own.applied.length + (users?.applied.length ?? 0) === 0)
      return { plan: null, report: { id: null, ...outcome, files: [] } };
    const plan = await planSide(id, own, rulings);
    if (users?.applied.length) plan.user = await planSide(id, users, []);
    return { plan, report: { id, ...outcome, files: [...plan.files, ...(plan.user?.files ?? [])].map(nameOf) } };
  };
  return withSide(operation, (own) =>
    user ? withSide({ ...beginOperation(user, {}), observer }, (users) => finish(own, users)) : finish(own, null),
  );
}

function withSide<T>(operation: Operation, use: (side: Side) => Promise<T>): Promise<T> {
  return withStaged(operation, (staged) =>
    use({ staged, knownLines: staged.lines.length, applied: [], refusals: [], dropped: [] }),
  );
}

async function decide(
  id: string,
  targets: Reviewable[],
  choices: ReadonlyMap<string, ReviewChoice>,
  own: Side,
  users: Side | null,
): Promise<Decisions> {
  const { kept, dropped, refused, rulings }: Decisions = { kept: [], dropped: [], refused: [], rulings: [] };
  const sides = (scope: ReviewItem["scope"]): Side => (scope === "user" && users ? users : own);
  for (const target of inOrderMade(targets)) {
    const { item } = target;
    const choice = choices.get(item.id);
    const detail = choice?.verdict === "keep" && objection(item, choice, users !== null);
    if (detail) refused.push({ id: item.id, detail });
    else if (choice?.verdict === "drop") {
      await drop(sides, target, id);
      dropped.push(summaryOf(item));
      rulings.push({ target, kept: false });
    } else if (choice) {
      const result = await keep(sides, target, choice);
      if (result) kept.push(summaryOf(result));
      else
        refused.push({ id: item.id, detail: "Its target has changed since it was proposed, and was left as it is." });
      rulings.push({ target, kept: result !== null });
    }
  }
  const known = new Set(targets.map(({ item }) => item.id));
  for (const unknown of [...choices.keys()].filter((each) => !known.has(each)))
    refused.push({ id: unknown, detail: "It no longer waits, or has changed since it was listed." });
  return { kept, dropped, refused, rulings };
}

/** A later plan builds on an earlier one, so they go in oldest first. */
function inOrderMade(targets: Reviewable[]): Reviewable[] {
  const planned = targets.filter((target) => "plan" in target);
  const place = ({ plan, items }: { plan: AcceptedChanges; items: Item[] }): number =>
    plan.items.findIndex((item) => items.includes(item));
  planned.sort((a, b) => compareText(a.plan.id, b.plan.id) || place(a) - place(b));
  return [...planned, ...targets.filter((target) => !("plan" in target))];
}

function summaryOf({ id, logical_path, scope, content }: ReviewItem): ReviewReport["kept"][number] {
  return { id, logical_path, scope, content };
}

async function planSide(id: string, side: Side, rulings: Ruling[]): Promise<Plan> {
  const { staged, applied, refusals, dropped, knownLines } = side;
  const { project, now } = staged;
  const lines = { added: staged.lines.slice(knownLines), removed: [] };
  const stored = entryItems(applied).map((item) => item.change);
  const edits = promptItems(applied).map((item) => item.change);
  const prompt_edits = [...edits, ...(await renderFiles(staged, stored))];
  const suggestions = rulings.flatMap(({ target }) => ("suggestion" in target ? [target.suggestion] : []));
  const { state, closing, plans } = await planReviewedPlans(project, rulings);
  const decided: Decided = { suggestions, plans, refusals: refusals.map(({ marks, as_of }) => ({ marks, as_of })) };
  const plan = await staged.toPlan({
    closing,
    state: {
      ...state,
      ...saveSuggestions(suggestions, []),
      ...(await addRefusals(project.knowledge, refusals)),
      ...(await addDropped(project.knowledge, dropped)),
      ...(await addDecided(project.knowledge, id, decided)),
    },
  });
  const record: DreamRecord = {
    ...{ id, engine: REVIEW_ENGINE, mode: "consolidate", direct: true, reviewed: { threads: 0, messages: 0 } },
    ...{ started_at: now, applied_at: now, undone_at: null, stored, prompt_edits, themes: [] },
    effects: { ...effectsOf(plan, edits), lines },
  };
  return { ...plan, state: { ...plan.state, ...HISTORY.put(record, id) } };
}
