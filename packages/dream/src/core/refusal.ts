import type { Entry, Evidence } from "@botholomew/knowledge";
import type { EntryChange, PromptChange } from "./changes.ts";
import type { Citation } from "./proposal.ts";
import { fingerprint, latest, wording } from "./text.ts";

export type Act = "fact" | "retire" | "move" | "prompt";

/** Something that a person turned down. It holds fingerprints, not text, so that it can outlive a forgotten fact. */
export interface Refusal {
  why: "undone" | "rejected" | "forgotten";
  acts: Act[];
  /** Of its paths and wordings. */
  marks: string[];
  /** An empty quote stands for the whole message. */
  sources: (Citation & { said_at?: string })[];
  /** A person's words that are newer than this lift the refusal. */
  as_of: string;
}

/** Stands where the text or path of a forgotten fact would. */
export const FORGOTTEN = "[forgotten]";

export const markOf = (text: string): string => fingerprint(wording(text));

/** `asOf` dates a change that cites nothing, such as a move. */
export function refusalOf(change: EntryChange | PromptChange, why: Refusal["why"], asOf: string): Refusal {
  const sources = change.evidence.map(({ thread_id, sequence, quote }) => ({ thread_id, sequence, quote }));
  const as_of = latest(change.evidence.map((source) => source.said_at)) || asOf;
  if ("diff" in change) {
    const added = change.diff.split("\n").filter((line) => /^\+.*\S/.test(line));
    return { why, acts: ["prompt"], marks: added.map((line) => markOf(line.slice(1))), sources, as_of };
  }
  const { action, logical_path, content, from } = change;
  if (from !== null) return { why, acts: ["move"], marks: [markOf(from)], sources: [], as_of };
  if (action === "retired") return { why, acts: ["retire"], marks: [markOf(logical_path)], sources: [], as_of };
  return { why, acts: ["fact"], marks: [markOf(logical_path), markOf(content)], sources, as_of };
}

/** A statement that a person turned down. Its words are kept so that it is known again in others. */
export interface Dropped extends Pick<Entry, "logical_path" | "kind" | "content"> {
  evidence: Evidence[];
  /** The review, or the rejected dream. */
  by: string;
  /** Only a person's words that are newer than this make a fact of it. */
  as_of: string;
}
