import { groupBy } from "@botholomew/base";
import { type Patch, type Prompt, patchPrompt } from "@botholomew/prompts";
import type { AcceptedChanges } from "../../core/accepted.ts";
import { type EntryItem, entryItems, type Item, type PromptItem, promptItems } from "../../core/changes.ts";
import { MAX_PROMPT_CHARACTERS } from "../../core/limits.ts";
import { addedLines, handWritten, linesOf } from "../../core/prompt-lines.ts";
import type { Rejection } from "../../core/rejection.ts";
import { isUsers } from "../../core/scope.ts";
import type { Mode } from "../../core/snapshot.ts";
import { fingerprint } from "../../core/text.ts";
import { isGuardDecision } from "../../guards/list.ts";
import type { ProjectReader } from "../../project/open.ts";
import { readWaiting } from "../../project/records.ts";
import type { StagedProject } from "../../project/staged-project.ts";
import { claimOf, pathsOf } from "../../verify/claims.ts";
import { weighClaim } from "../../verify/entry-rules.ts";
import { isFault } from "../../verify/fault.ts";
import { restageGuard } from "../guards.ts";
import type { Drafts } from "../user-draft.ts";

/**
 * Stages the `chosen` items on the project as it now is. An item whose target a person has changed since it was
 * verified is a conflict. What only other dreams have changed is built upon, where the verifier allows.
 */
export async function restage(
  staged: StagedProject,
  accepted: AcceptedChanges,
  chosen: Item[],
): Promise<{ applied: Item[]; conflicts: Rejection[] }> {
  const seen = new Map(accepted.versions);
  const done = new Map<Item, Item | null>();
  const refusedPaths = new Set<string | null>();
  for (const item of entryItems(chosen).filter(({ change }) => !isUsers(change))) {
    const verdict = await weighAgain(staged, item, accepted.mode, seen);
    if (verdict === undefined) refusedPaths.add(item.change.logical_path);
    else done.set(item, verdict);
    await staged.write(...(verdict?.writes ?? []));
  }
  const edits = promptItems(chosen).filter((item) => !refusedPaths.has(item.change.logical_path));
  for (const item of await stagePromptItems(staged, edits)) done.set(item, item);
  const conflicts = chosen
    .filter((item) => !done.has(item) && !isUsers(item.change))
    .map((item) => conflictOf(item, accepted.items, chosen));
  return { applied: accepted.items.flatMap((item) => done.get(item) ?? []), conflicts };
}

/** Returns those that could be made. Edits that were made against the same text count its lines, so they go in together. */
export async function stagePromptItems(staged: StagedProject, items: PromptItem[]): Promise<PromptItem[]> {
  const made: PromptItem[] = [];
  for (const group of groupBy(items, ({ change, base }) => `${change.name}:${base}`).values()) {
    const prompt = editedPrompt(staged, group);
    if (!prompt) continue;
    staged.setPrompt(prompt);
    for (const item of group) await staged.addLines(item);
    made.push(...group);
  }
  return items.filter((item) => made.includes(item));
}

/** A later message may change or withdraw what still awaits review, so the engine must see that as if it were stored. */
export async function stagePending({ staged, user }: Drafts): Promise<void> {
  for (const pending of await readWaiting(staged.project.knowledge, "dream")) {
    await restage(staged, pending, entryItems(pending.items));
    for (const item of entryItems(pending.items)) if (isUsers(item.change)) await user.foresee(item);
  }
}

/** Null if the store already says so, and undefined for a conflict. */
async function weighAgain(
  staged: StagedProject,
  item: EntryItem,
  mode: Mode,
  seen: ReadonlyMap<string, number>,
): Promise<EntryItem | null | undefined> {
  const claim = claimOf(item);
  for (const path of pathsOf(claim))
    if (await changedByHand(staged.project, item, path, seen.get(path) ?? 0)) return undefined;
  const entries = await staged.readEntries(pathsOf(claim));
  if (item.change.action === "guarded") return restageGuard(item, entries.get(item.change.logical_path) ?? null);
  // With no current entry, a withdrawal is still written, so that the older plan which it withdraws cannot bring the fact in.
  const entry = entries.get(item.change.logical_path);
  if (claim.type === "retire" && (!entry || (entry.retired && entry.as_of < claim.grounds.asOf)))
    return { ...item, writes: item.writes.map((write) => ({ ...write, expected_version: entry?.version ?? 0 })) };
  const written = item.writes[0]?.author;
  const author = written === "dream" ? undefined : written;
  const verdict = weighClaim(claim, entries, { mode, now: staged.now, refusals: [], messages: new Map(), author });
  if (verdict === null || isFault(verdict)) return verdict && undefined;
  // To approve more evidence, or a move, is not to approve other words.
  const addsWords =
    claim.type === "move" ? verdict.change.content !== item.change.content : verdict.change.action !== "reinforced";
  return addsWords && (claim.type === "move" || item.change.action === "reinforced") ? undefined : verdict;
}

/** A decision on a guard stands against another guard, and not against a correction of its rule. */
async function changedByHand(
  { knowledge }: ProjectReader,
  { change }: EntryItem,
  path: string,
  seen: number,
): Promise<boolean> {
  if (((await knowledge.read(path))?.version ?? 0) === seen) return false;
  const since = (await knowledge.versions(path)).slice(seen);
  return (
    since.length === 0 ||
    since.some((version) =>
      isGuardDecision(version) ? change.action === "guarded" : version.author !== "dream" || version.restores !== null,
    )
  );
}

/** Null for a conflict. Where only dreams have changed the prompt since, added lines go at its end. */
function editedPrompt(staged: StagedProject, group: [PromptItem, ...PromptItem[]]): Prompt | null {
  const [first] = group;
  const prompt = staged.prompt(first.change.name);
  if (!prompt || prompt.locked) return null;
  const patches = group.flatMap((item) => item.patches);
  if (fingerprint(prompt.text) === first.base) return patchPrompt(prompt, patches);
  const onlyAdds = patches.every((patch) => patch.end_line === 0);
  if (!onlyAdds || handWritten(prompt, staged.lines) !== first.hand_written) return null;
  const lines = linesOf(prompt.text);
  const missing = addedLines(patches).filter((line) => !lines.includes(line));
  const atEnd: Patch = { start_line: lines.length + 1, end_line: 0, content: missing.join("\n") };
  const edited = missing.length > 0 ? patchPrompt(prompt, [atEnd]) : prompt;
  return edited.text.length > MAX_PROMPT_CHARACTERS ? null : edited;
}

function conflictOf(item: Item, all: Item[], chosen: Item[]): Rejection {
  const index = all.indexOf(item);
  const { logical_path: path } = item.change;
  const leftOut = all.findLastIndex(
    (other, at) =>
      at < index && other.type === "entry" && other.change.logical_path === path && !chosen.includes(other),
  );
  const detail =
    leftOut < 0
      ? "It has changed since this was proposed, and was left as it is."
      : `It depends on item ${leftOut + 1}, which you left out.`;
  if (item.type === "prompt")
    return { type: "prompt_edit", index, target: item.change.name, reason: "conflict", detail };
  const { from, action, logical_path } = item.change;
  const type = from === null ? (action === "retired" ? "retire" : "fact") : "move";
  return { type, index, target: logical_path, reason: "conflict", detail };
}
