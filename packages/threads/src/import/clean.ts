import { pickMarks } from "../format/marks.ts";
import { redact } from "../redact/index.ts";
import type { Conversation, Entry } from "./conversation.ts";
import { cleanText } from "./text-budget.ts";

const MAX_TITLE_LENGTH = 80;

/** The entry as it is stored. Cleaning a stored entry changes nothing, unless redaction has learned a new rule. */
export function cleanEntry(entry: Entry): Entry {
  const { role, kind, content, tool_name, tool_input, created_at } = entry;
  return {
    role,
    kind,
    content: cleanText(content),
    tool_name: tool_name && cleanText(tool_name),
    tool_input: tool_input && cleanText(tool_input),
    created_at,
    ...pickMarks(entry),
  };
}

/** The source's title, or else the first prompt. It never reads as the title of a dream's audit thread. */
export function titleOf(conversation: Pick<Conversation, "title">, entries: Entry[]): string {
  const opening = entries.find(({ role }: Entry): boolean => role === "user") ?? entries[0];
  const text = (redact(conversation.title) || opening?.content) ?? "";
  const characters = [
    ...text
      .slice(0, 1000)
      .replace(/\s+/g, " ")
      .trim()
      .replace(/^Dream — /, "Dream: "),
  ];
  const isLong = characters.length > MAX_TITLE_LENGTH;
  return isLong ? `${characters.slice(0, MAX_TITLE_LENGTH - 1).join("")}…` : characters.join("");
}
