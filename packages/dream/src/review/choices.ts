import { messageOf } from "@botholomew/base";
import { redact } from "@botholomew/threads/redact";
import type { TeamWrite } from "../apply/team-files.ts";
import { type EntryItem, entryItems, type Item, isCurrent, promptItems } from "../core/changes.ts";
import { undated } from "../core/evidence.ts";
import { MAX_REFUSED_QUOTES, markOf, type Refusal, refusalOf, refusedStatement } from "../core/refusal.ts";
import { SCOPE_NAMES, type Scope } from "../core/scope.ts";
import { type Suggestion, suggestionOf } from "../core/suggestions.ts";
import { restage } from "../distill/plan/restage.ts";
import { decideGuard } from "../guards/change.ts";
import type { GuardedRule } from "../guards/list.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { renderForTeam } from "../remember/share.ts";
import { noControlCharacters, notBlank } from "../verify/text-rules.ts";
import { type KeptFact, keepBeside, keepFact, retireFact, rewordFact } from "./entries.ts";
import type { Reviewable, ReviewChoice, ReviewItem } from "./types.ts";

type Keep = Extract<ReviewChoice, { verdict: "keep" }>;

/** What a review does in one scope. */
export interface ScopeDraft {
  staged: StagedProject;
  applied: Item[];
  /** How many of `applied` are on record in a run. */
  recorded: number;
  refusals: Refusal[];
  teamWrites: TeamWrite[];
}

export type ScopeDrafts = Record<Scope, ScopeDraft>;

/** Why the item cannot be kept in that way, if it cannot. */
export function objection({ editable, scope }: ReviewItem, choice: Keep, hasUser: boolean): string | undefined {
  const { content, scope: to = scope } = choice;
  if (!editable && (content !== undefined || to !== scope)) return "It can only be kept or dropped.";
  if (to === "user" && !hasUser) return "The project was opened without a user's memory.";
  return content === undefined ? undefined : (notBlank(content, "text") ?? noControlCharacters(content))?.detail;
}

/** Returns the item as it then stands, or null if its target has changed since it was proposed. */
export async function keep(drafts: ScopeDrafts, target: Reviewable, choice: Keep): Promise<ReviewItem | null> {
  const { item } = target;
  const scope = choice.scope ?? item.scope;
  const draft = drafts[scope];
  if (item.guard) return (await settleGuard(draft, item.guard, true)) ? item : null;
  let { logical_path } = item;
  if ("suggestion" in target && item.team_file && scope === item.scope) {
    const content = choice.content?.trim() ?? item.content;
    const isDone = await changeTeamFile(draft, { ...suggestionOf(target.suggestion), content });
    if (isDone || item.action === "retired") return isDone ? { ...item, content } : null;
  }
  if ("suggestion" in target && item.action === "retired") {
    const entry = await draft.staged.knowledge.read(logical_path ?? "");
    if (!isCurrent(entry) || entry.content !== item.content) return null;
    await stage(draft, retireFact(draft.staged, entry, "Withdrawn"));
    return item;
  }
  if ("plan" in target && scope === "project" && item.scope === "project") {
    const { applied, conflicts } = await restage(draft.staged, target.plan, target.items);
    draft.applied.push(...applied);
    if (conflicts.length === target.items.length) return null;
    for (const { target: name } of conflicts)
      draft.staged.operation.observer.warn(`${name} has changed since the plan was made, and was left as it is.`);
  } else if (!("entry" in target) || scope !== item.scope) {
    const note = "entry" in target ? `Moved from ${SCOPE_NAMES[item.scope]}` : "Kept in a review";
    const fact = { ...factOf(target), replaces: scope === item.scope ? item.replaces : null };
    const kept = await keepFact(draft.staged, fact, note);
    await stage(draft, kept);
    logical_path = kept.change.logical_path;
    const from = drafts[item.scope];
    const left = "entry" in target && (await from.staged.knowledge.read(target.entry.logical_path));
    if (left) await stage(from, retireFact(from.staged, left, `Moved to ${SCOPE_NAMES[scope]}`));
  }
  const content = choice.content?.trim() ?? item.content;
  const entry = logical_path === null ? null : await draft.staged.knowledge.read(logical_path);
  if (content !== item.content && isCurrent(entry)) await stage(draft, rewordFact(draft.staged, entry, content));
  else if ("entry" in target && item.reason !== null && scope === item.scope && isCurrent(entry))
    await stage(draft, keepBeside(entry));
  return { ...item, logical_path, scope, content: redact(content) };
}

