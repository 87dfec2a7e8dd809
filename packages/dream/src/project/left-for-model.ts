import type { ThreadActivity } from "@botholomew/threads";
import type { StateChange } from "../core/plan.ts";
import { byThread, type MessageSet, withoutMessages } from "../core/ranges.ts";
import { recordKind, type StateReader } from "./record-kind.ts";

/** The messages that the cursor has passed, but that only the local engine has read, in a dream with `leaveUnread`. */
const LEFT_FOR_MODEL = recordKind<MessageSet>("left-for-model");

/** It has no limit of age, since each dream has limits of its own on what it may spend. */
export async function readLeftForModel(store: StateReader, activity: ThreadActivity[]): Promise<MessageSet> {
  const present = new Set(activity.map(({ thread }) => thread.id));
  return ((await LEFT_FOR_MODEL.read(store)) ?? []).filter(([id]) => present.has(id));
}

/** Adds what a dream has read, if it leaves that unread, and takes it away if a model read it. */
export async function planLeftForModel(
  store: StateReader,
  read: MessageSet,
  { engine, leaveUnread }: { engine: { name: string }; leaveUnread?: boolean },
): Promise<StateChange> {
  if (read.length === 0 || (engine.name === "local" && !leaveUnread)) return {};
  const before = (await LEFT_FOR_MODEL.read(store)) ?? [];
  if (leaveUnread) return LEFT_FOR_MODEL.put([...byThread(before, read)]);
  const left = withoutMessages(before, read);
  return left.length > 0 ? LEFT_FOR_MODEL.put(left) : LEFT_FOR_MODEL.drop();
}
