import { type Embedder, parseQuery } from "@botholomew/base";
import type { RankOptions, SearchHit, ThreadStore } from "@botholomew/threads";
import { readBranch } from "@botholomew/threads/checkout";
import { hasFailed } from "@botholomew/threads/internal";
import { redact } from "@botholomew/threads/redact";
import { hasExpired } from "../core/changes.ts";
import { byThread, type Ranges } from "../core/ranges.ts";
import type { ScopedEntry } from "../core/scope.ts";
import { oneLine } from "../core/text.ts";
import { listForgotten } from "../project/records.ts";
import { scopedKnowledge } from "../project/scoped-knowledge.ts";
import { withoutHidden } from "../recall/hidden.ts";
import { cleanMessage } from "../recall/visible.ts";
import type { Source } from "./choose.ts";
import { findAmendment } from "./passages/amendment.ts";
import { type Asked, lookUpAsked, weigh } from "./passages/asked.ts";
import { ACCEPTED, type Discussion, findDiscussion } from "./passages/discussion.ts";
import { listExchanges, listVisible } from "./passages/exchanges.ts";
import { forgottenEraser } from "./passages/forgotten.ts";
import { isOutdated } from "./passages/outdated.ts";
import { cutPassage, cutText, PASSAGE_CHARACTERS, type Passage, shorten } from "./passages/passage.ts";
import { isCurrent } from "./passages/setting.ts";
import { matchEntries } from "./relevance.ts";
import { termsOf } from "./terms.ts";

const [PASSAGES, ENTRIES, HITS, FAILED_THREADS] = [3, 5, 30, 12];
const NAMING_THREADS = 6;
const PLACES = { name: 6, decision: 3.5, ruling: 1.5 };
const OUTDATED = "(Outdated: what was remembered from this has since been replaced or retired.)\n";
const AMENDED = "(Earlier: the conversation above changes this.)\n";
const ENTRY_CHARACTERS = 700;
/** Beside the best, a discussion with less of its evidence than this is not worth an agent's reading. */
const NEAR_BEST = 0.45;
/** A question is answered by so many telling words, or by this share of its own. */
const ANSWERS = { evidence: 1.5, coverage: 0.34 };
/** How a question asks, as against what it is about. */
const DECIDED =
  /^\W*(?:what|how|why|which|where)\b.{0,20}?\b(?:we|I|you) (?:decided?|agreed?|settled?|sa(?:y|id))(?: (?:on|about|to|for))?\b/i;
const LEFT_OFF =
  /^\W*(?:where (?:did|was|were|had) (?:I|we)(?: (?:leave|left) off| stop(?:ped)?)?|what (?:was I|were we) (?:doing|working on))\W*$/i;
const HOW_FIXED =
  /^\W*(?:(?:how|what|have|has|did|was|is)\b.{0,30}?)?\b(?:fix(?:ed)?|(?:re)?solved?|(?:get|got|work(?:ed)?) ?a?round)\b(?: for\b| the error\b)?/i;
const ERROR =
  /error|exception|fail|fatal|cannot|can't|could not|unable|not found|no such|denied|invalid|unknown|timed out/i;

export interface RecallOptions extends Pick<RankOptions, "onProgress" | "onPartial"> {
  /** How many passages at most: 3 by default. */
  limit?: number;
  /** The conversation in progress, or the end of its id, which is left out. */
  threadId?: string;
  /** The checkout whose branch "where did I leave off?" is about. By default, the project's folder. */
  dir?: string;
}

export interface Recalled {
  /** Best first, and an amendment before what it amends. */
  passages: Passage[];
  entries: ScopedEntry[];
}

type Recalling = Source & { threads: ThreadStore; dir: string; embedder?: Embedder };

/**
 * What earlier conversations and the entries say to a question, or with none, where the last conversations ended. It
 * holds no secret, and nothing that was forgotten, said off the record, or written by a dream.
 */
