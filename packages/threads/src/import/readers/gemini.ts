import fs from "node:fs";
import path from "node:path";
import { foldersUpFrom, type Json, objectOf, parseJson, stringOf } from "@botholomew/base";
import { Conversation, type Entry } from "../conversation.ts";
import { readBeside, readDocument, readText } from "../input/document.ts";
import { findFiles } from "../input/files.ts";
import { blocksOf, textOf, textsOf } from "../input/json.ts";
import { fileLog, type Records, readRecords } from "../input/jsonl.ts";
import { HASHED } from "../project/aliases.ts";
import { type Log, type LogStart, type Source, startOf, type Whereabouts } from "../source.ts";
import { Tally } from "../tally.ts";
import { answerTo } from "./answers.ts";
import { stripHarnessElements } from "./injected.ts";

const NOTICE = /^(?:This is the Gemini CLI\. We are setting up|System: |<state_snapshot>)/;
const REFERENCED_FILES = /\n?--- Content from referenced files ---.*/s;
/** What hooks gave follows a tool's output, with its own angle brackets escaped. */
const FROM_HOOKS = /(?:\n\n)?<hook_context>[^<]*<\/hook_context>$/;
const SHELL = "I ran the following shell command:";
const EXIT_CODE = /^Exit Code: [1-9]\d*$/m;

export const gemini: Source = {
  matches: "anywhere",
  // Under its macOS sandbox it may write only to the second.
  usualPlaces: ({ env, homeDir }: Whereabouts): string[] =>
    ["", ".cache"].map((folder: string): string => path.join(env.GEMINI_CLI_HOME || homeDir, folder, ".gemini", "tmp")),
  async list(place: string): Promise<Log[]> {
    const files = findFiles(place, (name: string): boolean => /\.jsonl?$/.test(name));
    const chats = files.filter((file: string): boolean => file.split(path.sep).includes("chats"));
    const isOther = (file: string): boolean => /^(?:logs|checkpoint.*)\.json$/.test(path.basename(file));
    // Resuming a session of the older kind copies it to JSON Lines.
    return (chats.length > 0 || (place.includes(".gemini") && files[0] !== place) ? chats : files)
      .filter((file: string): boolean => !isOther(file) && !fs.existsSync(`${file}l`))
      .map(sessionLog);
  },
};

function sessionLog(file: string): Log {
  const isDocument = /\.json$/i.test(file);
  const recordsOf = (tally: Tally): Records => (isDocument ? [readDocument(file)] : readRecords(file, tally));
  return {
    ...fileLog(file),
    isSubagent: path.basename(path.dirname(path.dirname(file))) === "chats",
    async start(): Promise<LogStart> {
      for await (const { projectHash, startTime } of recordsOf(new Tally())) {
        return startOf(
          readProjectRoot(projectFolderOf(file) ?? file) || (projectHash && HASHED + projectHash),
          startTime,
        );
      }
      return startOf(null, null);
    },
    async read(tally: Tally): Promise<Conversation[]> {
      const conversation = new Conversation(path.basename(file), tally);
      conversation.deletesRewound = isDocument;
      if (isDocument) tally.records++;
      await replay(recordsOf(tally), conversation, projectFolderOf(file));
      return [conversation];
    },
  };
}

/** The folder that Gemini CLI keeps for the project, if the log is in one. */
function projectFolderOf(file: string): string | undefined {
  const chats = foldersUpFrom(file).find((folder: string): boolean => path.basename(folder) === "chats");
  return chats && path.dirname(chats);
}

export function readProjectRoot(folder: string): string {
  const marker = path.join(folder, ".project_root");
  return fs.existsSync(marker) ? readText(marker).trim() : "";
}

