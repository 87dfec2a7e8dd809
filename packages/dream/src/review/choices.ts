import { entryItems, type Item, isCurrent, promptItems } from "../core/changes.ts";
import type { Dropped } from "../core/refusal.ts";
import { markOf, type Refusal, refusalOf } from "../core/refusal.ts";
import type { Scope } from "../core/scope.ts";
import { suggestionOf } from "../core/suggestions.ts";
import { restage } from "../distill/plan/restage.ts";
import { droppedOf } from "../project/decisions.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { noControlCharacters, noSecret, notBlank } from "../verify/text-rules.ts";
import { type KeptFact, keepFact, retireFact, rewordFact } from "./entries.ts";
import type { Reviewable, ReviewChoice, ReviewItem } from "./types.ts";

export type Keep = Extract<ReviewChoice, { verdict: "keep" }>;

/** What a review does in one scope. */
export interface Side {
  staged: StagedProject;
  /** How many prompt lines dreams had written before it. */
  knownLines: number;
  applied: Item[];
  refusals: Refusal[];
  dropped: Dropped[];
}

export type Sides = (scope: Scope) => Side;

const SCOPE_NAMES: Record<Scope, string> = { project: "the project's memory", user: "the user's memory" };

/** Why the item cannot be kept in that way, if it cannot. */
export function objection({ editable, scope }: ReviewItem, choice: Keep, hasUser: boolean): string | undefined {
  const { content, scope: to = scope } = choice;
  if (!editable && (content !== undefined || to !== scope)) return "It can only be kept or dropped.";
  if (to === "user" && !hasUser) return "The project was opened without a user's memory.";
  return content === undefined
    ? undefined
    : (notBlank(content, "text") ?? noSecret(content) ?? noControlCharacters(content))?.detail;
}

/** Returns the item as it then stands, or null if its target has changed since it was proposed. */
export async function keep(sides: Sides, target: Reviewable, choice: Keep): Promise<ReviewItem | null> {
  const { item } = target;
  const scope = choice.scope ?? item.scope;
  const side = sides(scope);
  let { logical_path } = item;
  if ("plan" in target && scope === "project" && item.scope === "project") {
    const { applied, conflicts } = await restage(side.staged, target.plan, target.items);
    side.applied.push(...applied);
    if (conflicts.length === target.items.length) return null;
    for (const { target: name } of conflicts)
      side.staged.operation.observer.warn(`${name} has changed since the plan was made, and was left as it is.`);
  } else if (!("entry" in target) || scope !== item.scope) {
    const note = "entry" in target ? `Moved from ${SCOPE_NAMES[item.scope]}` : "Kept in a review";
    const fact = { ...factOf(target), replaces: scope === item.scope ? item.replaces : null };
    const kept = await keepFact(side.staged, fact, note);
    await stage(side, kept);
    logical_path = kept.change.logical_path;
    const from = sides(item.scope);
    const left = "entry" in target && (await from.staged.knowledge.read(target.entry.logical_path));
    if (left) await stage(from, retireFact(from.staged, left, `Moved to ${SCOPE_NAMES[scope]}`));
  }
  const content = choice.content?.trim() ?? item.content;
  const entry = logical_path === null ? null : await side.staged.knowledge.read(logical_path);
  if (content !== item.content && isCurrent(entry)) await stage(side, rewordFact(side.staged, entry, content));
  return { ...item, logical_path, scope, content };
}

export async function drop(sides: Sides, target: Reviewable, reviewId: string): Promise<void> {
  const { item } = target;
  const side = sides("entry" in target ? item.scope : "project");
  const { now } = side.staged;
  if ("entry" in target) {
    const entry = await side.staged.knowledge.read(target.entry.logical_path);
    // Another choice may have put other words there.
    if (isCurrent(entry) && entry.content === item.content)
      await stage(side, retireFact(side.staged, entry, "Dropped in a review"));
  } else if (item.editable) side.dropped.push(droppedOf(factOf(target), reviewId, now));
  if ("plan" in target) {
    const others = item.editable ? promptItems(target.items) : target.items;
    side.refusals.push(...others.map(({ change }) => refusalOf(change, "rejected", target.plan.started_at)));
  }
  if (!item.editable) return;
  // The same words must not come back as a line of a prompt either.
  const sources = item.evidence.slice(-20).map(({ thread_id, sequence, quote }) => ({ thread_id, sequence, quote }));
  side.refusals.push({ why: "rejected", acts: ["fact", "prompt"], marks: [markOf(item.content)], sources, as_of: now });
}

async function stage(side: Side, item: Extract<Item, { type: "entry" }>): Promise<void> {
  side.applied.push(item);
  await side.staged.write(...item.writes);
}

function factOf(target: Reviewable): Omit<KeptFact, "replaces"> {
  const { content, evidence } = target.item;
  if ("entry" in target) return { ...target.entry, evidence };
  if ("suggestion" in target) {
    const { logical_path, kind, expires = null } = suggestionOf(target.suggestion);
    return { logical_path, kind, content, expires, evidence };
  }
  const { logical_path = "", kind = "fact", expires = null } = entryItems(target.items).at(-1)?.writes[0] ?? {};
  return { logical_path, kind, content, expires, evidence };
}
