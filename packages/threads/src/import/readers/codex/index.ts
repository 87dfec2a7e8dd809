import fs from "node:fs";
import path from "node:path";
import { foldersUpFrom, type Json, objectOf, parseJson, stringOf } from "@botholomew/base";
import type { Conversation } from "../../conversation.ts";
import { readText } from "../../input/document.ts";
import { findFiles, stampOf } from "../../input/files.ts";
import { isJsonLines, jsonLinesLog, type Records, readRecords } from "../../input/jsonl.ts";
import type { Log, Source, Whereabouts } from "../../source.ts";
import type { Tally } from "../../tally.ts";
import { Rollouts } from "./rollouts.ts";

const THREAD_ID = /^rollout-\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-([^_.]+)/;
/** From `sessions/YYYY/MM/DD/FILE` up to Codex's own folder. */
const INDEX_SEARCH_DEPTH = 6;

export const codex: Source = {
  // A fork may give the history that it replays new times.
  matches: "lineage",
  usualPlaces: ({ env, homeDir }: Whereabouts): string[] =>
    ["sessions", "archived_sessions"].map((folder: string): string =>
      path.join(env.CODEX_HOME || path.join(homeDir, ".codex"), folder),
    ),
  async list(place: string): Promise<Log[]> {
    const isRollout = (name: string): boolean => isJsonLines(name) && !/^(?:history|session_index)\./.test(name);
    const threads = new Map<string, Map<string, string>>();
    for (const file of findFiles(place, isRollout)) {
      const name = path.basename(file, ".zst");
      const id = THREAD_ID.exec(name)?.[1] ?? file;
      threads.set(id, (threads.get(id) ?? new Map()).set(name, file));
    }
    const index = readIndex(place);
    return [...threads].map(([id, files]: [string, Map<string, string>]): Log => {
      const inOrder = [...files.keys()].sort().map((name: string): string => files.get(name) ?? "");
      return threadLog(inOrder, index, stringOf(index.get(id)?.updated_at));
    });
  },
};

/** Each rewind starts another file, so a thread's files are read as one log. */
function threadLog([first = "", ...later]: string[], index: Map<unknown, Json>, namedAt: string): Log {
  const read = async (records: Records, tally: Tally, name: string): Promise<Conversation[]> => {
    const rollouts = new Rollouts(name, tally);
    await rollouts.read(records);
    for (const file of later) {
      tally.file = file;
      await rollouts.read(readRecords(file, tally));
    }
    const { conversation } = rollouts;
    conversation.title = stringOf(index.get(conversation.key)?.thread_name) || conversation.title;
    return [conversation];
  };
  const log = jsonLinesLog(first, read);
  return { ...log, stamp: log.stamp && [log.stamp, ...later.map(stampOf), namedAt].join() };
}

/** The last line about each thread, which has its name. */
function readIndex(place: string): Map<unknown, Json> {
  const file = foldersUpFrom(place)
    .slice(0, INDEX_SEARCH_DEPTH)
    .map((folder: string): string => path.join(folder, "session_index.jsonl"))
    .find(fs.existsSync);
  const lines = file ? readText(file).split("\n") : [];
  const records = lines.map((line: string): Json => objectOf(parseJson(line.trim())));
  return new Map(records.map((record: Json): [unknown, Json] => [record.id, record]));
}
