import type { Citation } from "../../core/proposal.ts";
import type { Signal } from "../../core/signal.ts";
import type { Suggestion } from "../../core/suggestions.ts";
import { LESSON_CONVERSATIONS } from "../../signals/lesson.ts";
import { fitLines, opening } from "./text.ts";

/** In bytes, however much room there is. */
const MOST = { signals: 10_000, suggestions: 5000 };
const QUOTE_CHARACTERS = 140;

export function renderSignals(signals: readonly Signal[], room: number): string {
  return fitLines(signals.map(renderSignal), Math.min(room, MOST.signals)).join("\n");
}

export function renderSuggestions(suggestions: readonly Suggestion[], room: number): string {
  const lines = suggestions.map(({ logical_path, kind, content, threads, evidence }): string => {
    const times = threads > 1 ? `, ${threads} conversations` : "";
    return [`- ${logical_path} (${kind}${times}): ${opening(content, 200)}`, ...evidence.slice(-1).map(cite)].join(
      "\n",
    );
  });
  return fitLines(lines, Math.min(room, MOST.suggestions)).join("\n");
}

function renderSignal(signal: Signal): string {
  const heading = `- ${signal.type} in ${signal.conversations} conversations:`;
  // A request's text is one of its quotes.
  if (signal.type === "request") return [heading, ...signal.evidence.slice(-2).map(cite)].join("\n");
  const line = `${heading} ${opening(signal.text, 240)}`;
  if (signal.type === "command") return line;
  if (signal.actionable) return `${line} (stored)`;
  const threads = [...new Set(signal.evidence.map(({ thread_id }) => thread_id))].slice(-LESSON_CONVERSATIONS);
  return [line, ...signal.evidence.filter(({ thread_id }) => threads.includes(thread_id)).map(cite)].join("\n");
}

function cite({ thread_id, sequence, quote, sentence = quote }: Citation & { sentence?: string }): string {
  return `  thread ${thread_id} [${sequence}] ${opening(sentence, QUOTE_CHARACTERS)}`;
}
