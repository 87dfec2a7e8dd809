/** A quote's least length. A Chinese, Japanese or Korean character counts double. */
export const MIN_QUOTE_LENGTH = 8;
export const MAX_QUOTE_CHARACTERS = 4000;
/** For a fact, a reason, a theme's title, and all that one prompt edit adds. */
export const MAX_TEXT_CHARACTERS = 1000;
export const MAX_PROCEDURE_CHARACTERS = 6000;
/** In one prompt, in one dream. */
export const MAX_PROMPT_LINES = 6;
/** No edit may grow a prompt past this. */
export const MAX_PROMPT_CHARACTERS = 16_000;
/** Two entries may be merged only if they have this share of their words in common. */
export const MIN_MERGE_OVERLAP = 0.5;

export function retirementLimit(entries: number): number {
  return Math.max(3, Math.floor(entries / 10));
}
