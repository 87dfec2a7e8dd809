import type { Owner } from "./own-blocks.ts";
import type { Publishable } from "./select.ts";

export interface PublishFormat {
  maxCharacters: number;
  /** The file's next text. Null, in or out, means no file. */
  update(text: string | null, facts: Publishable[], setting: PublishSetting): string | null;
}

export interface PublishSetting extends Owner {
  maxCharacters: number;
  /** Whether the file may be deleted once it holds nothing of a person's. */
  isOurs: boolean;
  /** What a new file begins with. */
  opening: string;
  /** What an agent is given with the file, through an import. */
  imported: string;
  warn(why: string): void;
}
