import type { ThreadActivity, ThreadProblem } from "@botholomew/threads";
import type { DreamOptions, WindowOptions } from "../core/options.ts";
import { latest } from "../core/text.ts";
import type { DreamOperation, Operation } from "../project/operation.ts";
import { ownWindow } from "./own-messages.ts";
import { chooseWindow, unreadSince, type Window } from "./window.ts";

/** Finds what a dream is to review, or the reason why it should not run now. */
export async function recall(run: DreamOperation, options: DreamOptions): Promise<Window | { skip: string }> {
  const now = new Date(run.startedAt);
  if (options.messages) return ownWindow(run, options.messages, options.since);
  if (options.scheduled?.enabled === false) return { skip: "Scheduled dreams are off: dream_enabled is false." };
  const { window, activity } = await findWindow(run, now, options);
  const skip = options.scheduled && whyNotQuiet(activity, now, options.scheduled.quietMinutes);
  return skip ? { skip } : window;
}

export async function findWindow(
  operation: Operation,
  now: Date,
  options: WindowOptions & { engine?: { name: string } },
): Promise<{ window: Window; activity: ThreadActivity[] }> {
  const { project, observer } = operation;
  const problems: ThreadProblem[] = [];
  const activity = await project.threads.activity({ onProblem: (problem) => problems.push(problem) });
  for (const { file, row, message } of problems)
    observer.warn(`${file}${row === null ? "" : `, row ${row}`} was not read: ${message}`);
  const window = await chooseWindow(operation, activity, now, options);
  if (problems.length > 0) window.caughtUpAt = null;
  if (!options.since) window.unreadHistory = await unreadSince(project.knowledge, activity, window.since ?? "");
  return { window, activity };
}

function whyNotQuiet(activity: ThreadActivity[], now: Date, quietMinutes: number): string | null {
  // A message from a clock that is far ahead must not put dreams off until its time comes.
  const horizon = new Date(now.getTime() + quietMinutes * 60_000).toISOString();
  const spoke = latest(activity.map((thread) => thread.last_human_at ?? "").filter((time) => time <= horizon));
  const minutes = Math.max(0, Math.floor((now.getTime() - Date.parse(spoke)) / 60_000));
  return minutes < quietMinutes
    ? `A person spoke ${minutes} min ago, and dreams wait for ${quietMinutes} min of quiet.`
    : null;
}
