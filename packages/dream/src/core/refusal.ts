import type { EntryChange, PromptChange } from "./changes.ts";
import { undated } from "./evidence.ts";
import type { Citation } from "./proposal.ts";
import { fingerprint, latest, wording } from "./text.ts";

export type Act = "fact" | "retire" | "move" | "prompt";

/** Something that a person turned down. It is known by fingerprints, so that it can outlive a forgotten fact. */
export interface Refusal {
  why: "undone" | "rejected" | "forgotten";
  acts: Act[];
  /** Of its paths and wordings. */
  marks: string[];
  /** An empty quote stands for the whole message. */
  sources: (Citation & { said_at?: string })[];
  /** A person's words that are newer than this lift the refusal. */
  as_of: string;
  /** The review that made it. Undoing that review lifts it. */
  by?: string;
  /** Set once `marks` has the paths of the failures that it cites, if it cites any. */
  failures_marked?: true;
  /** A fact that was never stored, kept so that it is known again in other words. Forgetting the fact drops it. */
  statement?: Pick<EntryChange, "logical_path" | "kind" | "content" | "evidence">;
}

/** Stands where the text or path of a forgotten fact would. */
export const FORGOTTEN = "[forgotten]";

export const MAX_REFUSED_QUOTES = 20;

export const markOf = (text: string): string => fingerprint(wording(text));

/** `asOf` dates a change that cites nothing, such as a move. */
export function refusalOf(change: EntryChange | PromptChange, why: Refusal["why"], asOf: string): Refusal {
  const sources = change.evidence.map(undated);
  const as_of = latest(change.evidence.map((source) => source.said_at)) || asOf;
  if ("diff" in change) {
    const added = change.diff.split("\n").filter((line) => /^\+.*\S/.test(line));
    return { why, acts: ["prompt"], marks: added.map((line) => markOf(line.slice(1))), sources, as_of };
  }
  const { action, logical_path, content, from } = change;
  // An entry's versions show that it had a guard, which is enough to keep a dream from adding it again.
  if (action === "guarded") return { why, acts: [], marks: [], sources: [], as_of };
  if (from !== null) return { why, acts: ["move"], marks: [markOf(from)], sources: [], as_of };
  if (action === "retired") return { why, acts: ["retire"], marks: [markOf(logical_path)], sources: [], as_of };
  const statement = why === "rejected" && action !== "reinforced" ? refusedStatement(change) : undefined;
  return { why, acts: ["fact"], marks: [markOf(logical_path), markOf(content)], sources, as_of, statement };
}

export function refusedStatement(fact: NonNullable<Refusal["statement"]>): Refusal["statement"] {
  const { logical_path, kind, content, evidence } = fact;
  return { logical_path, kind, content, evidence: evidence.slice(-MAX_REFUSED_QUOTES) };
}
