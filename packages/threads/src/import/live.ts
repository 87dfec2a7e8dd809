import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { objectOf, stringOf } from "@botholomew/base";
import { escapePattern } from "../search/pattern.ts";
import type { ThreadStore } from "../store.ts";
import { tailFor, tailOf } from "./identity.ts";
import { importLogs } from "./import.ts";
import { readRecords } from "./input/jsonl.ts";
import { findLogs } from "./places.ts";
import type { Log, Whereabouts } from "./source.ts";
import { Tally } from "./tally.ts";

/** What a host tells a tool of the conversation that calls it. */
export interface LiveCall {
  source: "claude-code" | "codex";
  /** Claude Code's session id, which is stale after `/clear`, or Codex's thread id. */
  session?: string;
  /** Claude Code's id for the call, which it writes into the right log a moment later. */
  callId?: string;
}

const LONGEST_WAIT_MS = 2000;
/** A log in which a call has just been made is among the latest to have changed. */
const LATEST_LOGS = 20;

/**
 * Imports the conversation in which a tool is being called, just as a later import would, and returns its thread's id.
 * For a subagent that is the conversation that started it, where the person speaks. Null if there is no such log.
 */
export async function importLive(threads: ThreadStore, call: LiveCall, where: Whereabouts): Promise<string | null> {
  const { source } = call;
  const found = await findLog(call, where);
  if (!found) return null;
  const report = await importLogs(threads, { ...where, source }, { places: [], logs: [found.log] });
  const isOwn = (id: string): boolean => tailOf(id) === tailFor(source, found.key);
  const added = report.threads.map(({ id }) => id).find(isOwn);
  return added ?? (await threads.activity()).map(({ thread }) => thread.id).find(isOwn) ?? null;
}

/** How the id of that conversation's thread ends, whether or not it has been imported. It writes nothing. */
export async function findLiveTail(call: LiveCall, where: Whereabouts): Promise<string | undefined> {
  const found = await findLog(call, where);
  return found && tailFor(call.source, found.key);
}

async function findLog(call: LiveCall, where: Whereabouts): Promise<Found | undefined> {
  const list = async (): Promise<Log[]> => (await findLogs(call.source, where)).logs;
  return call.source === "codex" ? findRollout(await list(), call.session) : findTranscript(list, call);
}

interface Found {
  log: Log;
  key: string;
}

async function findTranscript(list: () => Promise<Log[]>, { session, callId }: LiveCall): Promise<Found | undefined> {
  // The id comes first in a record of its own, which may be written ahead of the messages that led to the call.
  const asCall = new RegExp(`"id": ?${escapePattern(JSON.stringify(callId ?? ""))}`);
  for (const until = Date.now() + LONGEST_WAIT_MS; ; await sleep(50)) {
    const logs = await list();
    const calling = callId && latestOf(logs).find((file) => asCall.test(fs.readFileSync(file, "latin1")));
    if (callId && !calling && Date.now() < until) continue;
    // A subagent's log is at SESSION/subagents/, beside SESSION.jsonl.
    const key = calling ? path.basename(calling.replace(/[\\/]subagents[\\/].*/, ""), ".jsonl") : session;
    const log = logs.find(({ file }) => path.basename(file) === `${key}.jsonl`);
    return log && key ? { log, key } : undefined;
  }
}

function latestOf(logs: Log[]): string[] {
  return logs
    .map(({ file }) => ({ file, time: fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time)
    .slice(0, LATEST_LOGS)
    .map(({ file }) => file);
}

async function findRollout(logs: Log[], key: string | undefined): Promise<Found | undefined> {
  const log = key && logs.find(({ file }) => path.basename(file).includes(`-${key}`));
  if (!log) return undefined;
  for await (const { payload } of readRecords(log.file, new Tally())) {
    const spawn = objectOf(objectOf(objectOf(objectOf(payload).source).subagent).thread_spawn);
    const parent = stringOf(spawn.parent_thread_id);
    const others = logs.filter((other) => other !== log);
    return parent ? findRollout(others, parent) : { log, key };
  }
  return undefined;
}
