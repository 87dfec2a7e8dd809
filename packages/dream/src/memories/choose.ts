import type { Embedder } from "@botholomew/base";
import type { EntryKind, KnowledgeStore } from "@botholomew/knowledge";
import { isKnownTo } from "../core/built-in.ts";
import { hasExpired } from "../core/changes.ts";
import type { Scope, ScopedEntry } from "../core/scope.ts";
import { fingerprint, wording } from "../core/text.ts";
import { scopedKnowledge } from "../project/scoped-knowledge.ts";
import { type Failure, findForFailure } from "./for-failure.ts";
import { findForPrompt } from "./for-prompt.ts";
import { findStanding, isRule } from "./standing.ts";

type Store = Pick<KnowledgeStore, "read" | "list" | "search" | "versions" | "readState" | "count">;

/** A `Project` is one. */
interface Source {
  knowledge: Store;
  user?: { find(): Promise<{ knowledge: Store } | null> };
  now(): Date;
}

export interface ChooseOptions {
  /** What the person has just asked. With neither this nor `failure`, the standing rules and lessons are chosen. */
  prompt?: string;
  /** A call that has just failed. */
  failure?: Failure;
  /** The `key` of each memory that this conversation has had. */
  given?: string[];
  /** What the agent is told anyway, as Markdown. A memory that it states is left out. */
  instructions?: string;
  /** The agent that is asking, such as `claude-code`. What came from its own built-in memory is left out. */
  agent?: string;
  /** The most that `text` may hold: 4,000 for standing rules, and otherwise 1,500. */
  maxCharacters?: number;
  /** Match a prompt by meaning too. It must be the one that the project was opened with. */
  embedder?: Embedder;
}

export interface Memory {
  /** Changes when the content does. It holds none of the text. */
  key: string;
  scope: Scope;
  logical_path: string;
  version: number;
  kind: EntryKind;
  content: string;
}

export interface ChosenMemories {
  memories: Memory[];
  /** Ready for a system prompt, or "" for none. It is marked, so that no dream learns it again. */
  text: string;
  /** How many standing rules and lessons did not fit, if any. The text says so too. */
  left_out?: number;
}

const BUDGETS = {
  start: { most: Number.POSITIVE_INFINITY, characters: 4000 },
  prompt: { most: 3, characters: 1500 },
  failure: { most: 2, characters: 1500 },
};

/** The memories to give an agent now: standing rules and lessons, or the few that bear on a prompt or a failed call. */
export async function chooseMemories(source: Source, options: ChooseOptions = {}): Promise<ChosenMemories> {
  const { prompt, failure, instructions = "" } = options;
  const knowledge = scopedKnowledge(source);
  const occasion = failure ? "failure" : prompt === undefined ? "start" : "prompt";
  const standing = occasion === "start" ? await findStanding(source, knowledge) : undefined;
  const found =
    standing?.entries ??
    (await (failure ? findForFailure(knowledge, failure) : findForPrompt(knowledge, prompt ?? "", options.embedder)));

  // A lesson that was given at the start has evidently not been heeded, so a failure may bring it once more.
  const keyOf = ({ content }: ScopedEntry): string => fingerprint(`${failure ? "failure:" : ""}${wording(content)}`);
  const today = source.now().toISOString();
  const given = new Set(options.given);
  const { most, characters } = BUDGETS[occasion];
  // What was given keeps its place among the best, or asking the same again would bring ever weaker matches.
  // A rule does not, since those given at the start would keep out the one that did not fit.
  const isSpent = (entry: ScopedEntry): boolean => occasion === "prompt" && isRule(entry) && given.has(keyOf(entry));
  const best = found
    .filter((entry) => !hasExpired(entry, today) && !isSpent(entry) && !isKnownTo(options.agent ?? "", entry))
    .slice(0, most);
  if (best.every((entry) => given.has(keyOf(entry)))) return { memories: [], text: "" };

  // Most prompts end above, and a hook is spared loading this.
  const { fitMemories } = await import("./fit.ts");
  const { shown, text, left_out } = fitMemories(best, {
    occasion,
    unlisted: standing?.unlisted,
    maxCharacters: options.maxCharacters ?? characters,
    isGiven: (entry) => given.has(keyOf(entry)),
    now: today,
    instructions: failure ? "" : instructions,
  });
  const memories = shown.map(({ entry, content }): Memory => {
    const { scope, logical_path, version, kind } = entry;
    return { key: keyOf(entry), scope, logical_path, version, kind, content };
  });
  return { memories, text, ...(left_out > 0 && { left_out }) };
}
