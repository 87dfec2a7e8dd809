import type { AcceptedChanges, Checkpoint, Progress } from "../../core/accepted.ts";
import type { Candidate } from "../../core/engine.ts";
import type { MessageSet } from "../../core/ranges.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { SavedSuggestion } from "../../core/suggestions.ts";
import type { HeldDream, Waiting } from "../../core/waiting.ts";
import type { Records } from "./records.ts";
import { migrateRuns } from "./runs.ts";

type OldProgress = Omit<Progress, "backlog" | "checkpoints"> & { owed: MessageSet; seals?: Checkpoint[] };
type OldPending = Omit<AcceptedChanges, "progress" | "candidates"> & {
  progress: OldProgress;
  waiting: Candidate[] | null;
};
type OldSuggestion = { id: string; offers: SavedSuggestion["parts"] };
type OldDropped = NonNullable<Refusal["statement"]> & { by: string; as_of: string };

interface OldDecided {
  suggestions: OldSuggestion[];
  plans: { plan: OldPending; order: string[] }[];
  refusals: Pick<Refusal, "marks" | "as_of">[];
}

const RENAMED = { waiting: "candidates", owed: "backlog", seals: "checkpoints" };

/** The names of records that no longer exist. */
export const REPLACED: string[] = [
  ...["history", "undoing", "decided", "pending", "suggestions", "dropped", "made-files", "forgetting"],
  ...Object.keys(RENAMED),
];
/** The names of the records that take in what those held. */
export const REWRITTEN: string[] = [
  ...["runs", "waits", "refusals", "files", "prompt-lines", "briefs"],
  ...Object.values(RENAMED),
];

/** Merges the records of 0.1 into runs, what waits and refusals. */
export function migrateNouns(records: Records): void {
  for (const [from, to] of Object.entries(RENAMED))
    for (const [key, value] of records.take(from, 1)) records.set(`${to}/${key}`, 1, value);
  records.upgrade("prompt-lines", 2, (lines) => lines);
  records.upgrade<{ progress: OldProgress }>("briefs", 2, (brief) => ({
    ...brief,
    progress: progressOf(brief.progress),
  }));
  for (const [id, old] of records.take<OldPending>("pending", 1)) records.set(`waits/dream/${id}`, 1, heldOf(old));
  for (const [id, old] of records.take<OldSuggestion>("suggestions", 1))
    records.set(`waits/suggestion/${id}`, 1, savedOf(old));
  const decided = records.take<OldDecided>("decided", 1);
  migrateRefusals(records, decided);
  const waited = [...decided].map(([id, { suggestions, plans }]): [string, Waiting[]] => [
    id,
    [...suggestions.map(savedOf), ...plans.map(({ plan, order }) => ({ ...heldOf(plan), order }))],
  ]);
  migrateRuns(records, new Map(waited));
  // The `forget` that left this was killed, and never said that it was done. Running it again finishes it.
  records.take("forgetting", 1);
}

function progressOf({ owed, seals, ...rest }: OldProgress): Progress {
  return { ...rest, backlog: owed, checkpoints: seals };
}

function heldOf({ progress, waiting, ...rest }: OldPending): HeldDream {
  return { ...rest, type: "dream", progress: progressOf(progress), candidates: waiting };
}

function savedOf({ id, offers }: OldSuggestion): SavedSuggestion {
  return { type: "suggestion", id, parts: offers };
}

function migrateRefusals(records: Records, decided: Map<string, OldDecided>): void {
  const keyOf = ({ marks, as_of }: OldDecided["refusals"][number]): string => `${as_of} ${marks}`;
  const reviews = new Map([...decided].flatMap(([id, { refusals }]) => refusals.map((each) => [keyOf(each), id])));
  records.upgrade<Refusal[]>("refusals", 2, (refusals) =>
    refusals.map((each) => ({ ...each, by: each.why === "rejected" ? reviews.get(keyOf(each)) : undefined })),
  );
  const dropped = (records.take<OldDropped[]>("dropped", 1).get("") ?? []).map(
    ({ by, as_of, ...statement }): Refusal => ({
      why: "rejected",
      acts: [],
      marks: [],
      sources: [],
      as_of,
      by,
      statement,
    }),
  );
  if (dropped.length > 0) records.set("refusals/", 2, [...(records.get<Refusal[]>("refusals/", 2) ?? []), ...dropped]);
}
