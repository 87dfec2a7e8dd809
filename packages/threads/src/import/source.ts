import type { Readable } from "node:stream";
import { stringOf } from "@botholomew/base";
import type { Conversation } from "./conversation.ts";
import { timeOf } from "./input/json.ts";
import type { Tally } from "./tally.ts";

/** What decides where a tool keeps its history. */
export interface Whereabouts {
  /** The folder in which the project's conversations are held. */
  projectDir: string;
  /** Where its threads and caches are, if not in that folder. */
  filesDir?: string;
  /** The same folder in other clones of its repository. */
  clones?: string[];
  /** The `filesDir` of other projects. What ended in a folder while one of them had it stays theirs. */
  others?: string[];
  env: Record<string, string | undefined>;
  homeDir: string;
}

export interface LogStart {
  /** The first working folder that it records: a path, or one of the aliases in `project/aliases.ts`. */
  folder: string | null;
  /** In milliseconds. */
  time: number | null;
}

export function startOf(folder: unknown, time: unknown): LogStart {
  return { folder: stringOf(folder) || null, time: timeOf(time) };
}

/** One file, or one session of a database: the unit that is read, or skipped as unchanged. */
export interface Log {
  file: string;
  /** Tells the sessions of one database apart. */
  session?: string;
  /** Whether an agent, and not a person, is known to have started it. */
  isSubagent?: boolean;
  /** Changes whenever the log does. Null if there is no telling. */
  stamp: string | null;
  /** Found without reading it all. */
  start(): Promise<LogStart>;
  /** See `findClues`. */
  clues?(): Promise<string[]>;
  read(tally: Tally): Promise<Conversation[]>;
}

export interface Source {
  /** Some of them may not exist. */
  usualPlaces(where: Whereabouts): string[];
  /** The logs in a file or folder, with a conversation before its forks where names tell. */
  list(place: string): Promise<Log[]>;
  fromStream?(input: Readable): Log;
  /**
   * How a message is known again. `anywhere`: by time and text, in any thread of the source, since forks copy both.
   * `thread`: by time and text, in its own thread. `lineage`: by text alone, in its own thread and its ancestors'.
   */
  matches: "anywhere" | "thread" | "lineage";
  /** Whether a log may be only a piece of its conversation, so that what it lacks says nothing. */
  isPiecemeal?: boolean;
}
