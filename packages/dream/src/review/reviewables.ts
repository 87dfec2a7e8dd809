import { groupBy } from "@botholomew/base";
import type { Entry } from "@botholomew/knowledge";
import { entryItems, hasExpired, promptItems } from "../core/changes.ts";
import { findConflicts } from "../core/conflicts.ts";
import { ANY_RULE, RECANTS } from "../core/cues/doubts.ts";
import { factWordings } from "../core/fact-state.ts";
import { isUsers, type Scope } from "../core/scope.ts";
import { countMentions, type SavedSuggestion, type Suggestion } from "../core/suggestions.ts";
import { compareText, fingerprint, latest } from "../core/text.ts";
import { type HeldDream, itemKey } from "../core/waiting.ts";
import { summarizeGuards } from "../guards/summary.ts";
import type { ProjectReader } from "../project/open.ts";
import { readWaiting } from "../project/records.ts";
import { knownIn, scopedKnowledge } from "../project/scoped-knowledge.ts";
import { readSuggestions } from "../project/suggestions.ts";
import { teamFileOf } from "../project/team/files.ts";
import { isAnothers } from "../project/user-memory.ts";
import type { Reviewable, ReviewItem } from "./types.ts";

/** Plans' items, entries that a newer one may contradict, and suggestions; then, if asked for, all else that is stored. */
export async function readReviewables(project: ProjectReader, all: boolean): Promise<Reviewable[]> {
  const planned: Reviewable[] = [];
  const user = await project.user?.find();
  for (const each of (await readWaiting(project.knowledge, "dream")).flatMap(fromPlan))
    if (!(await isAnothers(project, each.item))) planned.push(each);
  for (const { item } of planned.filter(({ item }) => isUsers(item) && item.action === "updated"))
    item.replaces ??= (await user?.knowledge.read(item.logical_path ?? ""))?.content ?? null;
  const suggested = (await readSuggestions(project)).map(fromSuggestion);
  const stored = await readStored(project, "project", all, suggested);
  if (user) stored.push(...(await readStored(user, "user", all, suggested)));
  stored.sort((a, b) => compareText(b.entry.as_of, a.entry.as_of));
  return [
    ...planned.sort((a, b) => b.item.threads - a.item.threads),
    ...(await readGuards(project)),
    ...stored.filter(({ item }) => item.reason !== null),
    ...suggested,
    ...stored.filter(({ item }) => item.reason === null),
  ];
}

/** All that a plan does to one path is one decision, with the prompt lines that state it. */
function fromPlan(plan: HeldDream): Reviewable[] {
  const paths = new Set(entryItems(plan.items).map(({ change }) => change.logical_path));
  const groups = groupBy(plan.items, (item) => {
    const { change } = item;
    const scope = ("scope" in change && change.scope) || "project";
    return paths.has(change.logical_path ?? "") ? `${scope}:${change.logical_path}` : itemKey(item);
  });
  return [...groups].map(([key, items]) => {
    const changes = entryItems(items).map(({ change }) => change);
    const prompt_edits = promptItems(items).map(({ change }) => change);
    const [first] = changes;
    const last = changes.findLast(({ action }) => action !== "reinforced" && action !== "guarded") ?? first;
    const evidence = (last ? changes.slice(changes.indexOf(last)) : prompt_edits).flatMap((each) => each.evidence);
    const action = first?.action === "added" && last?.action === "updated" ? "added" : (last?.action ?? "prompt_edit");
    const editable = action === "added" || action === "updated";
    const item: ReviewItem = {
      id: fingerprint(`${plan.id}:${key}`).slice(0, 8),
      ...{ source: "plan", action, logical_path: last?.logical_path ?? null, kind: last?.kind ?? null },
      ...{ scope: last?.scope ?? "project", content: last?.content ?? prompt_edits[0]?.reason ?? "" },
      replaces: action === "updated" ? (changes.find((each) => each.previous_content)?.previous_content ?? null) : null,
      reason: editable
        ? (changes.findLast(({ action }) => action === "guarded")?.reason ?? null)
        : (last?.reason ?? null),
      ...{ editable, ...countMentions(evidence), evidence, prompt_edits },
    };
    return { item, plan, items };
  });
}

