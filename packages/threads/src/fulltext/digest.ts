import type { ParsedThread } from "../format/parse.ts";
import { isAuditThread } from "../origin.ts";
import { isSpeech, MAX_SATURATION, saturate } from "../rank/weights.ts";
import { languageOfMessage } from "../rank/words.ts";
import { textsOf } from "../search/fields.ts";
import type { ThreadType } from "../thread.ts";
import { CATEGORIES, MAX_STRENGTH } from "./schema.ts";
import type { TermCounter } from "./terms.ts";

/** Stands in for the mean length of a part, so that a posting's strength never has to change. */
const USUAL_WORDS = 500;

/** All that the index keeps of a thread's text. It is plain data, so that another thread can make it. */
export interface Digest {
  type: ThreadType;
  isDream: boolean;
  startedMs: number;
  lastMs: number;
  characters: number;
  /** For each category in the thread, its terms: each shifted left by four bits, plus its strength. */
  parts: { category: number; terms: Uint32Array }[];
}

export function digestThread({ thread, messages }: ParsedThread, counter: TermCounter): Digest {
  const parts = CATEGORIES.flatMap(({ role, kind }, category): Digest["parts"] => {
    const part = messages.filter((message) => message.role === role && message.kind === kind);
    if (part.length === 0) return [];
    for (const message of part)
      for (const text of textsOf(message)) counter.add(text, isSpeech(message) ? languageOfMessage(text) : null);
    const terms: number[] = [];
    counter.drain((term, count, words): void => {
      const strength = saturate(count, Math.sqrt(words / USUAL_WORDS)) / MAX_SATURATION;
      terms.push((term << 4) | Math.ceil(strength * MAX_STRENGTH));
    });
    return [{ category, terms: new Uint32Array(terms) }];
  });
  return {
    type: thread.type,
    isDream: isAuditThread(thread),
    startedMs: Date.parse(thread.started_at),
    lastMs: Date.parse(messages.at(-1)?.created_at ?? thread.started_at),
    characters: messages.reduce(
      (total, { content, tool_input }) => total + content.length + (tool_input?.length ?? 0),
      0,
    ),
    parts,
  };
}