export async function recall(project: Recalling, query: string = "", options: RecallOptions = {}): Promise<Recalled> {
  const { limit = PASSAGES, threadId, dir = project.dir } = options;
  const forgotten = byThread(await listForgotten(project.knowledge));
  const erase = await forgottenEraser(project.knowledge);
  const shown = (passages: Passage[]): Passage[] => passages.map((each) => ({ ...each, text: erase(each.text) }));
  if (query.trim() === "" || LEFT_OFF.test(query)) {
    const { findLeftOff } = await import("./passages/left-off.ts");
    const passages = await findLeftOff(project.threads, forgotten, {
      branch: readBranch(dir) ?? undefined,
      threadId,
      limit,
    });
    return { passages: shown(passages), entries: [] };
  }
  const passages = await findPassages(project, query, forgotten, { ...options, limit });
  return { passages: shown(passages.slice(0, limit)), entries: await findEntries(project, query) };
}

/** As an agent or a person reads it. `readOn` says how to see more of a passage's thread. */
export function renderRecalled({ passages, entries }: Recalled, readOn: (passage: Passage) => string): string {
  const lines = entries.map(
    ({ content, as_of, logical_path, team }) =>
      `- ${shorten(oneLine(redact(content)), ENTRY_CHARACTERS)} (${as_of.slice(0, 10)}, ${team ? "the team's " : ""}${logical_path})`,
  );
  const parts = passages.map((passage) => `${passage.created_at.slice(0, 10)} (${readOn(passage)})\n${passage.text}`);
  return [...(lines.length > 0 ? [["Remembered:", ...lines].join("\n")] : []), ...parts].join("\n\n");
}

async function findPassages(
  project: Recalling,
  question: string,
  forgotten: Map<string, Ranges>,
  { limit, threadId, onProgress, onPartial }: RecallOptions & { limit: number },
): Promise<Passage[]> {
  const { threads, embedder } = project;
  // It stays a sentence, for which one word in common is no answer.
  const query = question.replace(DECIDED, "what of the");
  // This also brings the index up to date.
  const ranked = await threads.rank(query, {
    limit: Math.max(HITS, 4 * limit),
    transform: withoutHidden,
    onProgress,
    onPartial,
  });
  const hits = ranked.filter(({ thread_id }) => !isCurrent({ threadId }, thread_id));
  const fixes =
    HOW_FIXED.test(query) || ERROR.test(query) || hits[0]?.kind === "tool_result"
      ? await findFixes(threads, query, forgotten, threadId)
      : [];
  if (fixes.length >= limit && HOW_FIXED.test(query)) return fixes;

  const asked = await lookUpAsked(threads, query, { within: "speech", limit: NAMING_THREADS });
  const read = async (id: string, about: Asked): Promise<Discussion | null> =>
    isCurrent({ threadId }, id)
      ? null
      : findDiscussion(listExchanges(await threads.readWithin(id, "speech"), forgotten.get(id)), about);
  const found: (Discussion | Passage)[] = [];
  for (const id of new Set(hits.map(({ thread_id }) => thread_id))) {
    if (found.length >= 2 * limit) break;
    const own = hits.filter(({ thread_id }) => thread_id === id);
    const each = await readAround(threads, own, asked, forgotten.get(id));
    if (each && !("text" in each && fixes.some(({ thread_id }) => thread_id === id))) found.push(each);
  }
  // A report may share nothing but a name with the talk about it, which is too little for the search.
  for (const { id } of asked.hasNames ? asked.threads : []) {
    const each = !found.some((other) => "rounds" in other && other.threadId === id) && (await read(id, asked));
    if (each && each.names.length > 0) found.push(each);
  }
  const discussions = found.filter((each) => "rounds" in each);
  const most = Math.max(...discussions.map(({ evidence }) => evidence));
  // With a model, the search may have found what shares no word with the question.
  const least = embedder
    ? 0
    : Math.max(
        NEAR_BEST * most,
        parseQuery(query).isSentence ? Math.min(ANSWERS.evidence, ANSWERS.coverage * asked.total) : 0,
      );
  const near = found
    .map((each, place) => ({ each, worth: worthOf(each, place, query !== question) }))
    .filter(({ each }) => "text" in each || each.evidence >= least || each.names.length > 0)
    .sort((a, b) => b.worth - a.worth)
    .map(({ each }) => each);
  const best = near.find((each) => "rounds" in each);
  const amendment = best && (await findAmendment(threads, best, read));
  const others = near.filter((each) => "text" in each || each.threadId !== amendment?.threadId);
  const said: Passage[] = [];
  for (const each of [amendment ?? [], others].flat().slice(0, 2 * limit)) {
    const isReplaced = "rounds" in each && (await isOutdated(project, each));
    const mark = isReplaced ? OUTDATED : each === best && amendment?.amends ? AMENDED : "";
    const passage = "text" in each ? each : cutPassage(each, PASSAGE_CHARACTERS - mark.length);
    said.push({ ...passage, text: passage.text && mark + passage.text });
  }
  // "What did we decide about failed payments?" has the words of an error, and is not about one.
  const isAboutError = HOW_FIXED.test(query) || !/^\W*(?:what|why|which|who|when|where|did|do|should)\b/i.test(query);
  return (isAboutError ? [...fixes, ...said] : [...said, ...fixes]).filter(({ text }) => text !== "");
}

