import { type Json, objectOf, parseJson, stringOf } from "@botholomew/base";
import { Conversation, type Entry } from "../../conversation.ts";
import { blocksOf, textOf } from "../../input/json.ts";
import type { Records } from "../../input/jsonl.ts";
import type { Tally } from "../../tally.ts";
import { answerTo } from "../answers.ts";
import { reportsFailure } from "../failure.ts";
import { stripHarnessElements } from "../injected.ts";

const BOOKKEEPING = /^(?:turn_context|compacted|world_state|retained_context|inter_agent_\w+)$/;
const UNSPOKEN_ITEM = /^(?:ghost_snapshot|compaction\w*|agent_message|tool_search_output|additional_tools)$/;
const NOTICE =
  /^(?:# AGENTS\.md instructions|Another language model started to solve this problem|Warning: (?:apply_patch was requested|The maximum number of unified exec))/;
const IMAGE_TAG = /^<\/?image\b[^\n]*>$/;
const EDITOR_PREAMBLE =
  /^# (?:Context from my IDE setup|Files mentioned by the user):.*?\n## My request(?: for Codex)?:/s;

/** Reads one thread's files. Messages are taken from `response_item` records, which every version writes. */
export class Rollouts {
  readonly conversation: Conversation;
  /** The ordinal of the record that gave each entry. */
  readonly #ordinals: number[] = [];
  #hasMeta = false;
  #isSubagent = false;
  #trigger: unknown;
  #runsScript = false;

  constructor(name: string, tally: Tally) {
    this.conversation = new Conversation(name, tally);
  }

  async read(records: Records): Promise<void> {
    const { conversation } = this;
    let metas = 0;
    for await (const record of records) {
      const payload = objectOf(record.payload);
      const isDated = conversation.setTime(record.timestamp);
      if (record.type === "session_meta") this.#readMeta(payload, metas++ === 0);
      else if (record.type === "event_msg") this.#readEvent(payload);
      else if (BOOKKEEPING.test(stringOf(record.type))) continue;
      else if (record.type !== "response_item") this.conversation.tally.unfamiliar(record);
      else if (isDated) this.#readItem(payload);
      else this.conversation.tally.unknown("a record has no time");
      while (this.#ordinals.length < conversation.entries.length) this.#ordinals.push(Number(record.ordinal ?? 0));
    }
  }

  /** A file's first is its own. Any later one came with replayed history. */
  #readMeta(meta: Json, isOwn: boolean): void {
    const { conversation } = this;
    const { subagent } = objectOf(meta.source);
    if (isOwn && this.#hasMeta) {
      const end = Number(objectOf(meta.history_base).end_ordinal_exclusive ?? 0);
      this.#rewind(this.#ordinals.findIndex((ordinal: number): boolean => ordinal >= end));
    } else if (isOwn) {
      this.#hasMeta = true;
      this.#isSubagent = subagent !== undefined;
      conversation.key = stringOf(meta.id) || conversation.key;
      conversation.attended = !this.#isSubagent && meta.source !== "exec" && meta.source !== "mcp";
    }
    if (isOwn) conversation.branch = stringOf(objectOf(meta.git).branch);
    // A fork that points to its parent's history does not replay it.
    if (meta.history_base) return;
    const spawn = objectOf(objectOf(subagent).thread_spawn);
    const ids = [meta.id, meta.forked_from_id, meta.parent_thread_id, spawn.parent_thread_id];
    conversation.ancestors.push(...ids.map(stringOf).filter(Boolean));
  }

  #readEvent(event: Json): void {
    const { conversation } = this;
    if (event.type === "thread_name_updated") conversation.title = stringOf(event.thread_name);
    if (event.type === "task_started") this.#trigger = objectOf(event.turn_attribution).turn_trigger;
    if (event.type === "item_completed" && this.#runsScript) this.#readScriptCommand(objectOf(event.item));
    if (event.type !== "thread_rolled_back") return;
    const isPrompt = ({ role, call_id }: Entry): boolean => (role === "user" || role === "system") && !call_id;
    const turns = Math.min(Number(event.num_turns), conversation.entries.length);
    for (let left = turns; left > 0; left--) this.#rewind(conversation.entries.findLastIndex(isPrompt));
  }

  #rewind(start: number): void {
    if (start === -1) return;
    this.#ordinals.splice(start);
    this.conversation.tally.skip("rewound", this.conversation.entries.splice(start).length);
  }

  /** A script may hide how a command that it ran ended, so each is kept as a call of its own. */
  #readScriptCommand(item: Json): void {
    if (item.type !== "CommandExecution" || item.source === "user_shell") return;
    const words = [item.command].flat().map(stringOf);
    const cmd = /^-l?c$/.test(words[1] ?? "") ? words.slice(2).join(" ") : words.join(" ");
    this.conversation.callTool(stringOf(item.id), "exec_command", { cmd });
    this.conversation.toolResult(stringOf(item.id), stringOf(item.aggregated_output), item.status !== "completed");
  }

  #readItem(item: Json): void {
    const type = stringOf(item.type);
    if (type === "message") this.#readMessage(item);
    else if (type === "reasoning") this.conversation.think(textOf(item.summary));
    else if (type.endsWith("_call_output")) this.#readOutput(stringOf(item.call_id), textOf(item.output));
    else if (type.endsWith("_call")) {
      const server = /^mcp__.*[^_]/.exec(stringOf(item.namespace))?.[0];
      const tool = (server ? `${server}__` : "") + (stringOf(item.name) || type.slice(0, -"_call".length));
      this.#runsScript = tool === "exec" || tool === "wait";
      this.conversation.callTool(stringOf(item.call_id), tool, item.arguments ?? item.input ?? item.action);
    } else if (!UNSPOKEN_ITEM.test(type)) this.conversation.tally.unfamiliar(item);
  }

  #readOutput(call_id: string, output: string): void {
    const { conversation } = this;
    conversation.toolResult(call_id, output, reportsFailure(output));
    const call = conversation.callOf(call_id);
    if (call?.name !== "request_user_input") return;
    const given = objectOf(objectOf(parseJson(output)).answers);
    for (const asked of blocksOf(objectOf(parseJson(stringOf(call.input))).questions)) {
      for (const answer of [objectOf(given[stringOf(asked.id)]).answers].flat().map(stringOf)) {
        conversation.answer(call_id, answerTo(asked, answer.replace(/^user_note: /, "")), this.#isTyped());
      }
    }
  }

  #readMessage(message: Json): void {
    const { conversation } = this;
    if (message.role === "assistant") {
      conversation.say("assistant", textOf(message.content));
      return;
    }
    if (message.role === "user") this.conversation.tally.checkPrompt(message.content);
    const kinds = [objectOf(message.internal_chat_message_metadata_passthrough).content_item_kinds].flat();
    const parts: string[] = [];
    for (const [index, block] of blocksOf(message.content).entries()) {
      const text = stringOf(block.text).trim();
      const words = message.role === "user" ? ownWords(text, stringOf(kinds[index])) : "";
      if (words) parts.push(words);
      else if (text.startsWith("<user_shell_command>")) conversation.shell(text);
      else if (text) this.conversation.tally.skip("injected");
    }
    conversation.prompt(parts.join("\n"), this.#isTyped());
  }

  #isTyped(): boolean {
    return this.#trigger ? this.#trigger === "user" && !this.#isSubagent : this.conversation.attended;
  }
}

/** Newer logs give each part's `kind`. In older ones it must be told from the text. */
function ownWords(text: string, kind: string): string {
  const words = IMAGE_TAG.test(text) || text.startsWith("<hook_prompt") ? "" : text.replace(EDITOR_PREAMBLE, "");
  if (kind && kind !== "unknown") return kind.startsWith("user.") ? words.trim() : "";
  return NOTICE.test(words) ? "" : stripHarnessElements(words);
}
