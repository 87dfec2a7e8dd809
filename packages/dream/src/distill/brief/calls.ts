import { messageKey } from "../../core/evidence.ts";
import type { Snapshot, SnapshotMessage } from "../../core/snapshot.ts";
import { oneLine } from "../../core/text.ts";
import { LESSON_CONVERSATIONS } from "../../signals/lesson.ts";
import { hasFailed, isEveryday } from "../../signals/tool-calls.ts";
import { opening } from "./text.ts";

const CALL_CHARACTERS = 130;
const ERROR_CHARACTERS = 150;
/** How many failed calls a digest shows, besides those that a person answered. */
const MOST_ERRORS = 30;
const ERROR_LINE = /\b(?:\w*error|err|fatal|failed|cannot|denied|not found|no such|invalid|blocked|refused|exceeds)\b/i;
const ONLY_A_STATUS = /^\W*(?:error:? )?(?:exit|exited with) code \d+\W*$/i;
const PARTICULARS = /(["'`]).*?\1|\S*[/\\]\S*|\w*\d\w*/g;
/** The fields of a call's input that say what it does, most telling first. */
const TELLING_FIELDS = ["question", "command", "cmd", "file_path", "path", "url", "pattern", "query", "description"];

/** The call that a result, or a person's answer, belongs to. */
export function callOf(message: SnapshotMessage, messages: SnapshotMessage[]): SnapshotMessage | undefined {
  return messages.findLast(
    ({ kind, sequence, call_id }) => kind === "tool_use" && sequence < message.sequence && call_id === message.call_id,
  );
}

export function describeCall({ tool_name, tool_input }: SnapshotMessage): string {
  const input = tool_input ?? "";
  const [values = []] = TELLING_FIELDS.map((field) =>
    Array.from(
      input.matchAll(new RegExp(`"${field}":\\s*"((?:[^"\\\\]|\\\\.){1,600})`, "g")),
      ([, value = ""]) => value,
    ),
  ).filter((found) => found.length > 0);
  const shown = (values.length > 0 ? values : [input]).slice(0, 4).map((value) => opening(value, CALL_CHARACTERS));
  return `${opening(tool_name ?? "tool", 60)}: ${shown.join(" | ")}`;
}

/** The line of a failed call's output that says what went wrong. */
export function errorLine({ content }: SnapshotMessage): string {
  const lines = content.replace(/<\/?tool_use_error>/g, "").split("\n");
  const telling = lines.filter((line) => line.trim() !== "" && !ONLY_A_STATUS.test(line));
  return opening(telling.find((line) => ERROR_LINE.test(line)) ?? telling.at(-1) ?? content, ERROR_CHARACTERS);
}

/**
 * The failures to show, each with the number of threads that its error came up in. Of the commonest there are as many as
 * a lesson must cite, unless a signal has them; of the others, one.
 */
export function chooseFailures(
  { threads, signals = [] }: Pick<Snapshot, "threads" | "signals">,
  room: number,
): Map<SnapshotMessage, number> {
  const errors = new Map<string, SnapshotMessage[]>();
  for (const message of threads.flatMap(({ messages }) =>
    messages.filter((each) => each.kind === "tool_result" && hasFailed(each) && !isEveryday(each.content)),
  )) {
    const key = oneLine(errorLine(message).replace(PARTICULARS, "")).slice(0, 60);
    const known = errors.get(key) ?? [];
    if (known.at(-1)?.thread_id !== message.thread_id) errors.set(key, [...known, message]);
  }
  const counted = new Set(signals.flatMap(({ evidence }) => evidence.map(messageKey)));
  const chosen = [...errors.values()]
    .sort((a, b) => b.length - a.length)
    .flatMap((same) => {
      const isNew = same.length >= LESSON_CONVERSATIONS && !same.some((message) => counted.has(messageKey(message)));
      return same.slice(0, isNew ? LESSON_CONVERSATIONS : 1).map((message) => [message, same.length] as const);
    });
  return new Map(chosen.slice(0, Math.min(MOST_ERRORS, Math.ceil(room / (CALL_CHARACTERS + ERROR_CHARACTERS)))));
}
