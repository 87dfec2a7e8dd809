import fs from "node:fs";
import path from "node:path";
import { foldersUpFrom } from "@botholomew/base";
import { DateTime } from "luxon";
import { Conversation } from "../conversation.ts";
import { findFiles } from "../input/files.ts";
import { blocksOf, type Json, objectOf, parseJson, stringOf, textOf } from "../input/json.ts";
import { fileLog, isJsonLines, readRecords } from "../input/jsonl.ts";
import { startOf } from "../input/start.ts";
import { SLUGGED } from "../project/folders.ts";
import type { Log, LogStart, Source, Whereabouts } from "../source.ts";
import type { Tally } from "../tally.ts";
import { elementText, stripHarnessElements } from "./injected.ts";

const TRANSCRIPTS = "agent-transcripts";
const QUERY = /(?:^|\n|>)<user_query>(.*)<\/user_query>/s;
/** As in `Tuesday, Jun 23, 2026, 11:19 AM (UTC-4)`. */
const TIME = /(\w{3})\w* (\d+, \d{4}, \d+:\d\d)\s([AP]M) \((UTC[^)]*)\)/;

export const cursor: Source = {
  // Its times are to the minute, and older logs have none.
  matches: "lineage",
  usualPlaces: ({ homeDir }: Whereabouts): string[] => [path.join(homeDir, ".cursor", "projects")],
  list: async (place: string): Promise<Log[]> =>
    findFiles(place, isJsonLines)
      .filter((file: string): boolean => file === place || !place.includes(".cursor") || file.includes(TRANSCRIPTS))
      .map(transcriptLog),
};

function transcriptLog(file: string): Log {
  const isSubagent = path.basename(path.dirname(file)) === "subagents";
  return {
    ...fileLog(file),
    isSubagent,
    start: async (): Promise<LogStart> => startOf(findWorkspace(file), timeOfFile(file)),
    async read(tally: Tally): Promise<Conversation[]> {
      const conversation = new Conversation(path.basename(file).replace(/\.jsonl.*/, ""));
      conversation.attended = !isSubagent;
      conversation.hasRoughTimes = true;
      conversation.deletesRewound = true;
      let isDated = false;
      for await (const record of readRecords(file, tally)) {
        const { content } = objectOf(record.message);
        if (content === undefined || (record.role !== "user" && record.role !== "assistant")) {
          tally.unfamiliar(record, record.type ?? record.role);
          continue;
        }
        if (record.role === "user") tally.checkPrompt(content);
        const time = record.role === "user" ? parseTime(elementText(textOf(content), "timestamp")) : null;
        isDated = conversation.setTime(time ?? (isDated ? null : timeOfFile(file)));
        if (record.role === "user") readPrompt(conversation, textOf(content), tally);
        else readReply(conversation, blocksOf(content), tally);
      }
      return [conversation];
    },
  };
}

function readPrompt(conversation: Conversation, text: string, tally: Tally): void {
  const bare = text.replace(/<timestamp>[^<]*<\/timestamp>/, "");
  const words = bare.trimStart().startsWith("<system_notification>")
    ? ""
    : (QUERY.exec(bare)?.[1] ?? stripHarnessElements(bare));
  if (words.trim()) conversation.prompt(words.trim());
  else tally.skip("injected");
}

function readReply(conversation: Conversation, blocks: Json[], tally: Tally): void {
  for (const block of blocks) {
    // Cursor writes this where it has left the model's thinking out.
    if (block.type === "text") conversation.say("assistant", stringOf(block.text).replace(/\s*\[REDACTED\]$/, ""));
    else if (block.type === "thinking") conversation.think(stringOf(block.thinking ?? block.text));
    else if (block.type === "tool_use") conversation.callTool(stringOf(block.id), stringOf(block.name), block.input);
    else tally.unfamiliarPart(block);
  }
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
  const trust = path.join(transcripts, "..", ".workspace-trusted");
  const { workspacePath } = objectOf(fs.existsSync(trust) && parseJson(fs.readFileSync(trust, "utf8")));
  return stringOf(workspacePath) || SLUGGED + path.basename(path.dirname(transcripts)).replace(/^-/, "");
}
