import { hasFailed } from "../failed.ts";
import { readText } from "../files/read.ts";
import { locateSpeech } from "../files/speech.ts";
import type { ThreadFile } from "../files/thread-file.ts";
import { parseThread } from "../format/parse.ts";
import { parseTable } from "../format/table.ts";
import { isAuditThread } from "../origin.ts";
import { isSpeech, MAX_SATURATION, saturate } from "../rank/weights.ts";
import { languageOfMessage } from "../rank/words.ts";
import { textsOf } from "../search/fields.ts";
import type { ThreadType } from "../thread.ts";
import { CATEGORIES, FAILURES, MAX_STRENGTH } from "./schema.ts";
import type { TermCounter } from "./terms.ts";

/** Stands in for the mean length of a part, so that a posting's strength never has to change. */
const USUAL_WORDS = 500;
/** A long output says what went wrong near one of its ends. */
const ERROR_END = 4000;

/** All that the index keeps of a thread's text. It is plain data, so that another thread can make it. */
export interface Digest {
  type: ThreadType;
  isDream: boolean;
  isOpen: boolean;
  startedMs: number;
  lastMs: number;
  characters: number;
  /** For each category in the thread, its terms: each shifted left by four bits, plus its strength. */
  parts: { category: number; terms: Uint32Array }[];
  speech: Uint32Array;
}

export function digestThread(file: ThreadFile, counter: TermCounter): Digest {
  const text = readText(file);
  const table = parseTable(text);
  const { thread, messages } = parseThread(file.id, table);
  const parts: Digest["parts"] = [];
  const endPart = (category: number): void => {
    const terms: number[] = [];
    counter.drain((term, count, words): void => {
      const strength = saturate(count, Math.sqrt(words / USUAL_WORDS)) / MAX_SATURATION;
      terms.push((term << 4) | Math.ceil(strength * MAX_STRENGTH));
    });
    parts.push({ category, terms: new Uint32Array(terms) });
  };
  CATEGORIES.forEach(({ role, kind }, category): void => {
    const part = messages.filter((message) => message.role === role && message.kind === kind);
    for (const message of part)
      for (const each of textsOf(message)) counter.add(each, isSpeech(message) ? languageOfMessage(each) : null);
    if (part.length > 0) endPart(category);
  });
  for (const { content } of messages.filter((message) => message.kind === "tool_result" && hasFailed(message)))
    counter.add(`${content.slice(0, ERROR_END)} ${content.slice(ERROR_END).slice(-ERROR_END)}`, null);
  endPart(FAILURES);
  return {
    type: thread.type,
    isDream: isAuditThread(thread),
    isOpen: thread.ended_at === null && thread.source === null,
    startedMs: Date.parse(thread.started_at),
    lastMs: Date.parse(messages.at(-1)?.created_at ?? thread.started_at),
    characters: messages.reduce(
      (total, { content, tool_input }) => total + content.length + (tool_input?.length ?? 0),
      0,
    ),
    parts,
    speech: locateSpeech(file, text, table, { thread, messages }),
  };
}
