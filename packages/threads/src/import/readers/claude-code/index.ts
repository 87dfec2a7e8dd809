import path from "node:path";
import { objectOf, stringOf } from "@botholomew/base";
import { Conversation, type Entry } from "../../conversation.ts";
import { findFiles } from "../../input/files.ts";
import { isJsonLines, jsonLinesLog, type Records } from "../../input/jsonl.ts";
import type { Log, Source, Whereabouts } from "../../source.ts";
import type { Tally } from "../../tally.ts";
import { readReply } from "../reply.ts";
import { dropRewound, type Step, stepOf } from "./rewinds.ts";
import { isFromPerson, readAttachment, readUser } from "./user.ts";

/** Those that repeat or describe the conversation, and so would be taken for a part of it. */
const BOOKKEEPING =
  /^(?:system|summary|progress|queue-operation|last-prompt|(?:custom|ai)-title|declined-call|api-request.*|content-replacement)$/;

export const claudeCode: Source = {
  matches: "anywhere",
  usualPlaces: ({ env, homeDir }: Whereabouts): string[] => [
    path.join(env.CLAUDE_CONFIG_DIR || path.join(homeDir, ".claude"), "projects"),
  ],
  list: async (place: string): Promise<Log[]> =>
    findFiles(place, (name: string): boolean => isJsonLines(name) && !/^(?:journal|history)\./.test(name)).map(
      (file: string): Log => ({
        ...jsonLinesLog(file, readClaudeCode),
        isSubagent: path.basename(file).startsWith("agent-"),
      }),
    ),
};

async function readClaudeCode(records: Records, tally: Tally, name: string): Promise<Conversation[]> {
  const conversation = new Conversation(name, tally);
  const steps: Step[] = [];
  const seen = new Set<unknown>();
  for await (const record of records) {
    const type = stringOf(record.type);
    const { content, model } = objectOf(record.message);
    if (BOOKKEEPING.test(type)) {
      conversation.title = stringOf(record.customTitle) || conversation.title || stringOf(record.aiTitle);
    } else if (!["user", "assistant", "attachment"].includes(type)) tally.unfamiliar(record);
    else if (!conversation.setTime(record.timestamp)) tally.unknown("a record has no time");
    else if (record.uuid && seen.has(record.uuid)) {
      tally.skip("already_imported");
      continue;
    } else {
      if (seen.size === 0) conversation.attended = isFromPerson(record);
      seen.add(record.uuid);
      conversation.branch = stringOf(record.gitBranch);
      if (type === "attachment") readAttachment(conversation, record);
      else if (content === undefined) tally.unknown("a message has no content");
      else if (type === "user") readUser(conversation, record);
      else if (model !== "<synthetic>") readReply(conversation, content);
    }
    steps.push(stepOf(record, conversation.entries.splice(0)));
  }
  conversation.entries = dropRewound(steps, tally);
  // Claude Code warms its subagents up with a throwaway exchange.
  const worked = conversation.entries.some((entry: Entry): boolean => entry.kind === "tool_use");
  return name.startsWith("agent-") && !worked ? [] : [conversation];
}
