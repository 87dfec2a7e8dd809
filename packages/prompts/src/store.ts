export interface Prompt {
  /** The file's name without `.md`. */
  name: string;
  title: string;
  loading: "always" | "contextual";
  /** True unless the frontmatter says `agent-modification: true` and the file is writable. */
  locked: boolean;
  /** The whole file, exactly as it is on disk. */
  text: string;
  /** The text after the frontmatter. */
  body: string;
  /** The first line after the frontmatter, counting from 1. */
  body_line: number;
}

/** Lines count from 1 over the whole file, inclusive. `end_line: 0` inserts before `start_line`; empty content deletes. */
export interface Patch {
  start_line: number;
  end_line: number;
  content: string;
}

/** A prompt file that could not be read. The other prompts still are. */
export interface PromptProblem {
  name: string;
  file: string;
  message: string;
}

export interface PromptListOptions {
  onProblem?: (problem: PromptProblem) => void;
}

export interface PromptStore {
  /** In order of name. */
  list(options?: PromptListOptions): Promise<Prompt[]>;
  /** Takes `beliefs` or `beliefs.md`. */
  read(name: string): Promise<Prompt>;
  /** The `always` prompts, and the `contextual` ones that share keywords with `context`. */
  load(context?: string, options?: PromptListOptions): Promise<Prompt[]>;
  /** `expected` is the text that the patches were made against. */
  edit(name: string, edit: { patches: Patch[]; expected: string }): Promise<Prompt>;
  /** Writes a whole new text, under the guards of `edit`: unlocked, unchanged, and the same frontmatter. */
  replace(name: string, change: { text: string; expected: string }): Promise<Prompt>;
}
