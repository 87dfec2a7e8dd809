import { parseShell } from "@botholomew/base/shell";
import type { Guard } from "@botholomew/knowledge";
import { isAuditThread, type Message, type Thread, ThreadError } from "@botholomew/threads";
import { escapePattern, hasFailed } from "@botholomew/threads/internal";
import type { ThreadReader } from "../core/engine.ts";
import { isProjectFolder } from "./bounds.ts";
import { type Call, parseGuardedCall } from "./call.ts";
import { branchAfter } from "./command.ts";
import { effectOf, historyAfter, NO_HISTORY } from "./history.ts";
import { matchCall } from "./match.ts";
import { listOf } from "./patterns.ts";

/** A model that is slow takes this long to begin a call, and to write it. */
const [PAUSE_MS, MS_A_CHARACTER] = [30_000, 20];
const NEGATED = /\b(?:never|not|no|don'?t|stop|avoid|without|why)\b|n[’']t\b/;

/** A past call that a guard would have held. */
export interface HeldCall extends Pick<Message, "thread_id" | "sequence" | "created_at"> {
  /** The shell line, the file or the tool. */
  call: string;
  /** The person's last message seems to have asked for it. */
  asked_for: boolean;
}

export interface Replay {
  /** How many calls were made in all. */
  calls: number;
  /** For each guard, oldest first. */
  held: HeldCall[][];
}

/**
 * Puts every past call of a project to the guards, with the matcher that the hooks use. Nothing held those calls, so
 * none counts as made again, and a `check` lists each of them.
 */
export async function replayGuards(
  { threads, dir }: { threads: ThreadReader; dir: string },
  guards: Guard[],
): Promise<Replay> {
  const replay: Replay = { calls: 0, held: guards.map(() => []) };
  for (const thread of guards.length > 0 ? await threads.list() : []) {
    if (isAuditThread(thread)) continue;
    const page = await threads.read(thread.id).catch((error: unknown) => {
      if (!(error instanceof ThreadError)) throw error;
    });
    if (page) replayThread(page, guards, dir, replay);
  }
  for (const held of replay.held) held.sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));
  return replay;
}

function replayThread(
  { thread, messages }: { thread: Thread; messages: Message[] },
  guards: Guard[],
  root: string,
  replay: Replay,
): void {
  const awaited = guards.flatMap(({ unless_ran }) => listOf(unless_ran));
  let open: { use: Message; call: Call }[] = [];
  const stoppedAt = new Map<Guard, number>();
  let [history, prompt, branch]: [typeof NO_HISTORY, string, string?] = [NO_HISTORY, ""];
  // A thread does not say in which folder a call was made, so `cd ..` may have led from a subfolder back to the top.
  const covers = (folder: string): boolean | undefined => /^[./]*$/.test(folder) || isProjectFolder(root, folder);

  const put = (call: Call, { thread_id, sequence, created_at }: Message): void => {
    // A thread does not keep the notice of how a background task ended, so it is taken to have succeeded.
    const context = { ...history, ran: history.ran.concat(...Object.values(history.running)), branch, root, covers };
    for (const [index, guard] of guards.entries()) {
      if (stoppedAt.get(guard) === history.edits || !matchCall(guard, call, context)) continue;
      if (guard.stop) stoppedAt.set(guard, history.edits);
      const held = { thread_id, sequence, created_at, call: describeCall(call), asked_for: isAskedFor(guard, prompt) };
      // The copy frees the thread's text, of which these strings are slices.
      replay.held[index]?.push(structuredClone(held));
    }
  };

  for (const [at, message] of messages.entries()) {
    const { kind, role, call_id, tool_name } = message;
    // Codex logs only the branch that it started on, so there the checkouts are followed.
    if (thread.source !== "codex" || branch === undefined) branch = message.branch ?? branch;
    if (kind === "tool_use") {
      const call = parseGuardedCall({ tool: tool_name ?? "", input: message.tool_input });
      replay.calls++;
      put(call, message);
      open.push({ use: message, call });
    } else if (kind === "tool_result") {
      const found = open.findIndex(({ use }) => use.call_id === call_id);
      const [done] = found < 0 ? [] : open.splice(found, 1);
      if (!done) continue;
      const failed = hasFailed(message);
      history = historyAfter(history, effectOf(done.call, awaited, { root }), message.content, failed);
      if (!failed && /\b(?:checkout|switch)\b/.test(done.call.line))
        branch = parseShell(done.call.line).map(branchAfter).findLast(Boolean) ?? branch;
    } else if (kind === "message" && role === "user") {
      prompt = message.content;
      open = open.filter(({ use }) => use.call_id !== undefined);
    } else if (kind === "message" && role === "assistant" && endsTurn(message, messages[at + 1])) {
      put(parseGuardedCall("stop"), message);
    }
  }
}

/**
 * An answer in a question dialog belongs to a call, and the turn goes on after it. A turn that a slash command or a
 * notice began has no prompt in the thread, and shows only as a second reply, or as a pause before the next call.
 */
function endsTurn(reply: Message, next: Message | undefined): boolean {
  if (next?.kind !== "tool_use") return next?.kind !== "tool_result" && next?.call_id === undefined;
  const writingMs = JSON.stringify(next.tool_input ?? "").length * MS_A_CHARACTER;
  return Date.parse(next.created_at) - Date.parse(reply.created_at) > PAUSE_MS + writingMs;
}

function describeCall({ tool, line, edits }: Call): string {
  if (tool === null) return "(the end of a turn)";
  return line || [tool, ...edits.map(({ file }) => file)].join(" ");
}

/** Whether a prompt names what the guard holds, in a clause that does not forbid it. It is a rough reading. */
function isAskedFor({ command, edit, tool, containing }: Guard, prompt: string): boolean {
  const lastWord = (pattern: string): string | undefined =>
    pattern.split(/[\s*]+/).findLast((word) => /\w\w/.test(word));
  const lastPart = (pattern: string): string | undefined => pattern.split(/[*/]|__/).findLast(Boolean);
  const names = [
    ...listOf(command).map((pattern) => lastWord(pattern)?.replace(/^-+/, "")),
    ...listOf(containing ?? edit ?? tool).map((pattern) => lastPart(pattern)?.replace(/\.\w+$/, "")),
  ].flatMap((name) => (name ? new RegExp(`${escapePattern(name.toLowerCase())}\\W`) : []));
  const clauses = prompt.toLowerCase().split(/[,;!\n]|\.\s/);
  return clauses.some((clause) => !NEGATED.test(clause) && names.some((name) => name.test(`${clause} `)));
}
