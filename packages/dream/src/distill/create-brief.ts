import { v7 as uuidv7 } from "uuid";
import { applyPlan } from "../apply/apply.ts";
import { importSources } from "../apply/import-sources.ts";
import { withLock } from "../apply/with-lock.ts";
import { BRIEF_LIFETIME_DAYS, type SavedBrief } from "../core/accepted.ts";
import type { ChangeOptions, WindowOptions } from "../core/options.ts";
import { planOf } from "../core/plan.ts";
import { byThread, includes, type Tally, tally } from "../core/ranges.ts";
import { type RunSummary, summaryOf } from "../core/run.ts";
import { fingerprint } from "../core/text.ts";
import type { Project } from "../project/open.ts";
import { beginDream, type DreamOperation } from "../project/operation.ts";
import { BRIEFS, readRuns } from "../project/records.ts";
import { withStaged } from "../project/staged-project.ts";
import { listSuggestions } from "../project/suggestions.ts";
import { type Batch, messagesOf, readBatches, snapshotOf } from "../recall/batches.ts";
import { Counting } from "../recall/counting.ts";
import { readInstructions } from "../recall/reader.ts";
import { findWindow } from "../recall/recall.ts";
import { listRemaining, reallySince, type Window } from "../recall/window.ts";
import { digestWeigher } from "./brief/weight.ts";
import { progressIn } from "./distilled.ts";
import { stagePending } from "./plan/restage.ts";
import { UserDraft } from "./user-draft.ts";

/** About 100,000 tokens, which an agent can read and still have room to think. */
const DIGEST_CHARACTERS = 400_000;

export interface Brief {
  id: string;
  /** The instructions, a digest of the window, and the schema of the answer. */
  text: string;
  /** Where its window begins. */
  since?: string | null;
  reviewed: Tally;
  /** What did not fit. It is left for the next brief once the answer is applied. */
  owed: Tally;
  warnings: string[];
}

/** Puts a dream's work to any agent. Nothing counts as read until `applyProposal` takes an answer that names the brief. */
export function createBrief(project: Project, options: WindowOptions & ChangeOptions = {}): Promise<Brief> {
  return withLock(project, options, async (operation) => {
    const run = beginDream(operation, uuidv7(), project.now(), options);
    const { observer, mode, patternDays } = run;
    await importSources(project, run, options);
    const { window, threads, covers, signals } = await readFirstBatch(run, options);
    const { renderBrief } = await import("./brief/brief.ts");
    const { text, prompts } = await withStaged(run, async (staged) => {
      const user = new UserDraft(staged);
      await stagePending({ staged, user });
      const sources = {
        knowledge: staged.withTeam,
        userEntries: await user.list(),
        suggestions: (await listSuggestions(project)).filter(({ retires }) => !retires),
        instructions: await readInstructions(project),
      };
      const snapshot = snapshotOf(run, { threads, signals }, staged.prompts, 1);
      return { text: await renderBrief(snapshot, sources, run.id), prompts: staged.prompts };
    });

    const saved: SavedBrief = {
      created_at: run.startedAt,
      since: reallySince(window.since, threads),
      mode,
      pattern_days: patternDays,
      shown: messagesOf(threads),
      progress: progressIn(window, covers, await listRemaining(window, covers)),
      prompts: Object.fromEntries(prompts.map(({ name, text }) => [name, fingerprint(text)])),
    };
    const oldest = new Date(project.now().getTime() - BRIEF_LIFETIME_DAYS * 86_400_000).toISOString();
    const lapsed = [...(await BRIEFS.list(project.knowledge))].filter(([, brief]) => brief.created_at < oldest);
    const state = Object.assign(BRIEFS.put(saved, run.id), ...lapsed.map(([id]) => BRIEFS.drop(id)));
    await applyPlan(project, planOf({ state }), run);
    const [reviewed, owed] = [tally(saved.shown), tally(saved.progress.backlog)];
    return { id: run.id, text, since: saved.since, reviewed, owed, warnings: [...observer.warnings] };
  });
}

/** The local engine marks as read much that a model would keep. So with nothing new, a brief goes over its last window. */
async function readFirstBatch(run: DreamOperation, options: WindowOptions): Promise<Batch & { window: Window }> {
  const { window } = await findWindow(run, new Date(run.startedAt), options);
  const runs = (await readRuns(run.project.knowledge))
    .map(summaryOf)
    .filter(({ kind, status }) => kind === "dream" && status !== "dry_run");
  if (options.since) await passOverAnswered(run, window, runs);
  const size = { limit: DIGEST_CHARACTERS, weigh: digestWeigher() };
  const first = await readBatches(window, await Counting.open(run, window), size).next();
  const batch = { window, ...(first.value ?? { threads: [], covers: [], signals: [] }) };
  if (batch.threads.length > 0 || options.since || run.mode !== "consolidate") return batch;
  const last = runs.findLast(({ reviewed }) => reviewed.messages > 0);
  return last?.engine === "local" && last.since
    ? readFirstBatch(run, { ...options, since: new Date(last.since) })
    : batch;
}

/** `since` reads again what was read. But while a long window is being answered a brief at a time, it goes on to the next. */
async function passOverAnswered({ project }: DreamOperation, window: Window, runs: RunSummary[]): Promise<void> {
  const answered = [...(await BRIEFS.list(project.knowledge))].filter(([id, brief]) =>
    runs.some(
      (run) =>
        run.engine !== "local" &&
        run.id > id &&
        run.since === brief.since &&
        run.reviewed.messages === tally(brief.shown).messages,
    ),
  );
  const unfinished = answered.slice(answered.findLastIndex(([, { progress }]) => progress.backlog.length === 0) + 1);
  const read = byThread(unfinished.flatMap(([, { progress }]) => progress.read));
  window.threads = window.threads.map(({ id, wants }) => ({
    id,
    wants: (message) => wants(message) && !includes(read.get(id) ?? [], message.sequence),
  }));
}
