import { isDeepStrictEqual } from "node:util";
import type { Candidate } from "../core/engine.ts";
import { messageKey } from "../core/evidence.ts";
import { keywordsOf, resemble } from "../core/likeness.ts";
import type { Journal, StateChange } from "../core/plan.ts";
import type { WrittenLine } from "../core/prompt-lines.ts";
import type { Citation } from "../core/proposal.ts";
import { markOf, type Refusal } from "../core/refusal.ts";
import type { Run } from "../core/run.ts";
import { type SuggestionPart, withoutParts } from "../core/suggestions.ts";
import { latest } from "../core/text.ts";
import type { HeldDream, Waiting } from "../core/waiting.ts";
import { dropAnswers } from "../distill/answers.ts";
import type { ProjectReader } from "../project/open.ts";
import {
  CANDIDATES,
  REFUSALS,
  RUNS,
  readRefusals,
  readRuns,
  readWaiting,
  saveWaiting,
  UNFINISHED,
} from "../project/records.ts";
import { countsWithoutFact } from "./counts.ts";
import { eraseLines, type Traces } from "./traces.ts";

/** A dream's own records with no trace of the fact, and with the refusal that keeps it from being learned again. */
export async function stateWithout(
  { knowledge }: ProjectReader,
  traces: Traces,
  refusal?: Refusal,
): Promise<StateChange> {
  const refusals = (await readRefusals(knowledge)).filter((each) => !isDeepStrictEqual(each, refusal));
  const waiting = [...(await readWaiting(knowledge, "dream")), ...(await readWaiting(knowledge, "suggestion"))];
  const state = Object.assign(
    REFUSALS.put([...refusals.map((each) => withoutQuotes(each, traces)), ...(refusal ? [refusal] : [])]),
    await countsWithoutFact(knowledge, traces),
    await dropAnswers(knowledge),
    saveWaiting(waiting, structuredClone(waitingWithout(waiting, traces))),
    UNFINISHED.put(((await UNFINISHED.read(knowledge)) ?? []).map((journal) => journalWithout(journal, traces))),
    ...(await readRuns(knowledge))
      .filter((run) => run.applied_at)
      .map((run) => RUNS.put(runWithout(run, traces), run.id)),
    ...[...(await CANDIDATES.list(knowledge))].map(([engine, candidates]) =>
      CANDIDATES.put(candidatesWithout(candidates, traces), engine),
    ),
  );
  return withoutSentences(state, traces.citations);
}

/** Dated now, so that nothing said before the person asked to forget can bring the fact back. */
export function refusalFor(
  { paths, versions, contents, citations }: Traces,
  echoes: Refusal["sources"],
  now: string,
): Refusal {
  const times = new Map(versions.flatMap(({ evidence }) => evidence.map((item) => [messageKey(item), item.said_at])));
  const whole = citations.map(({ thread_id, sequence }) => {
    return { thread_id, sequence, quote: "", said_at: times.get(messageKey({ thread_id, sequence })) };
  });
  const messages = new Map([...whole, ...echoes].map((source) => [messageKey(source), source]));
  const as_of = latest([now, ...versions.map((entry) => entry.as_of)]);
  return {
    why: "forgotten",
    acts: ["fact", "prompt"],
    marks: [...paths, ...contents].map(markOf),
    sources: [...messages.values()],
    as_of,
  };
}

/** A change that holds the fact is given up: the files that it was for are rendered again anyway. */
function journalWithout(journal: Journal, traces: Traces): Journal {
  return {
    ...journal,
    files: journal.files.map((file) =>
      file.splices.some(({ insert }) => traces.shows(insert))
        ? { ...file, before: null, after: null, splices: [] }
        : file,
    ),
    audits: journal.audits.map(({ id, texts }) => ({
      id,
      texts: Object.fromEntries(Object.entries(texts).map(([mark, text]) => [mark, eraseLines(text, traces)])),
    })),
  };
}

function withoutQuotes(refusal: Refusal, traces: Traces): Refusal {
  const sources = refusal.sources.map((source) =>
    traces.shows(source.quote) || traces.cites({ evidence: [source] }) ? { ...source, quote: "" } : source,
  );
  const { statement } = refusal;
  return { ...refusal, sources, statement: statement && isStated(statement, traces) ? undefined : statement };
}

function runWithout(record: Run, traces: Traces): Run {
  const { entries, lines } = record.effects;
  const isClean = ({ text, fact }: WrittenLine): boolean =>
    !traces.isLine(text) && !traces.paths.includes(fact?.logical_path ?? "");
  return {
    ...record,
    stored: record.stored.filter((change) => !traces.isAbout(change)),
    prompt_edits: record.prompt_edits
      .filter((edit) => !traces.isAbout(edit))
      .map((edit) => ({ ...edit, diff: eraseLines(edit.diff, traces) })),
    themes: record.themes.filter((theme) => !traces.cites(theme)),
    undone_paths: record.undone_paths?.filter((path) => !traces.paths.includes(path)),
    decided: record.decided && waitingWithout(record.decided, traces),
    effects: {
      ...record.effects,
      entries: entries.filter((entry) => !traces.paths.includes(entry.logical_path)),
      lines: lines.filter(isClean),
    },
  };
}

function waitingWithout(all: Waiting[], traces: Traces): Waiting[] {
  return all.flatMap((waiting): Waiting[] =>
    waiting.type === "dream"
      ? [heldWithout(waiting, traces)]
      : withoutParts([waiting], (part) => isStated(part, traces)),
  );
}

type Stated = Pick<SuggestionPart, "logical_path" | "content" | "evidence"> & { replaces?: string | null };

/** Whether something that was never stored says the fact, in any words. */
function isStated({ logical_path, content, replaces, evidence }: Stated, traces: Traces): boolean {
  return (
    traces.paths.includes(logical_path) ||
    traces.cites({ evidence }) ||
    traces.contents.some((each) => resemble(keywordsOf(each), keywordsOf(content))) ||
    [content, replaces ?? "", ...evidence.map((item) => item.quote)].some(traces.shows)
  );
}

function heldWithout(accepted: HeldDream, traces: Traces): HeldDream {
  const items = accepted.items
    .filter((item) => !traces.isAbout(item.change))
    .map((item) =>
      item.type === "prompt"
        ? { ...item, change: { ...item.change, diff: eraseLines(item.change.diff, traces) } }
        : item,
    );
  const themes = accepted.themes.filter((theme) => !traces.cites(theme));
  return {
    ...accepted,
    items,
    themes,
    versions: accepted.versions.filter(
      ([path]) =>
        !traces.paths.includes(path) ||
        items.some((item) => item.type === "entry" && item.writes.some((write) => write.logical_path === path)),
    ),
    candidates: accepted.candidates && candidatesWithout(accepted.candidates, traces),
  };
}

function candidatesWithout(candidates: Candidate[], traces: Traces): Candidate[] {
  return candidates.filter((candidate) => !traces.cites(candidate) && !traces.isLine(candidate.content));
}

/** Evidence from these messages keeps its quote and loses its sentence. */
function withoutSentences<T>(records: T, citations: Citation[]): T {
  const messages = new Set(citations.map(messageKey));
  const json = JSON.stringify(records, function (this: Citation, key: string, value: unknown): unknown {
    return key === "sentence" && messages.has(messageKey(this)) ? undefined : value;
  });
  return JSON.parse(json);
}
