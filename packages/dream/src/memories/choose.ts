import { type Embedder, shortHash } from "@botholomew/base";
import type { EntryKind, KnowledgeStore } from "@botholomew/knowledge";
import type { IndexedThreads } from "@botholomew/threads";
import { isKnownTo } from "../core/built-in.ts";
import { hasExpired, isRule, restsOnPerson } from "../core/changes.ts";
import type { Scope, ScopedEntry } from "../core/scope.ts";
import { wording } from "../core/text.ts";
import { scopedKnowledge } from "../project/scoped-knowledge.ts";
import type { TeamSource } from "../project/team/team.ts";
import type { Failure } from "./for-failure.ts";
import { findForPrompt } from "./for-prompt.ts";
import { findPassages } from "./passages/for-prompt.ts";
import type { GivenPassage } from "./passages/setting.ts";
import { findStanding } from "./standing.ts";

type Store = Pick<KnowledgeStore, "read" | "list" | "search" | "versions" | "readState" | "count" | "project">;

/** A `Project` is one. */
export interface Source extends TeamSource {
  knowledge: Store;
  user?: { find(): Promise<{ knowledge: Store } | null> };
  /** With these, a prompt can get a passage, and a failure what worked before. */
  threads?: IndexedThreads;
  now(): Date;
}

export interface ChooseOptions {
  /** What the person has just asked. With neither this nor `failure`, the standing rules and lessons are chosen. */
  prompt?: string;
  /** A call that has just failed. */
  failure?: Failure;
  /** When the last conversation started. What a person asked to be remembered since then, or in the last day, is given. */
  lastStart?: string;
  /** The `key` of each memory that this conversation has had. */
  given?: string[];
  /** The thread of this conversation, or the end of its id. No passage is taken from it. */
  threadId?: string;
  /** What the agent is told anyway, as Markdown. A memory that it states is left out. */
  instructions?: string;
  /** The agent that is asking, such as `claude-code`. What came from its own built-in memory is left out. */
  agent?: string;
  /** The most that `text` may hold: 4,000 for standing rules, 2,500 with a passage, and otherwise 1,500. */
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
  /** Where the passages in `text` are from. Their keys belong in `given` too. */
  passages: GivenPassage[];
  /** Ready for a system prompt, or "" for none. It is marked, so that no dream learns it again. */
  text: string;
  /** How many standing rules and lessons did not fit, if any. The text says so too. */
  left_out?: number;
  /** A key for each published line in `instructions` that `text` says no longer holds. They belong in `given` too. */
  outdated?: string[];
}

const BUDGETS = {
  start: { most: Number.POSITIVE_INFINITY, characters: 4000 },
  prompt: { most: 3, characters: 1500 },
  failure: { most: 2, characters: 1500 },
};
const WITH_PASSAGE = { characters: 2500, entries: 0.35 };

/** The memories to give an agent now: standing rules and lessons, or what bears on a prompt or a failed call. */
export async function chooseMemories(source: Source, options: ChooseOptions = {}): Promise<ChosenMemories> {
  const { prompt, failure, threadId } = options;
  const knowledge = scopedKnowledge(source);
  if (!failure && prompt === undefined) {
    const { entries, unlisted } = await findStanding(source, knowledge, options.lastStart);
    return { ...(await chooseAtStart(source, entries, options, unlisted)), passages: [] };
  }
  const given = new Set(options.given);
  const setting = source.threads && { ...source, threads: source.threads, threadId, given };
  const isLeftOut = (entry: ScopedEntry): boolean =>
    given.size > 0 && isRule(entry) && restsOnPerson(entry) && !given.has(keyFor(entry));
  const { entries: found, fromThreads } = failure
    ? await (await import("./for-failure.ts")).findForFailure(knowledge, failure, setting)
    : {
        entries: await findForPrompt(knowledge, prompt ?? "", options.embedder, isLeftOut),
        fromThreads: setting && (await findPassages(setting, prompt ?? "")),
      };
  if (!fromThreads) return { ...(await chooseEntries(source, found, options)), passages: [] };

  const room = options.maxCharacters ?? WITH_PASSAGE.characters;
  const entries = await chooseEntries(source, found, { ...options, maxCharacters: room * WITH_PASSAGE.entries });
  const { passages, text } = await fromThreads.render(room - entries.text.length - 1);
  return { memories: entries.memories, passages, text: [entries.text, text].filter(Boolean).join("\n") };
}

/** The published lines that no longer hold come first, and what took their places leads the standing rules. */
async function chooseAtStart(
  source: Source,
  standing: ScopedEntry[],
  options: ChooseOptions,
  unlisted: number,
): Promise<Omit<ChosenMemories, "passages">> {
  const room = options.maxCharacters ?? BUDGETS.start.characters;
  const outdated =
    options.instructions?.includes("botholomew:memory:start") &&
    (await (await import("./outdated-lines.ts")).findOutdated(source, options, standing, room / 2));
  if (!outdated) return chooseEntries(source, standing, options, unlisted);
  const { text, keys, successors, instructions } = outdated;
  const rest = { ...options, instructions, maxCharacters: room - text.length - 1 };
  const chosen = await chooseEntries(source, [...successors, ...standing], rest, unlisted);
  return { ...chosen, text: [text, chosen.text].filter(Boolean).join("\n"), outdated: keys };
}

/** A lesson that was given at the start has evidently not been heeded, so a failure may bring it once more. */
function keyFor({ content }: ScopedEntry, failure?: Failure): string {
  return shortHash(`${failure ? "failure:" : ""}${wording(content)}`);
}

async function chooseEntries(
  source: Source,
  found: ScopedEntry[],
  options: ChooseOptions,
  unlisted?: number,
): Promise<Omit<ChosenMemories, "passages">> {
  const { prompt, failure, instructions = "" } = options;
  const occasion = failure ? "failure" : prompt === undefined ? "start" : "prompt";
  const keyOf = (entry: ScopedEntry): string => keyFor(entry, failure);
  const today = source.now().toISOString();
  const given = new Set(options.given);
  const { most, characters } = BUDGETS[occasion];
  // What was given keeps its place among the best, or asking the same again would bring ever weaker matches.
  // A rule does not, since those given at the start would keep out the one that did not fit.
  const isSpent = (entry: ScopedEntry): boolean => occasion === "prompt" && isRule(entry) && given.has(keyOf(entry));
  const isEditedAway =
    found.length > 0 && instructions.includes("botholomew:memory:start")
      ? await (await import("./edited-away.ts")).editedAway(source.knowledge, instructions)
      : undefined;
  const best = found
    .filter((entry) => !hasExpired(entry, today) && !isSpent(entry) && !isKnownTo(options.agent ?? "", entry))
    .filter(({ content }) => !isEditedAway?.(content))
    .slice(0, most);
  if (best.every((entry) => given.has(keyOf(entry)))) return { memories: [], text: "" };

  // Most prompts end above, and a hook is spared loading this.
  const { fitMemories } = await import("./fit.ts");
  const { shown, text, left_out } = fitMemories(best, {
    occasion,
    unlisted,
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
