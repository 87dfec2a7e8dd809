export const THREAD_TYPES = ["chat_session", "worker_tick"] as const;
export const ROLES = ["user", "assistant", "system", "tool"] as const;
export const MESSAGE_KINDS = [
  "message",
  "thinking",
  "tool_use",
  "tool_result",
  "context_update",
  "status_change",
] as const;

export type ThreadType = (typeof THREAD_TYPES)[number];
export type Role = (typeof ROLES)[number];
export type MessageKind = (typeof MESSAGE_KINDS)[number];

/** Every time is an ISO 8601 string in UTC with milliseconds, so times compare as strings. */
export interface Thread {
  id: string;
  type: ThreadType;
  title: string;
  task_id: string | null;
  /** The importer that wrote the thread, such as `claude-code` or `notes`. */
  source: string | null;
  /** The git branch that the conversation was last on, if its log says. */
  branch?: string;
  started_at: string;
  ended_at: string | null;
}

/** What a log says of a message besides its text. Each is absent where the log does not say, as older threads don't. */
export interface Marks {
  /**
   * The same on a `tool_use` and its `tool_result`, and on a person's message that answers that call: a reason for
   * refusing it, or an answer in its question dialog. It means nothing outside its thread.
   */
  call_id?: string;
  /** On a `tool_use`: the git branch that was checked out. */
  branch?: string;
  /** On a `tool_result`: whether the call failed or was refused. */
  failed?: boolean;
  /** On a person's answer: they chose one of the agent's options, so the choice is theirs and the wording is not. */
  picked?: boolean;
  /**
   * The message grounds nothing, and keeps its place only so that sequences do not shift. It was taken back after it
   * was imported, or turned out not to be the person's.
   */
  withdrawn?: boolean;
}

/** In a person's `content`, a long paste stands inside `<pasted_content>` tags, which `findPastes` locates. */
export interface Message extends Marks {
  thread_id: string;
  /** Counts from 1 over every row but the start and end markers. */
  sequence: number;
  role: Role;
  kind: MessageKind;
  content: string;
  tool_name: string | null;
  tool_input: string | null;
  duration_ms: number | null;
  token_count: number | null;
  created_at: string;
}

/** `kind` defaults to `message`, and `created_at` to now. */
export type NewMessage = Pick<Message, "role" | "content"> & Partial<Omit<Message, "thread_id" | "sequence">>;
