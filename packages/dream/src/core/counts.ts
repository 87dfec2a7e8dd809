import type { Conversation, Seen } from "./seen.ts";
import type { CommandSignal, DatedCitation } from "./signal.ts";

/** What dreams have counted so far. Every list is bounded, and is saved as the cursor moves. */
export interface Counts {
  conversations: Seen;
  troubles: TroubleCount[];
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
export interface TroubleCount extends Count<Mishap> {
  /** Later conversations in which the call that used to fail succeeded, oldest first. */
  cleared: Example[];
}

/** One failed call, which `citation` quotes. All of its text but `error` is from the agent's own calls. */
export interface Mishap extends Example {
  kind: string;
  /** The program and its subcommands, or the tool's name. */
  action: string;
  /** The flag, name or path at fault, or "". */
  subject: string;
  /** What a successful call must hold to show that the trouble is over. Null where success shows nothing. */
  sign: string | null;
  error: DatedCitation;
  remedy: Remedy | null;
}

/** How the agent got past a failure. */
export interface Remedy {
  how: "instead" | "without" | "after" | "folder" | "with";
  text: string;
  /** It went round a guard, so no lesson may advise it. */
  risky: boolean;
  citations: DatedCitation[];
}

/** One wording of a wish. Its key is a fingerprint of `terms`. */
export interface RequestCount extends Count {
  terms: string[];
  /** The keys of other wordings of the same wish. */
  like: string[];
  /** The embedder's id, and the sentence's vector as signed bytes in base64. */
  vector?: [embedder: string, bytes: string];
}

/** Its key is the command. */
export interface CommandCount extends Count {
  purpose: CommandSignal["purpose"];
}
