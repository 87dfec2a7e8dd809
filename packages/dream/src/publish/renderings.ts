import { recordKind } from "../project/record-kind.ts";

/** A published block as it was once written. It holds fingerprints, not text, so that it can outlive a forgotten fact. */
export interface Rendering {
  /** The checksum in its marker. */
  sum: string;
  /** One for each fact's line, in order. */
  marks: string[];
}

/** Oldest first. */
export const RENDERINGS = recordKind<Rendering[]>("renderings");
