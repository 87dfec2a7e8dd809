import type { Entry } from "@botholomew/knowledge";
import { type EntryChange, hasExpired, isCurrent, type PromptChange } from "../core/changes.ts";
import { nameOf } from "../core/file-change.ts";
import type { Plan } from "../core/plan.ts";
import { findLine, renderPromptDiff, type WrittenLine, wordingsOf } from "../core/prompt-lines.ts";
import type { Operation } from "../project/operation.ts";
import { type StagedProject, withStaged } from "../project/staged-project.ts";
import { teamFileOf } from "../project/team/files.ts";
import { renderLine, revealLine } from "./prompt-lines.ts";
import { gatherLine } from "./prompt-spans.ts";
import { publishFiles } from "./publish.ts";
import { publishSkills } from "./skills.ts";
import { dropForgottenEntries, dropWithdrawnLines } from "./withdrawn.ts";

/**
 * Brings the published files, and the prompt lines that follow facts, in step with the staged entries. Every planner
 * ends here, so a file never depends on how the store came to be as it is.
 */
export async function renderFiles(staged: StagedProject, moves: EntryChange[] = []): Promise<PromptChange[]> {
  // An idle worktree's file that must change anyway, as in a forget, becomes the same as the others, so that it merges.
  const changed = staged.files.listChanged().map(({ target }) => target);
  await publishFiles(
    staged,
    staged.operation.published.filter(({ isIdle, path }) => !isIdle || changed.includes(path)),
  );
  await publishSkills(staged);
  await dropForgottenEntries(staged);
  const { warn } = staged.operation.observer;
  for (const name of await dropWithdrawnLines(staged))
    warn(`${name} still had a line that was undone or forgotten, which is now removed.`);
  for (const { logical_path } of (await staged.team).entries) {
    const write = staged.writes.findLast((each) => each.logical_path === logical_path);
    const or = write?.retired ? "" : `, or replace it with yours: \`botholomew share ${logical_path}\``;
    if (write) warn(`${teamFileOf(logical_path)} is the team's, and still holds. Edit or delete it${or}.`);
  }
  return renderPrompts(staged, moves);
}

async function renderPrompts(staged: StagedProject, moves: EntryChange[]): Promise<PromptChange[]> {
  const changes: PromptChange[] = [];
  const shownFirst = staged.lines.toSorted((a, b) => Number("hidden_at" in a) - Number("hidden_at" in b));
  for (const line of shownFirst) {
    const [prompt, onDisk] = [staged.prompt(line.prompt), staged.prompt(line.prompt, "before")];
    if (!line.fact || !prompt || !onDisk) continue;
    const entry = await factOf(staged, line, moves);
    const isStated = staged.lines.some(
      (other) =>
        other.prompt === line.prompt && !other.hidden_at && entry && other.fact?.logical_path === entry.logical_path,
    );
    if (line.hidden_at && isStated) continue;
    const gathered = gatherLine(prompt, line, staged.lines);
    const unlocked = { ...gathered.prompt, locked: false };
    const next =
      line.hidden_at && findLine(unlocked, line) === 0
        ? revealLine(unlocked, line, entry)
        : renderLine(unlocked, onDisk, line, entry);
    const isChange = gathered.isMerged || next.prompt.text !== unlocked.text;
    const { logical_path } = line.fact;
    if (isChange && prompt.locked) {
      staged.operation.observer.warn(
        `A line of ${nameOf({ role: "prompt", target: line.prompt })} is behind ${logical_path}, but it is locked.`,
      );
      continue;
    }
    staged.lines = staged.lines.map((other) => (other === line ? next.line : other));
    if (!isChange) continue;
    staged.setPrompt(next.prompt);
    const reason = `The line follows ${logical_path}, which ${entry ? "changed" : "no longer holds"}.`;
    const diff = await renderPromptDiff(prompt.text, next.prompt.text);
    changes.push({ name: prompt.name, reason, diff, logical_path, evidence: [] });
  }
  return changes;
}

/** The entry that a line states, wherever it was moved, if it holds today. */
async function factOf(staged: StagedProject, line: WrittenLine, moves: EntryChange[]): Promise<Entry | undefined> {
  const facts = wordingsOf(line).flatMap(({ fact }) => fact ?? []);
  const last = line.fact ?? { logical_path: "", content: "" };
  const moved = moves.reduce((at, { from, logical_path }) => (from === at ? logical_path : at), last.logical_path);
  const entries = await staged.readEntries([...facts.map((fact) => fact.logical_path), moved]);
  const { overrules } = await staged.team;
  const holds = (entry?: Entry): boolean => isCurrent(entry) && !hasExpired(entry, staged.now) && !overrules(entry);
  const exact = facts.map(({ logical_path, content }) =>
    [entries.get(logical_path)].find((entry) => entry?.content === content),
  );
  return [...exact, entries.get(moved)].find(holds) ?? [await staged.findTwin(last.content)].find(holds);
}

/** A plan that changes no entry, and only brings the files in step. */
export function planRendering(operation: Operation): Promise<Plan> {
  return withStaged(operation, async (staged) => {
    await renderFiles(staged);
    return staged.toPlan();
  });
}
