import fs from "node:fs";
import path from "node:path";
import { Conversation } from "../../conversation.ts";
import { findFiles } from "../../input/files.ts";
import { type Json, objectOf, parseJson, stringOf } from "../../input/json.ts";
import { jsonLinesLog, type Records } from "../../input/jsonl.ts";
import { columnsOf, type Query, readDatabase } from "../../input/sqlite.ts";
import { startOf } from "../../input/start.ts";
import type { Log, LogStart, Source, Whereabouts } from "../../source.ts";
import type { Tally } from "../../tally.ts";
import { readPiEntries } from "../pi.ts";
import { OPENCLAW_DIALECT } from "./dialect.ts";
import { dropScheduledChatter } from "./scheduled.ts";

const TRANSCRIPT = /^openclaw-agent\.sqlite$|\.jsonl(?:\.(?:reset|deleted)\..+|\.zst)?$/;
const COPY = /\.(?:checkpoint|bak|trajectory)\b|session-sqlite-import-archive|codex-home/;
const UNATTENDED_KEY = /(?:^|:)(?:cron|subagent|hook|acp|group|channel)(?::|$)/;

export const openclaw: Source = {
  matches: "anywhere",
  usualPlaces: ({ env, homeDir }: Whereabouts): string[] => [
    path.join(env.OPENCLAW_STATE_DIR || path.join(homeDir, ".openclaw"), "agents"),
  ],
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
  const conversation = new Conversation(id);
  conversation.attended = !UNATTENDED_KEY.test(key);
  const { entries } = await readPiEntries(conversation, records, tally, OPENCLAW_DIALECT);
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
  const file = path.join(folder, "sessions.json");
  const index = fs.existsSync(file) ? objectOf(parseJson(fs.readFileSync(file, "utf8"))) : {};
  return new Map(Object.keys(index).map((key: string): [unknown, string] => [objectOf(index[key]).sessionId, key]));
}

function listSessions(file: string): Promise<Log[]> {
  return readDatabase(file, (query: Query): Log[] => {
    const key = columnsOf(query, "session_windows").includes("session_key")
      ? "(SELECT session_key FROM session_windows w WHERE w.session_id = e.session_id)"
      : "''";
    return query(
      `SELECT session_id, ${key} AS key, count(*) || ' ' || max(seq) || ' ' || max(created_at) AS stamp
       FROM transcript_events e GROUP BY session_id ORDER BY min(created_at)`,
    ).map((row: Json): Log => sessionLog(file, row));
  });
}

function sessionLog(file: string, row: Json): Log {
  const session = stringOf(row.session_id);
  const readEvents = async (limit: number): Promise<unknown[]> => {
    const { decompress } = await import("fzstd");
    const sql = `SELECT * FROM transcript_events WHERE session_id = ? ORDER BY seq LIMIT ${limit}`;
    return readDatabase(file, (query: Query): unknown[] =>
      query(sql, session).map(({ event_json: json, event_zstd: packed }: Json): unknown =>
        parseJson(ArrayBuffer.isView(packed) ? new TextDecoder().decode(decompress(bytesOf(packed))) : stringOf(json)),
      ),
    );
  };
  return {
    file,
    session,
    stamp: stringOf(row.stamp) || null,
    async start(): Promise<LogStart> {
      const { cwd, timestamp } = objectOf((await readEvents(1))[0]);
      return startOf(cwd, timestamp);
    },
    async read(tally: Tally): Promise<Conversation[]> {
      const events = await readEvents(-1);
      tally.records += events.length;
      return readSession(events.map(objectOf), tally, session, stringOf(row.key));
    },
  };
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
