import type { SearchHit, SearchOptions } from "../store.ts";
import type { Message } from "../thread.ts";
import { Deadline } from "./deadline.ts";
import { passesMessageFilter, textsOf } from "./fields.ts";
import { requiredLiterals } from "./literals.ts";
import { compilePattern, escapePattern } from "./pattern.ts";
import { hitOf, SNIPPET_LENGTH, type Span } from "./snippet.ts";

/** One search's pattern, applied to parsed messages. */
export class Matcher {
  readonly regex: RegExp;
  readonly literals: string[] | null;
  /** Whether fields are matched as they are stored, with nothing hidden. */
  readonly seesStoredText: boolean;
  readonly #needles: RegExp[];
  readonly #options: SearchOptions;
  readonly #deadline = new Deadline();

  constructor(pattern: string, options: SearchOptions) {
    this.regex = compilePattern(pattern, options);
    this.literals = requiredLiterals(this.regex);
    const flags = this.regex.flags.replace("g", "");
    this.#needles = (this.literals ?? [""]).map((literal) => new RegExp(escapePattern(literal), flags));
    this.seesStoredText = !options.transform;
    this.#options = options;
  }

  /** At most one hit for each message, in order. */
  match(messages: Message[], limit: number): SearchHit[] {
    const fields = messages
      .filter((message) => passesMessageFilter(message, this.#options))
      .flatMap((message) => textsOf(message).flatMap((stored) => this.#candidate(message, stored)));
    if (fields.length === 0) return [];
    const hits: SearchHit[] = [];
    const characters = fields.reduce((sum, { text }) => sum + text.length, 0);
    this.#deadline.run(characters, (): void => {
      for (const { message, text } of fields) {
        if (hits.length >= limit) break;
        const spans = hits.at(-1)?.sequence === message.sequence ? [] : firstSpans(text, this.regex);
        if (spans.length > 0) hits.push(hitOf(message, text, spans));
      }
    });
    return hits;
  }

  /**
   * The same literal must be there before and after `transform`. Otherwise `secret|REDACTED` would find a message
   * only when the guess at its hidden text was right.
   */
  #candidate(message: Message, stored: string): { message: Message; text: string }[] {
    const present = this.#needles.filter((needle) => needle.test(stored));
    if (present.length === 0) return [];
    const text = this.#options.transform?.(stored) ?? stored;
    return text === stored || present.some((needle) => needle.test(text)) ? [{ message, text }] : [];
  }
}

/** The first match, and those close enough to share its snippet. */
function firstSpans(text: string, regex: RegExp): Span[] {
  const spans: Span[] = [];
  for (const { 0: match, index } of text.matchAll(regex)) {
    if (index > (spans[0]?.[0] ?? index) + SNIPPET_LENGTH) break;
    spans.push([index, index + match.length]);
  }
  return spans;
}
