import { recordKind } from "../project/record-kind.ts";

/** A published block as it was once written. It holds fingerprints, not text, so that it can outlive a forgotten fact. */
export interface Rendering {
  /** The checksum in its marker. */
  sum: string;
  /** One for each fact's line, in order. */
  marks: string[];
}

/** A prompt line that was undone or forgotten, and may still stand on another branch. */
export interface WithdrawnLine {
  prompt: string;
  mark: string;
}

/** These two are oldest first. */
export const RENDERINGS = recordKind<Rendering[]>("renderings");

export const WITHDRAWN_LINES = recordKind<WithdrawnLine[]>("withdrawn-lines");
