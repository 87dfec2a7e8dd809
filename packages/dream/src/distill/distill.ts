import { setImmediate as yieldToSignals } from "node:timers/promises";
import type { AcceptedChanges } from "../core/accepted.ts";
import { entryItems, type Item } from "../core/changes.ts";
import type { Candidate } from "../core/engine.ts";
import { retirementLimit } from "../core/limits.ts";
import { type MessageSet, tally } from "../core/ranges.ts";
import type { Rejection } from "../core/rejection.ts";
import type { ProjectReader } from "../project/open.ts";
import type { DreamOperation } from "../project/operation.ts";
import { CANDIDATES, countFacts, readRefusals, readWaiting } from "../project/records.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { messagesOf, readBatches } from "../recall/batches.ts";
import { Counting } from "../recall/counting.ts";
import { projectThreads, readInstructions, readMemoryFile } from "../recall/reader.ts";
import { listRemaining, reallySince, type Window } from "../recall/window.ts";
import type { Answer, SavedAnswers } from "./answers.ts";
import { askEngine } from "./ask-engine.ts";
import { suggestCommonRules } from "./common-preferences.ts";
import { type Distilled, nothingDistilled, progressIn } from "./distilled.ts";
import { Draft } from "./draft.ts";
import { DroppedStatements } from "./dropped.ts";
import { retireForgotten } from "./forget-requests.ts";
import { addLessons } from "./lessons.ts";
import { stagePending } from "./plan/restage.ts";
import { stageTakenBack, type TakenBack } from "./plan/taken-back.ts";
import { followWaiting, partsFor } from "./suggest.ts";
import { proposeTidying } from "./tidy.ts";
import type { RunSetting } from "./with-run.ts";

/** Shows the window to the engine a batch at a time, and verifies each answer. Only `saved` writes anything. */
export async function distill(
  run: DreamOperation,
  staged: StagedProject,
  window: Window,
  { engine, review, dryRun }: RunSetting,
  takenBack: TakenBack,
  saved?: SavedAnswers,
): Promise<Distilled> {
  const { project, observer, mode, startedAt } = run;
  const dropped = new DroppedStatements(run);
  const draft = new Draft(staged, {
    mode,
    now: startedAt,
    source: window.source,
    promptsSeen: window.answered?.promptsSeen,
    refusals: await readRefusals(project.knowledge),
    // A dream that is itself held builds on what awaits review.
    held: review ? [] : (await readWaiting(project.knowledge, "dream")).flatMap(({ items }) => items),
    review,
    matched: engine.name === "local",
    dropped,
    retirementLimit: retirementLimit(await countFacts(project.knowledge)),
  });
  await stagePending(draft);
  await stageTakenBack(staged, takenBack);
  const given = {
    threads: projectThreads(project, window.source),
    memory: await readMemoryFile(project),
    instructions: await readInstructions(project),
  };
  const listSuggestions = followWaiting(run, staged, draft.accepted.suggestions);
  const counting = await Counting.open(run, window);
  const [read, reviewed, rejected]: [MessageSet[], MessageSet[], Rejection[][]] = [[], [], []];
  let waiting: Candidate[] | null = null;
  let stopped: Distilled["stopped"] = null;
  try {
    for await (const { threads: batch, covers, signals } of readBatches(window, counting, engine.batch)) {
      await yieldToSignals();
      observer.signal.throwIfAborted();
      await stageTakenBack(staged, window.takenBack);
      if (batch.length > 0 || mode === "organize" || window.answered) {
        if (rejected.length === 0) observer.phase("distill");
        const { answers = [], rest = batch } = saved?.take(batch, staged.prompts) ?? {};
        const from = draft.accepted.items.length;
        const add = async (answer: Answer): Promise<void> => {
          rejected.push(await draft.add(answer.proposal, batch));
          waiting = answer.waiting ?? waiting;
        };
        for (const answer of answers) await add(answer);
        if (rest.length > 0 || answers.length === 0) {
          const suggestions = await listSuggestions();
          const left = waiting ?? (await CANDIDATES.read(project.knowledge, engine.name)) ?? [];
          const question = { ...given, waiting: left, suggestions, signals, batch: rest };
          const answer = await askEngine(run, engine, draft, { ...question, number: read.length + 1 });
          await add(answer);
          if (!dryRun && rest.length > 0) await saved?.save(rest, answer, draft, rejected.at(-1) ?? []);
        }
        await retireForgotten(draft, batch);
        await draft.stageEdits(from);
      }
      read.push(covers);
      reviewed.push(messagesOf(batch));
      window.since = reallySince(window.since, batch);
    }
    if (mode === "organize") {
      const refused = await draft.add(proposeTidying(await staged.knowledge.list(), startedAt), []);
      rejected.push(refused.filter(({ reason }) => reason === "too_many_retired"));
    }
  } catch (error) {
    stopped = { error };
  }

  await addLessons(draft, counting);
  const backlog = stopped ? await listRemaining(window, read.flat()) : [];
  const { items, themes, suggestions } = draft.accepted;
  const accepted: AcceptedChanges = {
    ...nothingDistilled(run, window, engine).accepted,
    themes: [...themes.values()],
    candidates: waiting,
    suggestions: partsFor(run, [...suggestions, ...(await suggestCommonRules(project, items, dropped))]),
    items: [...items, ...draft.user.items],
    versions: await storedVersions(project, items),
    reviewed: tally(window.answered?.shown ?? reviewed.flat()),
    progress: progressIn(window, read.flat(), backlog),
  };
  const contradictions = [
    ...new Map(draft.accepted.contradictions.map((each) => [each.file + each.line, each])).values(),
  ];
  return { accepted, contradictions, rejected: rejected.flat(), stopped, counts: counting.toSave() };
}

export function storedVersions({ knowledge }: ProjectReader, items: Item[]): Promise<[string, number][]> {
  const paths = new Set(entryItems(items).flatMap(({ writes }) => writes.map((write) => write.logical_path)));
  return Promise.all([...paths].map(async (path) => [path, (await knowledge.read(path))?.version ?? 0]));
}
