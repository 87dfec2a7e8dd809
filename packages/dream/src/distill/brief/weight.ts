import type { SnapshotMessage } from "../../core/snapshot.ts";
import { fingerprint } from "../../core/text.ts";
import { roomForQuestion } from "./question.ts";
import { isSpeech, personsWords, SHOWN, scheduleOf } from "./speech.ts";

const HEADING = 80;
const LABEL = 20;
const CALL = 160;
const REMEMBERED_SCHEDULES = 200;

/** Tells about how many bytes each message adds to a digest. It is given each thread's messages in order. */
export function digestWeigher(): (message: SnapshotMessage) => number {
  const schedules = new Set<string>();
  let thread = { id: "", sequence: 0, prompted: false, agentSaid: 0 };
  const bytes = (text: string, most?: number): number => LABEL + Buffer.byteLength(text.slice(0, most));

  function weighSpeech(message: SnapshotMessage): number {
    const { origin, content } = message;
    if (origin === "agent") {
      thread.agentSaid = content.length;
      return thread.prompted ? 0 : bytes(content, SHOWN.note);
    }
    const answered = Math.min(thread.agentSaid, roomForQuestion(content));
    thread = { ...thread, prompted: true, agentSaid: 0 };
    if (origin === "human")
      return bytes(personsWords(message)) + (message.call_id ? CALL : answered && LABEL + answered);
    if (schedules.size > REMEMBERED_SCHEDULES) schedules.clear();
    const known = schedules.size === schedules.add(fingerprint(scheduleOf(message))).size;
    return known ? 1 : bytes(content, SHOWN.scheduled) + SHOWN.scheduled;
  }

  return (message: SnapshotMessage): number => {
    const opens = message.thread_id !== thread.id || message.sequence <= thread.sequence;
    if (opens) thread = { id: message.thread_id, sequence: 0, prompted: false, agentSaid: 0 };
    thread.sequence = message.sequence;
    // What is not shown is still held in memory, so it weighs a little.
    return (opens ? HEADING : 0) + (isSpeech(message) ? weighSpeech(message) : 0) + message.content.length / 200;
  };
}