export async function drop(drafts: ScopeDrafts, target: Reviewable): Promise<void> {
  const { item } = target;
  const draft = drafts["entry" in target ? item.scope : "project"];
  const { now } = draft.staged;
  if (item.guard) return void (await settleGuard(draft, item.guard, false));
  if ("entry" in target) {
    const entry = await draft.staged.knowledge.read(target.entry.logical_path);
    // Another choice may have put other words there.
    if (isCurrent(entry) && entry.content === item.content)
      await stage(draft, retireFact(draft.staged, entry, "Dropped in a review"));
  }
  if ("plan" in target) {
    const others = item.editable ? promptItems(target.items) : target.items;
    draft.refusals.push(...others.map(({ change }) => refusalOf(change, "rejected", target.plan.started_at)));
  }
  const rejected = { why: "rejected", as_of: now } as const;
  if ("suggestion" in target && item.action === "retired")
    draft.refusals.push({ ...rejected, acts: ["retire"], marks: [markOf(item.logical_path ?? "")], sources: [] });
  if (!item.editable) return;
  const statement = "entry" in target ? undefined : refusedStatement(factOf(target));
  // The same words must not come back as a line of a prompt either.
  const sources = item.evidence.slice(-MAX_REFUSED_QUOTES).map(undated);
  draft.refusals.push({ ...rejected, acts: ["fact", "prompt"], marks: [markOf(item.content)], sources, statement });
}

/** False if the file no longer says what was corrected, or cannot take the new words. A correction is then kept as any other fact is. */
async function changeTeamFile({ staged, teamWrites }: ScopeDraft, suggestion: Suggestion): Promise<boolean> {
  const { logical_path, kind, content, replaces, guard, expires = null, team } = suggestion;
  const before = (await staged.team).entries.find((entry) => entry.logical_path === logical_path);
  if (before?.content !== replaces) return false;
  const fact = { logical_path, kind, content, guard, expires, as_of: staged.now };
  try {
    teamWrites.push([logical_path, team === "delete" ? null : renderForTeam(staged.operation, fact, before)]);
    return true;
  } catch (error) {
    staged.operation.observer.warn(messageOf(error));
    return false;
  }
}

/** False if another choice has changed its rule. */
async function settleGuard(draft: ScopeDraft, { logical_path, guard }: GuardedRule, isKept: boolean): Promise<boolean> {
  const entry = await draft.staged.knowledge.read(logical_path);
  if (!isCurrent(entry) || !entry.guard) return false;
  await stage(draft, decideGuard(entry, isKept ? { ...guard, until_reviewed: undefined } : undefined));
  return true;
}

async function stage(draft: ScopeDraft, item: EntryItem): Promise<void> {
  draft.applied.push(item);
  await draft.staged.write(...item.writes);
}

function factOf(target: Reviewable): Omit<KeptFact, "replaces"> {
  const { content, evidence } = target.item;
  if ("entry" in target) return { ...target.entry, evidence };
  if ("suggestion" in target) {
    const { logical_path, kind, expires = null, guard } = suggestionOf(target.suggestion);
    // The person has seen only the rule, so its guard is the next thing to review.
    return { logical_path, kind, content, expires, guard: guard && { ...guard, until_reviewed: "off" }, evidence };
  }
  const { logical_path = "", kind = "fact", expires = null, guard } = entryItems(target.items).at(-1)?.writes[0] ?? {};
  return { logical_path, kind, content, expires, guard, evidence };
}
