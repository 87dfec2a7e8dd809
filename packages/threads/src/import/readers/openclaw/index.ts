import fs from "node:fs";
import path from "node:path";
import { type Json, objectOf, parseJson, stringOf } from "@botholomew/base";
import { Conversation } from "../../conversation.ts";
import { readBeside } from "../../input/document.ts";
import { findFiles } from "../../input/files.ts";
import { findStart, jsonLinesLog, type Records } from "../../input/jsonl.ts";
import { bytesOf, columnsOf, type Query, readDatabase } from "../../input/sqlite.ts";
import type { Log, LogStart, Source, Whereabouts } from "../../source.ts";
import { Tally } from "../../tally.ts";
import { readPiEntries } from "../pi.ts";
import { OPENCLAW_DIALECT } from "./dialect.ts";
import { dropScheduledChatter } from "./scheduled.ts";

const TRANSCRIPT = /^openclaw-agent\.sqlite$|\.jsonl(?:\.(?:reset|deleted)\..+|\.zst)?$/;
const COPY = /\.(?:checkpoint|bak|trajectory)\b|session-sqlite-import-archive|codex-home/;
const UNATTENDED_KEY = /(?:^|:)(?:cron|subagent|hook|acp|group|channel)(?::|$)/;

export const openclaw: Source = {
  matches: "anywhere",
  usualPlaces({ env, homeDir }: Whereabouts): string[] {
    const expand = (folder: string, home: string): string => folder.replace(/^~(?=$|[\\/])/, () => home);
    const home = expand(env.OPENCLAW_HOME || "~", homeDir);
    return [path.join(expand(env.OPENCLAW_STATE_DIR || "~/.openclaw", home), "agents")];
  },
  async list(place: string): Promise<Log[]> {
    const agents = path.join(place, "agents");
    const root = fs.existsSync(agents) ? agents : place;
    const indexes = new Map<string, Map<unknown, string>>();
    const logs: Log[][] = [];
    for (const file of findFiles(root, (name: string): boolean => TRANSCRIPT.test(name))) {
      if (COPY.test(path.relative(root, file))) continue;
      logs.push(/\.(?:sqlite|db)$/.test(file) ? await listSessions(file) : [fileLog(file, indexes)]);
    }
    return logs.flat();
  },
};

/** A session's key says who is talking in it. */
async function readSession(records: Records, tally: Tally, id: string, key: string): Promise<Conversation[]> {
  if (`${id} ${key}`.includes("dreaming-narrative-")) {
    tally.skip("dream");
    return [];
  }
  const conversation = new Conversation(id, tally);
  conversation.attended = !UNATTENDED_KEY.test(key);
  const { entries } = await readPiEntries(conversation, records, OPENCLAW_DIALECT);
  conversation.entries = dropScheduledChatter(entries, conversation.attended);
  tally.skip("injected", entries.length - conversation.entries.length);
  return [conversation];
}

function fileLog(file: string, indexes: Map<string, Map<unknown, string>>): Log {
  return jsonLinesLog(file, (records: Records, tally: Tally, name: string): Promise<Conversation[]> => {
    const folder = path.dirname(file);
    const index = indexes.get(folder) ?? readIndex(folder);
    indexes.set(folder, index);
    return readSession(records, tally, name, index.get(name.replace(/-topic-.*/, "")) ?? "");
  });
}

/** Session keys by id, from the `sessions.json` beside the transcripts. */
function readIndex(folder: string): Map<unknown, string> {
  const index = objectOf(readBeside(folder, "sessions.json"));
  return new Map(Object.keys(index).map((key: string): [unknown, string] => [objectOf(index[key]).sessionId, key]));
}

function listSessions(file: string): Promise<Log[]> {
  return readDatabase(file, (query: Query): Log[] => {
    const key = columnsOf(query, "session_windows").includes("session_key")
      ? "(SELECT session_key FROM session_windows w WHERE w.session_id = e.session_id)"
      : "''";
    const sessions = query(
      `SELECT session_id, ${key} AS key, count(*) || ' ' || max(seq) || ' ' || max(created_at) AS stamp
       FROM transcript_events e GROUP BY session_id ORDER BY min(created_at)`,
    );
    return Array.from(sessions, (row: Json): Log => sessionLog(file, row));
  });
}

function sessionLog(file: string, row: Json): Log {
  const session = stringOf(row.session_id);
  return {
    file,
    session,
    stamp: stringOf(row.stamp) || null,
    start: (): Promise<LogStart> => readDatabase(file, (query) => findStart(readEvents(query, session, new Tally()))),
    read: (tally: Tally): Promise<Conversation[]> =>
      readDatabase(file, (query) => readSession(readEvents(query, session, tally), tally, session, stringOf(row.key))),
  };
}

async function* readEvents(query: Query, session: string, tally: Tally): AsyncGenerator<Json> {
  const { decompress } = await import("fzstd");
  for (const row of query("SELECT * FROM transcript_events WHERE session_id = ? ORDER BY seq", session)) {
    const packed = bytesOf(row.event_zstd);
    tally.records++;
    yield objectOf(parseJson(packed ? new TextDecoder().decode(decompress(packed)) : stringOf(row.event_json)));
  }
}
