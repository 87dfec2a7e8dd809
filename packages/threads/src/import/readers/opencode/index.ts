import fs from "node:fs";
import path from "node:path";
import { isObject, type Json, objectOf, parseJson, stringOf } from "@botholomew/base";
import type { Conversation } from "../../conversation.ts";
import { readDocument } from "../../input/document.ts";
import { findFiles } from "../../input/files.ts";
import { blocksOf } from "../../input/json.ts";
import { fileLog } from "../../input/jsonl.ts";
import { columnsOf, type Query, readDatabase } from "../../input/sqlite.ts";
import { type Log, type LogStart, type Source, startOf, type Whereabouts } from "../../source.ts";
import type { Tally } from "../../tally.ts";
import { readSession } from "./session.ts";

export const opencode: Source = {
  matches: "anywhere",
  usualPlaces({ env, homeDir }: Whereabouts): string[] {
    const folder = path.join(env.XDG_DATA_HOME || path.join(homeDir, ".local", "share"), "opencode");
    return [path.resolve(folder, env.OPENCODE_DB || "")];
  },
  async list(place: string): Promise<Log[]> {
    const databases = findFiles(place, (name: string): boolean => /^opencode.*\.db$/.test(name), 0).filter(
      (file: string): boolean => !/\.(?:json|txt)$/.test(file),
    );
    if (databases.length > 0) return (await Promise.all(databases.map(listSessions))).flat();
    if (fs.existsSync(path.join(place, "storage", "session"))) {
      throw new Error("it is from before opencode had a database; run a newer opencode once, or export the sessions");
    }
    // opencode keeps its keys in the same folder.
    return findFiles(place, (name: string): boolean => /(?<!auth)\.json$/.test(name), 1).map(exportLog);
  },
};

function exportLog(file: string): Log {
  return {
    ...fileLog(file),
    async start(): Promise<LogStart> {
      const { directory, time } = objectOf(readDocument(file).info);
      return startOf(directory, objectOf(time).created);
    },
    async read(tally: Tally): Promise<Conversation[]> {
      const { info, messages } = readDocument(file);
      if (!isObject(info) || !Array.isArray(messages)) throw new Error("it is not what `opencode export` writes");
      const flat = blocksOf(messages).map((one: Json): Json => ({ ...objectOf(one.info), ...one }));
      return [readSession(info, flat, tally)];
    },
  };
}

function listSessions(file: string): Promise<Log[]> {
  return readDatabase(file, (query: Query): Log[] => {
    const tables = ["part", "message", "session_message"].filter((table) => columnsOf(query, table).length > 0);
    const stamps = tables.map((table: string): string => {
      const updated = columnsOf(query, table).includes("time_updated") ? "max(time_updated)" : "total(length(data))";
      const own = columnsOf(query, table).includes("session_id")
        ? "session_id = s.id"
        : "message_id IN (SELECT id FROM message WHERE session_id = s.id)";
      return `(SELECT count(*) || ' ' || ifnull(${updated}, '') FROM ${table} WHERE ${own})`;
    });
    const sessions = query(`SELECT s.*, json_array(${stamps}) AS stamp FROM session s ORDER BY s.rowid`);
    return Array.from(sessions, (row: Json): Log => sessionLog(file, row, tables));
  });
}

function sessionLog(file: string, row: Json, tables: string[]): Log {
  const id = stringOf(row.id);
  const [permission, revert] = [parseJson(stringOf(row.permission)), parseJson(stringOf(row.revert))];
  const info = {
    id,
    title: row.title,
    parentID: row.parent_id,
    permission,
    revert,
    time: { created: row.time_created },
  };
  return {
    file,
    session: id,
    isSubagent: Boolean(row.parent_id),
    stamp: `${row.stamp} ${row.time_updated} ${objectOf(revert).messageID}`,
    start: async (): Promise<LogStart> => startOf(row.directory, row.time_created),
    // A project's id is its repository's first commit.
    clues: async (): Promise<string[]> =>
      /^[0-9a-f]{40}$/.test(`${row.project_id}`) ? [`head ${row.project_id}`] : [],
    read: (tally: Tally): Promise<Conversation[]> =>
      readDatabase(file, (query: Query): Conversation[] => [readSession(info, readMessages(query, id, tables), tally)]),
  };
}

/** A version that writes both kinds of table has the same messages in each. */
function readMessages(query: Query, session: string, tables: string[]): Json[] {
  const rowsOf = (table: string, where: string, value: string): Json[] =>
    Array.from(
      tables.includes(table) ? query(`SELECT * FROM ${table} WHERE ${where}`, value) : [],
      ({ data, ...row }: Json): Json => ({
        time: { created: row.time_created },
        ...row,
        ...objectOf(parseJson(stringOf(data))),
      }),
    );
  const older = rowsOf("message", "session_id = ? ORDER BY json_extract(data, '$.time.created'), id", session).map(
    (message: Json): Json => ({
      ...message,
      // Read when the message is, since the parts hold all of the tools' output.
      get parts(): Json[] {
        return rowsOf("part", "message_id = ? ORDER BY id", stringOf(message.id));
      },
    }),
  );
  const createdAt = (message: Json = {}): number => Number(objectOf(message.time).created ?? 0);
  const known = new Set(older.map(({ id }: Json): unknown => id));
  const newer = rowsOf("session_message", "session_id = ? ORDER BY seq", session).filter(
    (message: Json): boolean => !known.has(message.id) && createdAt(message) > createdAt(older.at(-1)),
  );
  return [...older, ...newer];
}
