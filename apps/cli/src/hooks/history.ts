import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { shortHash, writePrivate } from "@botholomew/base";
import type { GuardedRule } from "@botholomew/dream/guards";
import {
  blocks,
  type Effect,
  effectOf,
  type History,
  type Hold,
  historyAfter,
  historyAfterTasks,
  NO_HISTORY,
  parseGuardedCall,
} from "@botholomew/dream/internal";
import type { HookCall, LoggedCall } from "@botholomew/hosts";
import { reportsFailure } from "@botholomew/threads/internal";
import { readingFileOf } from "./given.ts";
import type { HookContext } from "./handler.ts";

/** How far a conversation's logs have been read, and what they came to. It can always be made again from them. */
interface Reading {
  /** Of the commands that guards wait for. When those change, the logs are read again. */
  awaited: string;
  offsets: Record<string, number>;
  history: History;
  /** The calls that have no result yet, by id. */
  open: Record<string, Effect>;
  /** The ids of the last calls that ended. Gemini CLI logs a call again whenever its message grows. */
  ended: string[];
}

/** Claude Code writes its log up to about 0.1 seconds late. */
const [LATE_MS, POLL_MS] = [300, 20];
const CHUNK_BYTES = 16_000_000;
const KEPT_IDS = 200;

/**
 * Reads what the conversation and its subagents have logged since the last time. `decided` is what the person answered
 * to calls that were put to them.
 */
export async function followLog(
  { call, project }: HookContext,
  { near, all }: Record<"near" | "all", GuardedRule[]>,
  holds: Hold[],
): Promise<{ history: History; decided: Hold[] }> {
  const { transcript_path: transcript, tool_use_id: id } = call.input;
  if (typeof transcript !== "string" || transcript === "") return { history: NO_HISTORY, decided: [] };
  const answered = new Set(
    holds.flatMap((hold) => (hold.event === "overruled" || hold.event === "upheld" ? hold.id : [])),
  );
  const asked = holds.filter(
    (hold) => hold.event === "asked" && hold.conversation === shortHash(call.conversation) && !answered.has(hold.id),
  );
  // At each stop the log is read on, so that a call late in a long conversation has little of it to read.
  const isNeeded = (call.occasion === "stop" ? all : near).some(
    (rule) => !blocks(rule) || rule.guard.stop || looksBack(rule),
  );
  if (!isNeeded && asked.length === 0) return { history: NO_HISTORY, decided: [] };
  const mustBeWhole = near.some(looksBack) || (asked.length > 0 && near.length > 0);
  const patterns = [...new Set(all.flatMap(({ guard }) => guard.unless_ran ?? []))].sort();
  const file = readingFileOf(project.id, transcript);
  const reading = readSaved(file, shortHash(patterns.join("\n")));
  const decided: Hold[] = [];

  const take = ({ id: each, made, ended, notice }: LoggedCall): void => {
    if (notice) reading.history = historyAfterTasks(reading.history, notice);
    if (made && !reading.ended.includes(each))
      reading.open[each] = effectOf(parseGuardedCall(made, call.cwd), patterns, { root: project.worktreeDir });
    const effect = reading.open[each];
    if (!ended || !effect) return;
    delete reading.open[each];
    reading.ended = [...reading.ended.slice(-KEPT_IDS), each];
    const failed = ended.failed ?? reportsFailure(ended.output);
    reading.history = historyAfter(reading.history, effect, ended.output, failed);
    const event = !failed || /^Exit code \d/.test(ended.output) ? "overruled" : "upheld";
    for (const hold of asked) if (hold.id === shortHash(each)) decided.push({ ...hold, event });
  };

  const before = JSON.stringify(reading.offsets);
  for (let waited = 0; ; waited += POLL_MS) {
    const logs = call.host.log?.list(transcript) ?? [];
    for (const logged of readOn(call, logs, reading.offsets)) take(logged);
    // Once this call is in the log, so is all that came before it.
    const isFresh = logs.some((log) => Date.now() - (statSync(log, { throwIfNoEntry: false })?.mtimeMs ?? 0) < LATE_MS);
    const isBehind =
      !reading.open[String(id)] && (Object.keys(reading.open).length > 0 || (isFresh && id !== undefined));
    if (!mustBeWhole || !isBehind || waited >= LATE_MS) break;
    await sleep(POLL_MS);
  }
  if (JSON.stringify(reading.offsets) !== before) writePrivate(file, JSON.stringify(reading), { flush: false });
  return { history: reading.history, decided };
}

function looksBack({ guard }: GuardedRule): boolean {
  return Boolean(guard.unless_ran ?? guard.if_changed ?? guard.unless_changed);
}

function readSaved(file: string, awaited: string): Reading {
  try {
    const saved: Reading = JSON.parse(readFileSync(file, "utf8"));
    const isWhole = Object.entries(saved.offsets).every(([log, offset]) => statSync(log).size >= offset);
    if (saved.awaited === awaited && isWhole) return saved;
  } catch {
    // There is none yet, or a log has gone.
  }
  return { awaited, offsets: {}, history: NO_HISTORY, open: {}, ended: [] };
}

/** The calls in the whole lines past each offset, in order of time. It moves the offsets on. */
function readOn({ host }: HookCall, logs: string[], offsets: Reading["offsets"]): LoggedCall[] {
  const found: { at: string; calls: LoggedCall[] }[] = [];
  for (const log of logs) {
    const size = statSync(log, { throwIfNoEntry: false })?.size ?? 0;
    for (let start = offsets[log] ?? 0; start < size; start = offsets[log]) {
      const bytes = readBytes(log, start, Math.min(size - start, CHUNK_BYTES));
      // A line longer than a chunk is passed over, and one that is still being written is left for the next time.
      const length = bytes.lastIndexOf("\n") + 1 || (bytes.length === CHUNK_BYTES ? CHUNK_BYTES : 0);
      if (length === 0) break;
      offsets[log] = start + length;
      for (const line of bytes.toString("utf8", 0, length).split("\n")) {
        try {
          const record = JSON.parse(line);
          found.push({ at: String(record.timestamp), calls: host.log?.read(record) ?? [] });
        } catch {
          // One damaged line does not hide the others.
        }
      }
    }
  }
  if (logs.length > 1) found.sort((a, b) => Date.parse(a.at) - Date.parse(b.at) || 0);
  return found.flatMap(({ calls }) => calls);
}

function readBytes(file: string, start: number, length: number): Buffer {
  const [descriptor, bytes] = [openSync(file, "r"), Buffer.allocUnsafe(length)];
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, start));
  } finally {
    closeSync(descriptor);
  }
}
