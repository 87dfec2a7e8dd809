import { type Json, objectOf } from "@botholomew/base";
import type { Conversation } from "../../conversation.ts";
import { blocksOf, textOf, textsOf } from "../../input/json.ts";
import { stripBlocks } from "../../own-output.ts";
import { type Dialect, stripPiElements } from "../pi.ts";
import { HEARTBEAT } from "./scheduled.ts";

const METADATA = /^[^\n]{1,80} \(untrusted[^)\n]{0,40}\):\n```json\n.*?\n```$/gms;
/** A marked heading has fenced JSON under it, or plain lines up to a blank one. */
const MARKED_METADATA = /^[^\n]{0,200}⟦openclaw:ctx⟧[ \t]*(?:\n```\w*\n.*?\n```$|(?:\n[^\n]+)*)/gms;
const MEMORY_HEADING =
  /^(?:Untrusted context \(metadata[^\n]*|Context:(?: ⟦openclaw:ctx⟧)?)\n(?=<active_memory_plugin>)/m;
const TRAILING_CONTEXT = /^Untrusted context \(metadata.*|(?<=\n\n)Context: ⟦openclaw:ctx⟧.*/ms;
const BOOTSTRAP = /^\[Bootstrap (?:pending|truncation warning)\](?:\r?\n[^\r\n]+)*/gm;
const EVENT_LINES = /^(?:System(?: \(untrusted\))?: [^\n]*(?:\n+|$))+/;
const ENVELOPE = /^\[[^\]\n]{0,200}\d{4}-\d\d-\d\d[ T]\d\d:\d\d[^\]\n]{0,40}\] */;
const ATTACHMENT_LINES = /^(?:\[message_id: [^\n]*\]|\[media attached[^\n]*\]|To send an image back, [^\n]*)$/gm;

const DELEGATED =
  /^\[(?:cron\b|Subagent (?:Context|Task)\]|Inter-session message\]|Chat messages since your last reply)/;
const NOTICE =
  /^(?:\[(?:System Message|Queued announce)|Pre-compaction memory flush|A new session was started via|An async command|A (?:background|subagent) task "|OpenClaw runtime (?:context|event)|Write a dream diary entry|GatewayRestart:)/;
const SILENT_REPLY = /^\s*(?:HEARTBEAT_OK|NO_REPLY)\s*$/;

export const OPENCLAW_DIALECT: Dialect = {
  readPrompt(conversation: Conversation, message: Json): void {
    // A block of the gateway's ends at a blank line, or with its part of the message.
    const text = textOf(textsOf(message.content).map((part) => ({ text: part.replace(BOOTSTRAP, "") })));
    const words = unwrap(text);
    const { kind = "external_user" } = objectOf(message.provenance);
    const isGuest = objectOf(message.__openclaw).senderIsOwner === false || /"is_group_chat": ?true/.test(text);
    const isOwners = kind === "external_user" && !isGuest && !DELEGATED.test(words) && !HEARTBEAT.test(words);
    conversation.hear(NOTICE.test(words) ? "" : words, conversation.attended && isOwners);
  },
  isNoise: (reply: Json): boolean =>
    reply.model === "delivery-mirror" ||
    (SILENT_REPLY.test(textOf(reply.content)) &&
      !blocksOf(reply.content).some(({ type }: Json): boolean => type === "toolCall")),
};

/** Takes off what the gateway wraps around an incoming message. */
function unwrap(text: string): string {
  const outer = stripBlocks(text, "<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>", "<<<END_OPENCLAW_INTERNAL_CONTEXT>>>")
    .replace(MEMORY_HEADING, "")
    .replace(TRAILING_CONTEXT, "")
    .trim();
  const inner = stripPiElements(outer)
    .replace(ENVELOPE, "")
    .replace(METADATA, "")
    .replace(MARKED_METADATA, "")
    .replace(ATTACHMENT_LINES, "")
    .trim();
  const words = inner.replace(EVENT_LINES, "");
  // A cron prompt's label may hold a date, as an envelope does.
  return DELEGATED.test(outer) ? outer : words.replace(ENVELOPE, "").trim();
}
