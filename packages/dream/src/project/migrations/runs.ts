import type { Outcome } from "../../core/changes.ts";
import type { WrittenLine } from "../../core/prompt-lines.ts";
import { isSameLine } from "../../core/prompt-lines.ts";
import type { Effects, Run, RunSummary } from "../../core/run.ts";
import { blankRun, headOf, runByPerson } from "../../core/run.ts";
import type { Waiting } from "../../core/waiting.ts";
import type { Records } from "./records.ts";

interface OldDream extends Outcome, Pick<Run, "undone_at"> {
  applied_at: string;
  direct?: boolean;
  effects: Omit<Effects, "lines" | "files"> & {
    /** Format 1 holds each whole change, in which `before` is null if the dream made the file. */
    files: (Effects["files"][number] & { before?: string | null })[];
    /** Format 1 dropped the record of a line with the line, and listed it as `removed`. */
    lines: { added: WrittenLine[]; removed: WrittenLine[] };
  };
}

/** Joins each dream's figures and its history into one run. `decided` is by the id of the review. */
export function migrateRuns(records: Records, decided: Map<string, Waiting[]>): void {
  const save = (run: Run): void => records.set(`runs/${run.id}`, 2, run);
  records.upgrade<Omit<RunSummary, "kind">>("runs", 2, ({ id, engine, mode, started_at, reviewed, ...summary }) =>
    blankRun({ id, engine, mode, started_at, reviewed, kind: kindOf({ engine }) }, summary),
  );
  const history = [...records.take<OldDream>("history", 2).values()];
  migrateFiles(records, history);
  for (const old of history) {
    const run = runOf(old, records.get<Run>(`runs/${old.id}`, 2));
    splitReview({ ...run, decided: decided.get(old.id) }).forEach(save);
    if (!old.undone_at) hideLines(records, old.effects.lines.removed);
  }
  for (const unreported of records.take<NonNullable<Run["unreported"]>>("undoing", 1).values()) {
    const at = records.get<Run>(`runs/${unreported.id}`, 2)?.undone_at ?? new Date(0).toISOString();
    save({ ...blankRun(runByPerson("undo", `undo-${unreported.id}`, at)), unreported });
  }
}

/** Writes from chat and from mounted tools were once recorded as dreams. */
function kindOf({ engine, direct }: Pick<OldDream, "engine" | "direct">): Run["kind"] {
  if (direct && engine === "review") return "review";
  return direct || engine === "chat" || engine === "agent" ? "write" : "dream";
}

function runOf({ direct, effects, ...old }: OldDream, known: Run | undefined): Run {
  const { added, removed } = effects.lines;
  const counts = { stored: old.stored.length, prompt_edits: old.prompt_edits.length };
  const undone = [...new Set(old.stored.map((change) => change.logical_path))].filter(
    (path) => !effects.entries.some((entry) => entry.logical_path === path),
  );
  return {
    ...blankRun({ ...old, kind: kindOf({ direct, engine: old.engine }) }, known?.summary ?? counts),
    ...old,
    undone_paths: !old.undone_at && undone.length > 0 ? undone : undefined,
    effects: {
      ...effects,
      files: effects.files.map(({ role, target }) => ({ role, target })),
      lines: added.filter((line) => !removed.some((other) => isSameLine(line, other))),
    },
  };
}

/** Gives each held dream the changes to its paths. Prompt lines follow their facts, so they can stay with the review. */
function splitReview(review: Run): Run[] {
  const parts: Run[] = [];
  for (const held of review.undone_at ? [] : (review.decided ?? [])) {
    if (held.type !== "dream") continue;
    const isIts = ({ logical_path }: { logical_path: string }): boolean =>
      held.items.some(({ change }) => change.logical_path === logical_path);
    const [stored, entries] = [review.stored.filter(isIts), review.effects.entries.filter(isIts)];
    if (stored.length === 0) continue;
    const part = blankRun({ ...headOf(held), id: `${held.id}/${review.id}`, kind: "review" });
    parts.push({ ...part, stored, applied_at: review.applied_at, effects: { ...part.effects, entries } });
    review.stored = review.stored.filter((change) => !isIts(change));
    review.effects.entries = review.effects.entries.filter((entry) => !isIts(entry));
  }
  return [review, ...parts];
}

/** A line that is hidden comes back once its fact holds again. */
function hideLines(records: Records, removed: WrittenLine[]): void {
  const lines = records.get<WrittenLine[]>("prompt-lines/", 2) ?? [];
  const lost = removed.filter((line) => !lines.some((other) => isSameLine(line, other)));
  if (lost.length > 0) records.set("prompt-lines/", 2, [...lines, ...lost.map((line) => ({ ...line, hidden_at: [] }))]);
}

/** Only the files that we made were listed. The history names the others. */
function migrateFiles(records: Records, history: OldDream[]): void {
  const written = history.flatMap(({ effects }) => effects.files).filter(({ role }) => role !== "prompt");
  const made =
    records.take<string[]>("made-files", 1).get("") ??
    written.flatMap((file) => (file.before === null ? file.target : []));
  const roles = new Map([
    ...made.map((target) => [target, "published"] as const),
    ...written.map(({ target, role }) => [target, role] as const),
  ]);
  for (const [target, role] of roles)
    if (!records.all.has(`files/${target}`)) records.set(`files/${target}`, 1, { role, made: made.includes(target) });
}
