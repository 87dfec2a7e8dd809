import { stripHarnessElements } from "../injected.ts";

const SUMMARY = /^\s*\[(?:CONTEXT (?:COMPACTION|SUMMARY)|PRIOR CONTEXT|END OF PRIOR CONTEXT)/;
const BEFORE_SUMMARY = /^\s*\[PRIOR CONTEXT[^\]\n]*\](.*?)\[END OF PRIOR CONTEXT/s;
const SUMMARY_END = /^--- END OF CONTEXT SUMMARY[^\n]*$/m;

const SKILL = /^\[(?:IMPORTANT|SYSTEM): The user has invoked the "\/?([^"\n]*)"( skill bundle)?/;
const SKILL_INSTRUCTION = "The user has provided the following instruction alongside the skill invocation: ";
const BUNDLE_INSTRUCTION = /\nUser instruction: (.*?)(?:\n\n\[Loaded as part of the |$)/s;
const AUTO_LOADED = /^\[IMPORTANT: The "[^"\n]*" skill is auto-loaded/;
const AUTO_LOADED_END = "with the terminal tool using the absolute path.";

const NEW_MESSAGE = /^\[New message\][ \t]*/m;
const QUOTED_REPLY = /^\[Replying to[^\n:]{0,40}: ".*?"\]\n/s;
const MID_TURN_TAG = /\[\/?OUT-OF-BAND USER MESSAGE[^\]]*\]/g;
const TASK_LIST = /^\[Your active task list was preserved.*/ms;
/** Nothing marks where a file's text ends, so a caption that follows it is left out too. */
const ATTACHED = /^(?:--- (?:Attached Context|Context Warnings) ---|\[Content of [^\n]*\]:).*/ms;
const VOICE = /^\[The user sent a voice message~ Here's what they said: "(.*?)"\]$/gms;
const GATEWAY_NOTE =
  /^\[(?:(?:The u|U)ser sent an? |System note:|If you need a closer look|Triggering message id|voice message could not).*?(?:\](?=\n[\n[]|\s*$(?!\n))|$(?!\n))/gms;
const NOTICE =
  /^(?:\[(?:SYSTEM|System|IMPORTANT)(?: note)?:|\[(?:ASYNC DELEGATION|INTERNAL NOTIFICATION|Continuing toward|Goal set\]|Heartbeat —|Cron delivery|kanban\])|Cronjob Response:|\(The user sent a message with no|Continue from the compressed conversation|You've reached the maximum number of tool-calling|Review the conversation above and)/;

export function isSummary(text: string): boolean {
  return SUMMARY.test(text);
}

/** Compaction may merge its summary into a message that it keeps, before or after that message's own text. */
export function besideSummary(text: string): string {
  const before = BEFORE_SUMMARY.exec(text)?.[1] ?? "";
  const [, ...after] = text.split(SUMMARY_END);
  return [isSummary(before) ? "" : before.trim(), after.at(-1)?.trim()].filter(Boolean).join("\n");
}

/** What the sender wrote, less a skill's text, attachments, other people's lines and the gateway's notes. */
export function ownWords(text: string): string {
  const words = withoutSkill(stripHarnessElements(text)).replace(ATTACHED, "").split(NEW_MESSAGE).at(-1) ?? "";
  const own = words
    .replace(VOICE, "$1")
    .replace(GATEWAY_NOTE, "")
    .trim()
    .replace(QUOTED_REPLY, "")
    .replace(MID_TURN_TAG, "")
    .replace(TASK_LIST, "")
    .trim();
  return NOTICE.test(own) ? "" : own;
}

function withoutSkill(text: string): string {
  if (AUTO_LOADED.test(text)) return afterLast(text, AUTO_LOADED_END);
  const [isSkill, name, isBundle] = SKILL.exec(text) ?? [];
  if (!isSkill) return text;
  const instruction = isBundle
    ? BUNDLE_INSTRUCTION.exec(text)?.[1]
    : afterLast(text, SKILL_INSTRUCTION).split("\n\n[Runtime note:")[0];
  return instruction?.trim() ? `/${name} ${instruction}` : "";
}

function afterLast(text: string, marker: string): string {
  return text.includes(marker) ? text.slice(text.lastIndexOf(marker) + marker.length) : "";
}
