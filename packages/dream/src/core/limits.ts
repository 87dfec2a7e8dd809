/** A quote's least length. A Chinese, Japanese or Korean character counts double. */
export const MIN_QUOTE_LENGTH = 8;
/** For a fact, a reason, a theme's title, and all that one prompt edit adds. */
export const MAX_TEXT_CHARACTERS = 1000;
/** No edit may grow a prompt past this. */
export const MAX_PROMPT_CHARACTERS = 16_000;

export function retirementLimit(entries: number): number {
  return Math.max(3, Math.floor(entries / 10));
}