/** Each place further down the search's order costs 1. A ruling is worth several, and more if a decision was asked for. */
function worthOf(found: Discussion | Passage, place: number, wantsDecision: boolean): number {
  if ("text" in found) return -place;
  const ruling = found.settled < ACCEPTED ? 0 : wantsDecision ? PLACES.decision : PLACES.ruling;
  return ruling + (found.names.length > 0 ? PLACES.name : 0) - place;
}

/** One failure from each thread, since a retry says the same again. */
async function findFixes(
  threads: ThreadStore,
  query: string,
  forgotten: Map<string, Ranges>,
  threadId?: string,
): Promise<Passage[]> {
  const asked = await lookUpAsked(threads, query.replace(HOW_FIXED, ""), { within: "failures", limit: FAILED_THREADS });
  if (asked.threads.length === 0) return [];
  const { cutFailure, findFailures } = await import("./passages/failures.ts");
  const passages = (await findFailures(threads, asked, forgotten)).map((each) => cutFailure(each, asked));
  return passages.filter(
    ({ thread_id }, at) =>
      !isCurrent({ threadId }, thread_id) && passages.findIndex((each) => each.thread_id === thread_id) === at,
  );
}

/** The discussion that a thread's best hit is part of, or if only its tools have the words, that call. */
async function readAround(
  threads: ThreadStore,
  hits: SearchHit[],
  asked: Asked,
  forgotten?: Ranges,
): Promise<Discussion | Passage | null> {
  const hit = hits.find(({ kind }) => kind === "message") ?? hits.find(({ kind }) => kind.startsWith("tool_"));
  if (!hit) return null;
  const page = await threads.readWithin(
    hit.thread_id,
    hit.kind === "message" && hit.role !== "system" ? "speech" : "all",
  );
  const messages = listVisible(page, forgotten);
  const message = messages.find(({ sequence }) => sequence === hit.sequence);
  if (hit.kind === "message")
    return findDiscussion(listExchanges(page, forgotten, hit.sequence), asked, message?.sequence);
  if (!message) return null;
  const { cutFailure, readFailure } = await import("./passages/failures.ts");
  const [failure] =
    hit.kind === "tool_result" && hasFailed(message) ? readFailure({ ...page, messages }, message, asked) : [];
  if (failure) return cutFailure(failure, asked);
  const { thread_id, sequence, created_at, tool_name, tool_input, content } = cleanMessage(page.thread, message);
  const label = `${hit.kind === "tool_use" ? "Call" : "Output"} of ${shorten(oneLine(tool_name ?? "a tool"), 60)}`;
  if (weigh(asked, asked.findIn(`${content} ${tool_input}`)) < 2 * ANSWERS.coverage * asked.total) return null;
  const text = cutText(
    hit.kind === "tool_use" ? (tool_input ?? "").replaceAll("\\n", "\n") : content,
    asked,
    PASSAGE_CHARACTERS / 4,
  );
  return { thread_id, sequence, created_at, text: `${label}: ${text}` };
}

async function findEntries(project: Recalling, query: string): Promise<ScopedEntry[]> {
  const today = project.now().toISOString();
  const hits = (await scopedKnowledge(project).search(query, { limit: 2 * ENTRIES })).filter(
    (entry) => entry.kind !== "reflection" && !hasExpired(entry, today),
  );
  // A search returns an entry for one word of a long question. One with no word in common was found by its meaning.
  const weak = matchEntries(termsOf(query), hits).filter(({ coverage }) => coverage > 0 && coverage < 0.25);
  return hits.filter((hit) => !weak.some(({ entry }) => entry === hit)).slice(0, ENTRIES);
}
