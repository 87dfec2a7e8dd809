import type { Conversation, Seen } from "./seen.ts";
import type { CommandSignal, DatedCitation, FailureSignal } from "./signal.ts";

/** What dreams have counted so far. Every list is bounded, and is saved as the cursor moves. */
export interface Counts {
  conversations: Seen;
  failures: FailureCount[];
  requests: RequestCount[];
  commands: CommandCount[];
}

export interface Count<T extends Example = Example> {
  key: string;
  seen: Seen;
  /** One from each of the newest conversations, oldest first. */
  examples: T[];
}

export interface Example {
  conversation: Conversation;
  citation: DatedCitation;
}

/** Its key is the logical path of its lesson. */
export interface FailureCount extends Count<FailureExample> {
  /** It counts one action on one subject or on any, or calls made from the wrong folder. An `earlier` one was migrated. */
  level: "subject" | "action" | "folder" | "earlier";
  /** The key of the same action and error on any subject. */
  parent?: string;
  /** The newest conversations, since it first failed, in which the same call succeeded. */
  passes: Example[];
}

export type Reason = "unknown" | "missing" | "refused" | "large" | "slow";

/** What failed, in the words of the agent's own call. */
export interface FailureForm {
  /** The program and its verbs, or the tool's name. */
  action: string;
  /** The flag, name or end of a path that the error repeats, or "". */
  subject: string;
  /** A command's flags, or the names of a tool's arguments. */
  flags: string[];
  reason: Reason | null;
  /** The fault may be in the code: the call builds, tests or lints, or the agent answered it with an edit. */
  check: boolean;
}

/** One failed call, which `citation` quotes. */
export interface FailureExample extends Example, FailureForm {
  error: DatedCitation;
  /** Up to three calls that succeeded soon after it. */
  next: FailureSignal["examples"][number]["next"];
  fix: Fix | null;
}

/** How the agent got past a failure: another call `instead`, the same `with` more arguments, `after` a step, or in a `folder`. */
export interface Fix {
  how: "instead" | "with" | "after" | "folder";
  /** The command without its operands, the arguments' names, or the end of a path. */
  text: string;
  /** It is of a known harmless sort. */
  safe: boolean;
  citations: DatedCitation[];
}

/** One wording of a request. Its key is a fingerprint of `terms`. */
export interface RequestCount extends Count {
  terms: string[];
  /** The keys of other wordings of the same request. */
  like: string[];
  /** The embedder's id, and the sentence's vector as signed bytes in base64. */
  vector?: [embedder: string, bytes: string];
}

/** Its key is the command. */
export interface CommandCount extends Count {
  purpose: CommandSignal["purpose"];
}
