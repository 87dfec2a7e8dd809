import type { Entry } from "@botholomew/knowledge";
import { findConflicts } from "../../core/conflicts.ts";
import type { Citation } from "../../core/proposal.ts";
import type { FailureSignal, Signal } from "../../core/signal.ts";
import type { Suggestion } from "../../core/suggestions.ts";
import { covers } from "../lessons.ts";
import { fitLines, opening } from "./text.ts";

/** In bytes, however much room there is. */
const MOST = { failures: 30_000, requests: 8000, suggestions: 5000, conflicts: 8000 };
const QUOTE_CHARACTERS = 160;

/** Each with its errors and what worked next, and with the lesson that is stored for it, if one is. */
export function renderFailures(signals: readonly Signal[], entries: Entry[], room: number): string {
  const lessons = entries.filter(({ kind }) => kind === "lesson");
  const blocks = signals.flatMap((signal) => (signal.type === "failure" ? renderFailure(signal, lessons) : []));
  return fitLines(blocks, Math.min(room, MOST.failures)).join("\n");
}

export function renderRequests(signals: readonly Signal[], room: number): string {
  const blocks = signals.flatMap(({ type, conversations, evidence }) =>
    type === "request" ? [`- in ${conversations} conversations:`, ...evidence.slice(-2).map(cite)].join("\n") : [],
  );
  return fitLines(blocks, Math.min(room, MOST.requests)).join("\n");
}

export function renderSuggestions(suggestions: readonly Suggestion[], room: number): string {
  const lines = suggestions.map(({ logical_path, kind, content, threads, evidence }): string => {
    const times = threads > 1 ? `, ${threads} conversations` : "";
    const heading = `- ${logical_path} (${kind}${times}): ${opening(content, 200)}`;
    return [heading, ...evidence.slice(-1).map(cite)].join("\n");
  });
  return fitLines(lines, Math.min(room, MOST.suggestions)).join("\n");
}

/** The newest first. Both entries are shown whole, since the stored entries may leave one out. */
export function renderConflicts(entries: Entry[], room: number): string {
  const line = ({ logical_path, kind, as_of, content }: Entry): string =>
    `${logical_path} (${kind}, ${as_of.slice(0, 16)}): ${opening(content, 400)}`;
  const pairs = findConflicts(entries).map(
    ({ older, newer }) =>
      `- older: ${line(older)}\n  newer: ${line(newer)}${newer.evidence.slice(-1).map((item) => `\n${cite(item)}`)}`,
  );
  return fitLines(pairs.reverse(), Math.min(room, MOST.conflicts)).join("\n");
}

function renderFailure(signal: FailureSignal, lessons: Entry[]): string {
  const { logical_path, action, conversations, examples, actionable, text } = signal;
  const stored = lessons.find((entry) => entry.logical_path === logical_path || covers(entry, { signal }));
  const line = (label: string, quote: string): string => `  ${label}: ${opening(readable(quote), QUOTE_CHARACTERS)}`;
  return [
    `- ${stored?.logical_path ?? logical_path}, in ${conversations} conversations`,
    ...(stored ? [`  stored as: ${opening(stored.content, 300)}`] : actionable ? [`  draft: ${text}`] : []),
    ...examples.flatMap(({ call, error, next }) => [
      line(`failed (${opening(action, 60)})`, call.quote),
      `  ${line("error", error.quote)}`,
      ...next.map(({ tool, quote }) => `  ${line(`then worked (${opening(tool, 60)})`, quote)}`),
    ]),
  ].join("\n");
}

/** A call is quoted from its JSON. */
function readable(quote: string): string {
  return quote
    .replace(/^\{"command":"|","(?:description|timeout)".*|"\}$/g, "")
    .replace(/\\(["\\])|\\n/g, (_, sign = " ") => sign);
}

function cite({ thread_id, sequence, quote, sentence = quote }: Citation & { sentence?: string }): string {
  return `  thread ${thread_id} [${sequence}] ${opening(sentence, QUOTE_CHARACTERS)}`;
}
