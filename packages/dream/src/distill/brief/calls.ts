import type { SnapshotMessage } from "../../core/snapshot.ts";
import { opening } from "./text.ts";

const CALL_CHARACTERS = 130;
const QUESTION_CHARACTERS = 300;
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
  const room = input.includes('"question"') ? QUESTION_CHARACTERS : CALL_CHARACTERS;
  const shown = (values.length > 0 ? values : [input]).slice(0, 4).map((value) => opening(value, room));
  return `${opening(tool_name ?? "tool", 60)}: ${shown.join(" | ")}`;
}