async function readGuards(project: ProjectReader): Promise<Reviewable[]> {
  const waiting: Reviewable[] = [];
  for (const guard of (await summarizeGuards(project)).filter(({ waits }) => waits)) {
    const { logical_path, scope, content, waits: reason } = guard;
    const entry = await scopedKnowledge(project, scope).read(logical_path);
    if (!entry) continue;
    const evidence = entry.evidence.filter(({ said_at }) => said_at >= guard.stated_at);
    const item: ReviewItem = {
      id: fingerprint(JSON.stringify([scope, logical_path, content, guard.guard])).slice(0, 8),
      ...{ source: "guard", action: "guarded", logical_path, kind: entry.kind, scope, content, replaces: null, reason },
      ...{ editable: false, ...countMentions(evidence), evidence, prompt_edits: [], guard },
    };
    waiting.push({ item, entry });
  }
  return waiting;
}

function fromSuggestion({ saved: suggestion, shown }: { saved: SavedSuggestion; shown: Suggestion }): Reviewable {
  const { scope = "project", team, retires, ...fields } = shown;
  const { id, logical_path, kind, content, replaces, count, threads, evidence } = fields;
  const item: ReviewItem = {
    ...{ id, source: "suggestion", action: replaces === null ? "added" : "updated", logical_path, kind, scope },
    ...{ content, replaces, reason: null, editable: true, count, threads, evidence, prompt_edits: [] },
  };

  // "Forget the rule about emojis" is no rule to store in its place.
  const isQuote = evidence.some(({ quote }) => quote === content);
  if (retires || (!team && replaces !== null && isQuote && (RECANTS.test(content) || ANY_RULE.test(content))))
    return {
      item: { ...item, action: "retired", content: replaces ?? content, replaces: null, editable: false },
      suggestion,
    };
  if (!team) return { item, suggestion };
  const team_file = teamFileOf(logical_path);
  const reason = `It is the team's. Keeping this ${team}s ${team_file}, for you to commit.`;
  const deletion = team === "delete" && ({ action: "retired", replaces: null, editable: false } as const);
  return { item: { ...item, team_file, reason, ...deletion }, suggestion };
}

/** The latest are asked about first, and the rest as those are settled. */
const MOST_CONFLICTS = 20;

/**
 * One scope's entries that a newer one may contradict, or all of them. What is kept counts as said now, so the
 * `suggested` are searched with them, and each is given as its reason any entry that has said otherwise since.
 */
async function readStored(
  project: ProjectReader,
  scope: Scope,
  all: boolean,
  suggested: Reviewable[],
): Promise<{ item: ReviewItem; entry: Entry }[]> {
  const stored = [];
  const [knowledge, now] = [knownIn(project), project.now().toISOString()];
  const entries = (await knowledge.list()).filter((each) => each.kind !== "reflection" && !hasExpired(each, now));
  const asEntries = suggested.flatMap(({ item }) => {
    const as_of = latest(item.evidence.map(({ said_at }) => said_at));
    return item.action === "added" ? { ...item, item, as_of, created_at: as_of, change_note: null } : [];
  });
  const conflicts: [Entry, string][] = [];
  for (const { older, newer } of findConflicts([...entries, ...asEntries])) {
    if ("item" in newer) continue;
    const reason = `A newer entry may say otherwise: “${newer.content}”`;
    if ("item" in older) older.item.reason ??= reason;
    else if (!older.team) conflicts.push([older, `${reason} Keep this one if both hold.`]);
  }
  const reasons = new Map(conflicts.slice(-MOST_CONFLICTS));
  for (const entry of all ? entries.filter(({ team }) => !team) : reasons.keys()) {
    const { logical_path, kind, content, version } = entry;
    const reason = reasons.get(entry) ?? null;
    const [inForce] = factWordings(version === 1 ? [entry] : await knowledge.versions(logical_path));
    const evidence = inForce?.evidence ?? [];
    const item: ReviewItem = {
      id: fingerprint(`${scope}:${logical_path}:${content}`).slice(0, 8),
      ...{ source: "stored", action: null, logical_path, kind, scope, content, replaces: null, reason },
      ...{ editable: true, ...countMentions(evidence), evidence, prompt_edits: [] },
    };
    stored.push({ item, entry });
  }
  return stored;
}
