import { redact } from "../redact/index.ts";

/** Once a conversation has so many characters, each further text keeps `length` of its own. */
const STEPS = [
  { after: 24_000_000, length: 200 },
  { after: 16_000_000, length: 2000 },
];
const MOST_CHARACTERS = 100_000_000;
const CUT_NOTE = "\n[cut short on import]";
/** In characters, so that it is well within the store's limit in bytes. */
const LONGEST_TEXT = 1_000_000;

/**
 * Bounds the text that one conversation holds in memory and in its thread. What a text keeps depends only on what came
 * before it, so a log that grows reads the same up to where it ended.
 */
export class TextBudget {
  #used = 0;

  /** For a prompt, which is never cut to make room. */
  count(text: string): string {
    this.#used += Math.min(text.length, LONGEST_TEXT);
    if (this.#used > MOST_CHARACTERS) throw new Error("its messages are over the limit of 100 million characters");
    return text.length > 2 * LONGEST_TEXT ? copyOf(cleanText(text)) : text;
  }

  /** Keeps both ends, since a command's error comes last. */
  fit(text: string): string {
    const { length = Number.POSITIVE_INFINITY } = STEPS.find(({ after }) => this.#used > after) ?? {};
    const safe = text.length > length ? redact(text) : text;
    if (safe.length <= length) return this.count(safe);
    return this.count(copyOf(`${safe.slice(0, length / 2)}${CUT_NOTE}\n${safe.slice(-length / 2)}`));
  }
}

/** Redacts before cutting, because half a secret may not be recognised. */
export function cleanText(text: string): string {
  const redacted = redact(text);
  return redacted.length > LONGEST_TEXT ? redacted.slice(0, LONGEST_TEXT) + CUT_NOTE : redacted;
}

/** A slice keeps the whole text in memory, and may end in half a character. */
function copyOf(text: string): string {
  return Buffer.from(text).toString();
}
