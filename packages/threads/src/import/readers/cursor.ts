import fs from "node:fs";
import path from "node:path";
import { foldersUpFrom, type Json, objectOf, stringOf } from "@botholomew/base";
import { DateTime } from "luxon";
import { Conversation } from "../conversation.ts";
import { readBeside, readText } from "../input/document.ts";
import { findFiles } from "../input/files.ts";
import { blocksOf, textOf } from "../input/json.ts";
import { fileLog, isJsonLines, readRecords } from "../input/jsonl.ts";
import { SLUGGED } from "../project/aliases.ts";
import { type Log, type LogStart, type Source, startOf, type Whereabouts } from "../source.ts";
import type { Tally } from "../tally.ts";
import { elementText, stripHarnessElements } from "./injected.ts";
import { readReply } from "./reply.ts";

const TRANSCRIPTS = "agent-transcripts";
const QUERY = /(?:^|\n|>)<user_query>(.*)<\/user_query>/s;
/** What the buttons of a plan send, after the plan's title. */
const PLAN = /^Implement the (?:plan as specified|following to-dos? from the plan)/m;
const SPEAKER = /^(user|assistant|A):[ \t]*$/m;
/** In a plain-text transcript, what follows one of these marks is not what the agent said. */
const UNSPOKEN = /^\[(?:Thinking|Tool call|Tool result)\].*/ms;
/** As in `Tuesday, Jun 23, 2026, 11:19 AM (UTC-4)`. */
const TIME = /(\w{3})\w* (\d+, \d{4}, \d+:\d\d)\s([AP]M) \((UTC[^)]*)\)/;

export const cursor: Source = {
  // Its times are to the minute, and older logs have none.
  matches: "lineage",
  usualPlaces: ({ homeDir }: Whereabouts): string[] => [path.join(homeDir, ".cursor", "projects")],
  list: async (place: string): Promise<Log[]> =>
    findFiles(place, (name: string): boolean => isJsonLines(name) || name.endsWith(".txt"))
      .filter((file: string): boolean => file === place || !file.endsWith(".txt") || isOnlyCopy(file))
      .filter((file: string): boolean => file === place || !place.includes(".cursor") || file.includes(TRANSCRIPTS))
      .map(transcriptLog),
};

/** Cursor may keep a conversation in both forms. */
function isOnlyCopy(file: string): boolean {
  const stem = file.slice(0, -".txt".length);
  return ![stem, path.join(stem, path.basename(stem))].some((other) => fs.existsSync(`${other}.jsonl`));
}

/** Older versions write plain text, with a line such as `user:` before each turn. */
function readPlainText(file: string, tally: Tally): Json[] {
  const [before = "", ...turns] = readText(file).split(SPEAKER);
  if (before.trim() !== "") throw new Error("it is plain text, and not laid out as a transcript");
  tally.records += turns.length / 2;
  return turns.flatMap((speaker: string, index: number): Json[] => {
    const text = turns[index + 1] ?? "";
    if (index % 2 === 1) return [];
    // A line of YAML in a reply can read as a speaker's.
    if (speaker === "user") return QUERY.test(text) ? [{ role: "user", message: { content: text } }] : [];
    return [{ role: "assistant", message: { content: text.replace(UNSPOKEN, "").trim() } }];
  });
}

function transcriptLog(file: string): Log {
  const isSubagent = path.basename(path.dirname(file)) === "subagents";
  return {
    ...fileLog(file),
    isSubagent,
    start: async (): Promise<LogStart> => startOf(findWorkspace(file), timeOfFile(file)),
    async read(tally: Tally): Promise<Conversation[]> {
      const conversation = new Conversation(path.basename(file).replace(/\.(?:jsonl.*|txt)$/, ""), tally);
      conversation.attended = !isSubagent;
      conversation.hasRoughTimes = true;
      conversation.deletesRewound = true;
      let isDated = false;
      for await (const record of (file.endsWith(".txt") ? readPlainText : readRecords)(file, tally)) {
        const { content } = objectOf(record.message);
        if (content === undefined || (record.role !== "user" && record.role !== "assistant")) {
          tally.unfamiliar(record, record.type ?? record.role);
          continue;
        }
        if (record.role === "user") tally.checkPrompt(content);
        const time = record.role === "user" ? parseTime(elementText(textOf(content), "timestamp")) : null;
        isDated = conversation.setTime(time ?? (isDated ? null : timeOfFile(file)));
        if (record.role === "user") readPrompt(conversation, textOf(content));
        else readReply(conversation, blocksOf(content).map(withoutMark));
      }
      return [conversation];
    },
  };
}

function readPrompt(conversation: Conversation, text: string): void {
  const bare = text.replace(/<timestamp>[^<]*<\/timestamp>/, "");
  const words = bare.trimStart().startsWith("<system_notification>")
    ? ""
    : (QUERY.exec(bare)?.[1] ?? stripHarnessElements(bare));
  conversation.hear(words.trim(), conversation.attended && !PLAN.test(words));
}

/** Cursor ends a text so where it has left the model's thinking out. */
function withoutMark(block: Json): Json {
  return block.type === "text" ? { ...block, text: stringOf(block.text).replace(/\s*\[REDACTED\]$/, "") } : block;
}

function parseTime(text: string): number | null {
  const [, month, rest, half, zone] = TIME.exec(text) ?? [];
  return zone
    ? DateTime.fromFormat(`${month} ${rest} ${half}`, "LLL d, yyyy, h:mm a", { zone, locale: "en-US" }).toMillis()
    : null;
}

function timeOfFile(file: string): number {
  const { birthtimeMs, mtimeMs } = fs.statSync(file);
  return Math.min(birthtimeMs || mtimeMs, mtimeMs);
}

/** The logs name no folder. The one that holds them is named after it, and has its path if the CLI was trusted there. */
function findWorkspace(file: string): string | null {
  const transcripts = foldersUpFrom(file).find((folder: string): boolean => path.basename(folder) === TRANSCRIPTS);
  if (!transcripts) return null;
  const { workspacePath } = objectOf(readBeside(transcripts, "..", ".workspace-trusted"));
  return stringOf(workspacePath) || SLUGGED + path.basename(path.dirname(transcripts)).replace(/^-/, "");
}
