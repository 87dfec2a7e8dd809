import type { Entry } from "@botholomew/knowledge";
import type { Message, ThreadPage } from "@botholomew/threads";
import { MESSAGE_KINDS, ROLES } from "@botholomew/threads/internal";
import { NO_PROGRESS, type OwnThread } from "../core/accepted.ts";
import { DreamError } from "../core/errors.ts";
import type { OwnMessage } from "../core/options.ts";
import { byThread, includes } from "../core/ranges.ts";
import { fingerprint } from "../core/text.ts";
import { OWN_THREADS } from "../project/cursor.ts";
import type { DreamOperation } from "../project/operation.ts";
import { listForgotten, readRefusals } from "../project/records.ts";
import { withoutFutureDates } from "./future.ts";
import type { Window } from "./window.ts";

/**
 * A window over the caller's own messages, which are not written anywhere. A conversation that has grown since an
 * earlier dream keeps its id and its times, so that nothing in it counts twice. The project's threads can be cited too.
 */
export async function ownWindow(run: DreamOperation, messages: OwnMessage[], since?: Date): Promise<Window> {
  const { threads, knowledge } = run.project;
  const known = (await OWN_THREADS.read(knowledge)) ?? [];
  const defaultId = await identify(run, known, messages);
  const pages = new Map<string, ThreadPage>();
  for (const [index, own] of messages.entries()) {
    const id = own.thread_id ?? defaultId;
    const [mark, seenAt] = known.find((thread) => thread.id === id)?.messages[pages.get(id)?.total ?? 0] ?? [];
    const message = parseMessage(own, index, seenAt && mark === markMessage(own) ? seenAt : run.startedAt);
    const page = pages.get(id) ?? emptyPage(id, message.created_at);
    page.total = page.messages.push({ ...message, thread_id: id, sequence: page.total + 1 });
    pages.set(id, page);
  }
  const from = since?.toISOString() ?? null;
  const forgotten = byThread(await listForgotten(knowledge));
  const own = [...pages].map(
    ([id, page]): OwnThread => ({ id, messages: page.messages.map((each) => [markMessage(each), each.created_at]) }),
  );
  return {
    since: from,
    warn: run.observer.warn,
    source: withoutFutureDates(
      {
        ...threads,
        resolve: async (prefix) => (pages.has(prefix) ? prefix : threads.resolve(prefix)),
        read: async (id) => pages.get(id) ?? threads.read(id),
      },
      run,
      from,
    ),
    threads: [...pages.keys()].map((id) => ({
      id,
      wants: ({ created_at, sequence }) => created_at >= (from ?? "") && !includes(forgotten.get(id) ?? [], sequence),
    })),
    takenBack: new Set(),
    progress: { ...NO_PROGRESS, own },
    caughtUpAt: null,
  };
}

/** The id of the conversation that the messages with no `thread_id` make up: one that they repeat or continue, or a new one. */
async function identify(run: DreamOperation, known: OwnThread[], messages: OwnMessage[]): Promise<string> {
  const unnamed = messages.filter((message) => message.thread_id === undefined);
  const marks = unnamed.map(markMessage);
  const isSameTime = (time: string, index: number): boolean =>
    new Date(unnamed[index]?.created_at ?? time).getTime() === Date.parse(time);
  const earlier = known.findLast(
    ({ id, messages: seen }) =>
      id.startsWith("messages-") &&
      seen.every(
        ([mark, time], index) =>
          mark === (marks[index] ?? mark) && (seen.length < marks.length || isSameTime(time, index)),
      ),
  );
  // Two talks of several turns are never word for word alike, but a person may well give one order twice.
  const mayBeNew =
    earlier &&
    marks.length <= earlier.messages.length &&
    unnamed.filter(({ role }) => role === "user").length === 1 &&
    unnamed.every(({ created_at }) => created_at === undefined);
  if (earlier && !(mayBeNew && (await isOvertaken(run, known, earlier)))) return earlier.id;
  const idOf = (salt: string): string =>
    `messages-${fingerprint(JSON.stringify(messages.map(({ content }) => content)) + salt).slice(0, 12)}`;
  return known.some(({ id }) => id === idOf("")) ? idOf(run.id) : idOf("");
}

/**
 * Whether a later conversation of the caller's has changed memory, so that saying this one's words again would matter.
 * If a person has corrected or taken back what it led to, a log that is only passed again must not undo that.
 */
async function isOvertaken({ project }: DreamOperation, known: OwnThread[], thread: OwnThread): Promise<boolean> {
  const stores = [project.knowledge, (await project.user?.find())?.knowledge ?? []].flat();
  const entries = (await Promise.all(stores.map((store) => store.list({ includeRetired: true })))).flat();
  const refused = (await Promise.all(stores.map(readRefusals))).flat().flatMap(({ sources }) => sources);
  const cites = (evidence: { thread_id: string }[], among: OwnThread[]): boolean =>
    evidence.some(({ thread_id }) => among.some(({ id }) => id === thread_id));
  const isCorrected = ({ evidence, version }: Entry): boolean =>
    cites(evidence, [thread]) &&
    !cites(
      evidence.filter((each) => each.version === version),
      known,
    );
  const later = known.slice(known.indexOf(thread) + 1);
  return (
    entries.some(({ evidence }) => cites(evidence, later)) && !entries.some(isCorrected) && !cites(refused, [thread])
  );
}

function markMessage({ role, content }: Pick<Message, "role" | "content">): string {
  return fingerprint(`${role} ${content}`).slice(0, 8);
}

function parseMessage(own: OwnMessage, index: number, now: string): Omit<Message, "thread_id" | "sequence"> {
  const { role, content, kind = "message", tool_name = null, tool_input = null } = own;
  const time = new Date(own.created_at ?? now);
  if (
    !ROLES.includes(role) ||
    !MESSAGE_KINDS.includes(kind) ||
    typeof content !== "string" ||
    Number.isNaN(time.getTime())
  ) {
    throw new DreamError("invalid_message", `messages[${index}] is not a message.`, {
      hint: `Give each a role (${ROLES.join(", ")}), text as its content, and an ISO time if it has created_at.`,
    });
  }
  return {
    role,
    kind,
    content,
    tool_name,
    tool_input,
    duration_ms: null,
    token_count: null,
    created_at: time.toISOString(),
  };
}

function emptyPage(id: string, started_at: string): ThreadPage {
  return {
    thread: { id, type: "chat_session", title: "", task_id: null, source: null, started_at, ended_at: null },
    messages: [],
    total: 0,
  };
}
