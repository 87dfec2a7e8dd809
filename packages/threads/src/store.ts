import type { Marks, Message, MessageKind, NewMessage, Role, Thread, ThreadType } from "./thread.ts";

/** A thread file that could not be read. The other threads still are. */
export interface ThreadProblem {
  thread_id: string;
  file: string;
  /** The row of the file, counting the header as 1, when one row is to blame. */
  row: number | null;
  message: string;
}

/** `since` and `until` are inclusive, and go by the thread's start. */
export interface ThreadFilter {
  type?: ThreadType;
  since?: Date;
  until?: Date;
  limit?: number;
  onProblem?: (problem: ThreadProblem) => void;
}

export interface SearchOptions extends ThreadFilter {
  role?: Role;
  kind?: MessageKind;
  /** True by default. */
  ignoreCase?: boolean;
  fixedStrings?: boolean;
  /** Called when the pattern is no valid regex, and is searched as plain text. */
  onPlainText?: (reason: string) => void;
  /**
   * Applied to a field's whole text before it is matched and cut to a snippet, as redaction must be. It is for hiding
   * text: words that only it puts there may not be found.
   */
  transform?: (text: string) => string;
}

export interface IndexOptions extends Pick<ThreadFilter, "onProblem"> {
  /** The longest to spend on making vectors. A search spends twenty seconds at most by default. */
  waitMs?: number;
  signal?: AbortSignal;
  /** For `words` it counts threads, and for `meaning` each of their two sides. */
  onProgress?: (done: number, total: number, step: "words" | "meaning") => void;
}

export interface RankOptions extends Omit<SearchOptions, "ignoreCase" | "fixedStrings" | "onPlainText">, IndexOptions {
  /** Called if that many threads still lack vectors, so that some of what they say could be found by its words only. */
  onPartial?: (threads: number) => void;
  includeDreams?: boolean;
  /** Called before new or changed threads are indexed, with how many there are. */
  onIndex?: (threads: number) => void;
}

export interface SearchHit {
  thread_id: string;
  sequence: number;
  role: Role;
  kind: MessageKind;
  created_at: string;
  content_snippet: string;
  /** The start and end, within the snippet, of what matched. */
  highlights: [number, number][];
}

export interface ThreadActivity {
  thread: Thread;
  message_count: number;
  last_message_at: string | null;
  last_human_at: string | null;
  /** Changes whenever the thread does. Absent while a change could still go unnoticed. */
  stamp?: number;
  /** The sequences of its withdrawn messages, if it has any. */
  withdrawn?: number[];
}

export interface ThreadPage {
  thread: Thread;
  messages: Message[];
  /** How many messages the whole thread has. */
  total: number;
}

export interface NewThread {
  type: ThreadType;
  title?: string;
  taskId?: string;
  source?: string;
  branch?: string;
  /** A UUIDv7 for `startedAt` by default. */
  id?: string;
  startedAt?: Date;
}

export type MessageRevision = Pick<Message, "sequence"> &
  Partial<Pick<Message, "role" | "content" | "tool_input">> &
  Marks;

/** Whatever is not given stays as it is. */
export interface ThreadRevision {
  type?: ThreadType;
  title?: string;
  branch?: string;
  messages?: MessageRevision[];
}

export interface LookUpOptions extends Pick<ThreadFilter, "type"> {
  /** Each word, by the stems that it may have, and how much it matters. */
  terms: { stems: string[]; weight: number }[];
  /** What people and agents said, or the errors of failed calls. */
  within: "speech" | "failures";
  limit: number;
}

export interface LookUp {
  /** For each term: 1 if one thread holds it, down to 0 if all do. Null if none does. */
  rarities: (number | null)[];
  /** Best first, and never a dream's. `held` sums weight times rarity over the terms that the thread may hold. */
  threads: { id: string; held: number }[];
}

/** What recalling a passage is built on. It goes by the index as `rank` or `index` last left it. */
export interface IndexedThreads {
  lookUp(options: LookUpOptions): Promise<LookUp>;
  /** What was said in a thread, without reading its tool output, or else all of it. */
  readWithin(id: string, within: "speech" | "all"): Promise<Pick<ThreadPage, "thread" | "messages">>;
}

export interface ThreadStore extends IndexedThreads {
  create(thread: NewThread): Promise<Thread>;
  /** Appending to an ended thread opens it again. */
  append(id: string, messages: NewMessage | NewMessage[]): Promise<void>;
  end(id: string): Promise<void>;
  /** Newest first. */
  list(filter?: ThreadFilter): Promise<Thread[]>;
  /** The one id that starts with `prefix`. */
  resolve(prefix: string): Promise<string>;
  /** Every message by default. `offset` is how many to skip. */
  read(id: string, page?: { offset?: number; limit?: number }): Promise<ThreadPage>;
  /** How far every thread has got, in no particular order. A cache spares parsing the threads that have not changed. */
  activity(options?: Pick<ThreadFilter, "onProblem">): Promise<ThreadActivity[]>;
  /** Matches a regex against `content`, `tool_name` and `tool_input`, newest thread first, 20 hits by default. */
  search(pattern: string, options?: SearchOptions): Promise<SearchHit[]>;
  /** The messages that best answer a question, best first, 20 by default. None if nothing seems to answer it. */
  rank(query: string, options?: RankOptions): Promise<SearchHit[]>;
  /**
   * Indexes now, looking at every file: `rank` misses an ended thread that was edited in place. With `afterActivity`, the
   * look that `activity` last took will do. Returns how many threads still lack vectors.
   */
  index(options?: IndexOptions & { afterActivity?: boolean }): Promise<number>;
  /** Atomically passes every `content` and `tool_input` through `edit`, and drops the old text from any cache. */
  rewrite(id: string, edit: (text: string) => string): Promise<void>;
  /** Atomically corrects what an import made of a log. No message is added, removed or moved. */
  revise(id: string, revision: ThreadRevision): Promise<void>;
  /** No import brings the thread back. */
  delete(id: string): Promise<void>;
}
