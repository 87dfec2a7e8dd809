import type { AcceptedChanges } from "../core/accepted.ts";
import type { Candidate } from "../core/engine.ts";
import { messageKey } from "../core/evidence.ts";
import { blankChange } from "../core/file-change.ts";
import type { Journal, StateChange } from "../core/plan.ts";
import type { WrittenLine } from "../core/prompt-lines.ts";
import { markOf, type Refusal } from "../core/refusal.ts";
import type { DreamRecord } from "../core/run.ts";
import { latest } from "../core/text.ts";
import { UNFINISHED } from "../project/file-records.ts";
import type { ProjectReader } from "../project/open.ts";
import { CANDIDATES, HISTORY, PENDING, REFUSALS } from "../project/records.ts";
import { countsWithoutFact } from "./counts.ts";
import { suggestionsWithout } from "./suggestions.ts";
import { eraseLines, type Traces } from "./traces.ts";

/** A dream's own records with no trace of the fact, and a refusal that keeps it from being learned again. */
export async function stateWithout({ knowledge, now }: ProjectReader, traces: Traces): Promise<StateChange> {
  const refusals = ((await REFUSALS.read(knowledge)) ?? []).map((refusal) => withoutQuotes(refusal, traces));
  return Object.assign(
    REFUSALS.put([...refusals, refusalFor(traces, now().toISOString())]),
    await countsWithoutFact(knowledge, traces),
    await suggestionsWithout(knowledge, traces, acceptedWithout),
    UNFINISHED.put(((await UNFINISHED.read(knowledge)) ?? []).map((journal) => journalWithout(journal, traces))),
    ...[...(await HISTORY.list(knowledge))].map(([id, record]) => HISTORY.put(recordWithout(record, traces), id)),
    ...[...(await PENDING.list(knowledge))].map(([id, accepted]) => PENDING.put(acceptedWithout(accepted, traces), id)),
    ...[...(await CANDIDATES.list(knowledge))].map(([engine, waiting]) =>
      CANDIDATES.put(candidatesWithout(waiting, traces), engine),
    ),
  );
}

/** Dated now, so that nothing said before the person asked to forget can bring the fact back. */
function refusalFor({ paths, versions, contents, citations }: Traces, now: string): Refusal {
  const times = new Map(versions.flatMap(({ evidence }) => evidence.map((item) => [messageKey(item), item.said_at])));
  const whole = citations.map(({ thread_id, sequence }) => {
    return { thread_id, sequence, quote: "", said_at: times.get(messageKey({ thread_id, sequence })) };
  });
  const messages = new Map(whole.map((source) => [messageKey(source), source]));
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
      file.splices.some(({ insert }) => traces.shows(insert)) ? blankChange(file) : file,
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
  return { ...refusal, sources };
}

function recordWithout(record: DreamRecord, traces: Traces): DreamRecord {
  const { entries, files, lines, renames } = record.effects;
  const isClean = ({ text, fact }: WrittenLine): boolean =>
    !traces.isLine(text) && !traces.paths.includes(fact?.logical_path ?? "");
  return {
    ...record,
    stored: record.stored.filter((change) => !traces.isAbout(change)),
    prompt_edits: record.prompt_edits
      .filter((edit) => !traces.isAbout(edit))
      .map((edit) => ({ ...edit, diff: eraseLines(edit.diff, traces) })),
    themes: record.themes.filter((theme) => !traces.cites(theme)),
    effects: {
      entries: entries.filter((entry) => !traces.paths.includes(entry.logical_path)),
      files: files.map(({ role, target }) => ({ role, target })),
      lines: { added: lines.added.filter(isClean), removed: lines.removed.filter(isClean) },
      renames,
    },
  };
}

function acceptedWithout(accepted: AcceptedChanges, traces: Traces): AcceptedChanges {
  const items = accepted.items
    .filter((item) => !traces.isAbout(item.change))
    .map((item) =>
      item.type === "prompt"
        ? { ...item, change: { ...item.change, diff: eraseLines(item.change.diff, traces) } }
        : item,
    );
  const themes = accepted.themes.filter((theme) => !traces.cites(theme));
  return { ...accepted, items, themes, waiting: accepted.waiting && candidatesWithout(accepted.waiting, traces) };
}

function candidatesWithout(candidates: Candidate[], traces: Traces): Candidate[] {
  return candidates.filter((candidate) => !traces.cites(candidate) && !traces.isLine(candidate.content));
}
