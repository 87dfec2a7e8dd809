import type { Owner } from "./own-blocks.ts";
import type { Publishable } from "./select.ts";

export interface PublishFormat {
  maxCharacters: number;
  /** The file's next text. Null, in or out, means no file. Only one that `isOurs` may be deleted. */
  update(text: string | null, facts: Publishable[], setting: PublishSetting, isOurs: boolean): string | null;
}

export interface PublishSetting extends Owner {
  maxCharacters: number;
  /** Whether it is another worktree's file, in which our part is kept current but never begun. */
  isCopy: boolean;
  /** What a new file begins with. */
  opening: string;
  /** What an agent is given with the file, through an import. */
  imported: string;
  warn(why: string): void;
}
