import { DEFAULT_PATTERN_DAYS } from "../../../core/options.ts";
import type { SnapshotMessage } from "../../../core/snapshot.ts";
import type { Project } from "../../../project/open.ts";
import { CANDIDATES, REFUSALS } from "../../../project/records.ts";
import { projectThreads, readMemoryFile } from "../../../recall/reader.ts";
import { cleanMessage, cleanText } from "../../../recall/visible.ts";
import { mentionsIn, type Reading } from "../light/mention.ts";
import { turnsOf } from "../light/passages.ts";
import { readTurns } from "../light/read.ts";
import type { Settings } from "../options.ts";
import { parseWaiting } from "../waiting.ts";
import type { ExplainedStatement, Explanation } from "./explanation.ts";
import { judge, type Setting } from "./judge.ts";
import { REASONS } from "./reasons.ts";

export async function explainText(
  project: Project,
  typed: string,
  settings: Settings,
  patternDays: number = DEFAULT_PATTERN_DAYS,
): Promise<Explanation> {
  const { knowledge } = project;
  const text = cleanText(typed.trim());
  const occurrences = await findOccurrences(project, text, settings.timeZone);
  const { promotionThreshold: promotion_threshold, minRecallCount, maxCandidates, weights } = settings;
  const gates = { promotion_threshold, min_recall_count: minRecallCount, max_candidates: maxCandidates };
  const candidates = (await CANDIDATES.read(knowledge, "local")) ?? [];
  const { pool } = parseWaiting(candidates, { days: patternDays, minRecallCount });
  const waiting = pool.clusters.find(({ last }) => last.content.toLowerCase().includes(text.toLowerCase()))?.last;
  // Each time that it was said counts, whether or not a dream has read it yet.
  for (const mention of occurrences.flatMap((each) => mentionsIn(each.readings ?? []))) pool.add(mention);
  const [memory, refusals] = [await readMemoryFile(project), (await REFUSALS.read(knowledge)) ?? []];
  const setting: Setting = { knowledge, settings, patternDays, memory, refusals, pool };

  const real = occurrences.find(({ readings }) => readings) ?? occurrences[0];
  if (!real && waiting) {
    const { quote: _, ...said } = waiting.citation;
    return { source: "waiting", said, statements: [await judge(waiting.content, waiting, setting)], gates, weights };
  }
  const message = real?.message ?? asIfSaid(text, project.now().toISOString());
  const readings = real
    ? real.readings
    : readTurns(turnsOf({ source: null, messages: [message] }), settings.timeZone).get(message);
  const said = real ? { thread_id: message.thread_id, sequence: message.sequence, said_at: message.created_at } : null;
  const statements = readings?.length ? [] : [dropped(text, readings ? "pasted" : "origin")];
  for (const { clause, result } of readings ?? [])
    statements.push(typeof result === "string" ? dropped(clause, result) : await judge(clause, result, setting));
  return { source: real ? "thread" : "hypothetical", said, statements, gates, weights };
}

function dropped(text: string, reason: keyof typeof REASONS): ExplainedStatement {
  return { text, stage: "light", verdict: "dropped", reason: REASONS[reason], candidate: null };
}

function asIfSaid(content: string, created_at: string): SnapshotMessage {
  const unused = { tool_name: null, tool_input: null, duration_ms: null, token_count: null };
  return { thread_id: "", sequence: 1, role: "user", kind: "message", origin: "human", content, created_at, ...unused };
}

interface Occurrence {
  message: SnapshotMessage;
  /** Of the sentences that hold the text, unless Light does not read such messages. */
  readings?: Reading[];
}

const MOST_HITS = 20;

/** The newest messages that hold the text, newest first. An assistant's echoes cannot crowd out what a person said. */
async function findOccurrences(project: Project, text: string, zone: string): Promise<Occurrence[]> {
  const threads = projectThreads(project);
  const options = { fixedStrings: true, limit: MOST_HITS };
  const byUsers = await threads.search(text, { ...options, role: "user" });
  const hits = byUsers.length > 0 ? byUsers : await threads.search(text, options);
  const occurrences: Occurrence[] = [];
  for (const { thread_id, sequence } of hits) {
    const { thread, messages: all } = await threads.read(thread_id);
    const messages = all.map((each) => cleanMessage(thread, each));
    const message = messages.find((each) => each.sequence === sequence);
    if (!message) continue;
    // A message is read within its conversation, as a dream reads it.
    const readings = readTurns(turnsOf({ ...thread, messages }), zone).get(message);
    occurrences.push({ message, readings: readings?.filter(({ quote }) => overlaps(quote, text)) });
  }
  return occurrences.sort((a, b) => b.message.created_at.localeCompare(a.message.created_at));
}

function overlaps(sentence: string, text: string): boolean {
  const [whole, part] = [sentence.toLowerCase(), text.toLowerCase()];
  return (
    whole.includes(part) || part.includes(whole) || part.split(/(?<=[.!?])\s+/).some((each) => whole.includes(each))
  );
}