/** Keeps the messages that stand. A message is written again each time that it grows. What compression drops is kept. */
async function replay(records: Records, conversation: Conversation, folder?: string): Promise<void> {
  const messages = new Map<unknown, Entry[]>();
  let isInPlace = false;
  const read = (message: Json, index?: number): void => {
    isInPlace ||= message.type === "user" && textOf(message.content).includes(`temporary directory is: ${folder}\n`);
    readMessage(conversation, message);
    messages.set(message.id ?? index, conversation.entries.splice(0));
  };
  for await (const record of records) {
    const about = record.sessionId ? record : objectOf(record.$set);
    conversation.setTime(record.timestamp ?? about.startTime);
    conversation.setTime(about.lastUpdated);
    conversation.key = stringOf(record.sessionId) || conversation.key;
    conversation.title = stringOf(about.summary) || conversation.title;
    if (about.kind === "subagent") conversation.attended = false;
    // A later list of messages only restates the history, as the model now sees it.
    if (messages.size === 0) blocksOf(about.messages).forEach(read);
    if (record.$rewindTo) {
      const ids = [...messages.keys()];
      for (const id of ids.includes(record.$rewindTo) ? ids.slice(ids.indexOf(record.$rewindTo)) : []) {
        messages.delete(id);
        conversation.tally.skip("rewound");
      }
    } else if (record.id && record.type && "content" in record) read(record);
    else if (!(record.sessionId && !record.type) && !record.$set && !record.$patch)
      conversation.tally.unfamiliar(record);
  }
  conversation.entries = [...messages.values()].flat();
  if (!folder || !isScripted(conversation, readBeside(folder, "logs.json") ?? (isInPlace ? [] : undefined))) return;
  conversation.attended = false;
  for (const entry of conversation.entries) if (entry.role === "user") entry.role = "system";
}

/**
 * Nothing in a log marks `gemini -p`, but `logs.json` lists all that was `typed` at the interface. That the file is
 * missing says so only of a log that is still where it was written.
 */
function isScripted({ key, entries }: Conversation, typed: unknown): boolean {
  const prompts = new Set(entries.filter(({ role }: Entry): boolean => role === "user").map(({ content }) => content));
  const isOwn = ({ sessionId, message }: Json): boolean => sessionId === key || prompts.has(stringOf(message));
  return Array.isArray(typed) && !blocksOf(typed).some(isOwn);
}

function readMessage(conversation: Conversation, message: Json): void {
  const { tally } = conversation;
  if (!conversation.setTime(message.timestamp)) tally.problem("a message has no time");
  else if (message.type === "user") readPrompt(conversation, message);
  else if (message.type === "gemini") readReply(conversation, message);
  else if (["info", "error", "warning"].includes(stringOf(message.type))) tally.skip("injected");
  else tally.unfamiliarPart(message);
}

/** `displayContent` is what was typed, where `content` has a command or a file expanded. */
function readPrompt(conversation: Conversation, message: Json): void {
  conversation.tally.checkPrompt(message.content);
  const shown = textsOf(message.displayContent);
  const texts = shown.length > 0 ? shown : textsOf(message.content);
  const words = texts.map(stripHarnessElements).filter(Boolean).join("\n").replace(REFERENCED_FILES, "");
  if (words.startsWith(SHELL)) conversation.shell(words);
  else if (words && !NOTICE.test(words)) conversation.prompt(words);
  else if (texts.length > 0) conversation.tally.skip("injected");
}

function readReply(conversation: Conversation, message: Json): void {
  for (const { subject, description } of blocksOf(message.thoughts)) {
    conversation.think([subject, description].map(stringOf).filter(Boolean).join("\n"));
  }
  conversation.say("assistant", textOf(blocksOf(message.content).filter(({ thought }: Json): boolean => !thought)));
  const calls = blocksOf(message.toolCalls);
  for (const { id, name, args } of calls) conversation.callTool(stringOf(id), stringOf(name), args);
  for (const call of calls)
    if (/^(?:success|error|cancelled)$/.test(stringOf(call.status))) readResult(conversation, call);
}

function readResult(conversation: Conversation, call: Json): void {
  const { output, error } = objectOf(objectOf(blocksOf(call.result)[0]?.functionResponse).response);
  const text = (stringOf(output) || stringOf(error) || textOf(call.result))
    .replace(FROM_HOOKS, "")
    .replace(/^<untrusted_context>\n|\n<\/untrusted_context>$/g, "");
  const failed =
    call.status !== "success" || Boolean(error) || (call.name === "run_shell_command" && EXIT_CODE.test(text));
  conversation.setTime(call.timestamp);
  conversation.toolResult(stringOf(call.id), text, failed);
  if (call.name !== "ask_user") return;
  const answers = objectOf(objectOf(parseJson(text)).answers);
  for (const [index, asked] of blocksOf(objectOf(call.args).questions).entries()) {
    conversation.answer(stringOf(call.id), answerTo(asked, stringOf(answers[index])));
  }
}
