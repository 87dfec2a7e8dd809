import type { Message, Thread, ThreadStore } from "@botholomew/threads";
import { hasFailed } from "@botholomew/threads/internal";
import type { Ranges } from "../../core/ranges.ts";
import { compareText, oneLine } from "../../core/text.ts";
import { cleanMessage, cleanText } from "../../recall/visible.ts";
import { isEdit, listAttempts, tailOf } from "../../signals/calls.ts";
import { argumentsOf } from "../../signals/tool-calls.ts";
import { ASSENT } from "./cues.ts";
import { listExchanges, listVisible, ownWords, type Page } from "./exchanges.ts";
import { renderCall } from "./failures.ts";
import { cutText, PASSAGE_CHARACTERS, type Passage, shorten } from "./passage.ts";
import { isCurrent } from "./setting.ts";

/** Threads are listed by their start, and an older one may have been taken up again. */
const [LISTED, READ] = [200, 12];
const [LINE_CHARACTERS, LAST_MESSAGES] = [300, 12];
const PATCHED_FILE = /\*\*\* (?:Add|Update|Delete) File: ([^\n\\"]+)/g;

interface Wanted {
  branch?: string;
  threadId?: string;
  limit: number;
}

/** The last conversations on the branch, or in the project if the branch has had none, newest first. */
export async function findLeftOff(
  threads: Pick<ThreadStore, "list" | "readWithin">,
  forgotten: Map<string, Ranges>,
  { branch, threadId, limit }: Wanted,
): Promise<Passage[]> {
  const listed = (await threads.list({ type: "chat_session", limit: LISTED })).filter(
    ({ id }) => !isCurrent({ threadId }, id),
  );
  const summarise = async (some: Thread[]): Promise<Passage[]> => {
    const passages: Passage[] = [];
    for (const { id } of some) {
      if (passages.length >= Math.max(READ, limit)) break;
      passages.push(...summariseThread(await threads.readWithin(id, "all"), forgotten.get(id)));
    }
    return passages.sort((a, b) => compareText(b.created_at, a.created_at)).slice(0, limit);
  };
  const onBranch = await summarise(listed.filter((thread) => branch && thread.branch === branch));
  return onBranch.length > 0 ? onBranch : summarise(listed);
}

/** What was asked, what was changed and what was left open. It is dated by its end, and points at its last request. */
function summariseThread(page: Page, forgotten: Ranges | undefined): Passage[] {
  const [messages, exchanges] = [listVisible(page, forgotten), listExchanges(page, forgotten)];
  const requests = exchanges.flatMap(({ person }) =>
    person && !person.call_id && !ASSENT.test(person.content) ? person : [],
  );
  const [first, last, reply] = [requests[0], requests.at(-1), exchanges.at(-1)?.agent];
  if (!first || !last) return [];
  const wordsOf = (message: Message): string => ownWords({ ...message, content: cleanText(message.content) });
  const calls = messages.filter(({ kind }) => kind === "tool_use");
  const ending = listAttempts(messages.slice(-LAST_MESSAGES).map((each) => cleanMessage(page.thread, each))).at(-1);
  const parts = {
    Branch: page.thread.branch ?? "",
    "User, first": wordsOf(first),
    "User, last": last === first ? "" : wordsOf(last),
    Changed: listChanged(calls, messages).join(", "),
    "Still to do": listUnfinished(calls).join("; "),
    "The last call failed": ending?.failed ? renderCall(ending, LINE_CHARACTERS / 2) : "",
  };
  const lines = Object.entries(parts).flatMap(([label, text]) =>
    text ? `${label}: ${shorten(oneLine(cleanText(text)), LINE_CHARACTERS)}` : [],
  );
  const room = PASSAGE_CHARACTERS - lines.join("\n").length - "\nAgent, last: ".length;
  // An agent's report ends with what is left, and with its question.
  if (reply) lines.push(`Agent, last: ${cutText(wordsOf(reply), null, Math.min(room, 900), true)}`);
  // An answer to what was off the record or forgotten is left out, but was given.
  else if (
    !page.messages.some(
      ({ role, kind, sequence }) => role === "assistant" && kind === "message" && sequence > last.sequence,
    )
  )
    lines.push("The agent had not answered.");
  const created_at = messages.at(-1)?.created_at ?? last.created_at;
  return [{ thread_id: last.thread_id, sequence: last.sequence, created_at, text: lines.join("\n") }];
}

/** The files that were edited, the latest first. */
function listChanged(calls: Message[], messages: Message[]): string[] {
  const refused = new Set(
    messages.filter((each) => each.kind === "tool_result" && hasFailed(each)).map((each) => each.call_id),
  );
  const edits = calls.filter(
    ({ tool_name, call_id }) => isEdit({ tool: tool_name ?? "" }) && !(call_id && refused.has(call_id)),
  );
  const files = edits.flatMap(({ tool_input }) => {
    const { file_path, path, filePath } = argumentsOf(tool_input);
    const named = file_path ?? path ?? filePath;
    return typeof named === "string"
      ? [named]
      : Array.from((tool_input ?? "").matchAll(PATCHED_FILE), ([, file = ""]) => file);
  });
  return [...new Set(files.reverse().map((file) => tailOf(file.replaceAll("\\", "/"), 2)))];
}

/** What the agent's last list of tasks had not ticked off. */
function listUnfinished(calls: Message[]): string[] {
  const { todos, plan } = argumentsOf(
    calls.findLast(({ tool_name }) => /todo_?write|update_plan/i.test(tool_name ?? ""))?.tool_input,
  );
  return [todos ?? plan ?? []]
    .flat()
    .map(argumentsOf)
    .filter(({ status }) => status === "pending" || status === "in_progress")
    .map(({ content, step }) => String(content ?? step ?? ""));
}
