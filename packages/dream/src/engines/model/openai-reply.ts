import { randomUUID } from "node:crypto";
import { parseJson } from "@botholomew/base";
import type OpenAI from "openai";
import type { Reply } from "../../tools/model.ts";
import { modelFailure } from "../../tools/model-failures.ts";

/** A reply so far. The SDK's own accumulator throws where compatible servers leave out a role, an id or an index. */
export interface Completion {
  text: string;
  calls: { index?: number; id?: string; name: string; json: string }[];
  ending: string | null;
  usage: Partial<OpenAI.CompletionUsage> | null;
}

/** Tokenizers split text at least this finely: into words, numbers, marks between words, and pairs of Han characters. */
const PIECE = /\p{Script=Han}{1,2}|[\p{L}\p{M}]+(?:['’]\p{L}+)?|\d{1,3}|[^\s\p{L}\p{M}\d](?=[\s\d])/gu;
/** Half of Ollama's smallest context. A lower count is no cut, but a server that does not really count. */
const LEAST_CUT = 1024;
/** Briefs run at 1.15 or more, but a server may write the tools more briefly than JSON does. */
const LEAST_TOKENS_PER_PIECE = 0.95;

export function addChunk(
  completion: Completion,
  chunk: OpenAI.ChatCompletionChunk,
  onText: (text: string) => void,
): void {
  const [choice] = chunk.choices ?? [];
  const { content, refusal, tool_calls } = choice?.delta ?? {};
  completion.usage = chunk.usage ?? completion.usage;
  if (completion.ending !== "content_filter")
    completion.ending = refusal ? "content_filter" : choice?.finish_reason || completion.ending;
  if (content) {
    completion.text += content;
    onText(content);
  }
  for (const { index, id, function: part } of tool_calls ?? []) {
    // Some servers give every call the same index, and only its id tells it apart.
    let call = completion.calls.findLast((each) => each.index === index && (!id || each.id === id));
    if (!call) {
      call = { index, id, name: "", json: "" };
      completion.calls.push(call);
    }
    call.name ||= part?.name ?? "";
    call.json += part?.arguments ?? "";
  }
}

/**
 * Throws unless the server read all that was `sent`, and the reply is whole. Ollama drops what does not fit its context
 * and answers as usual. The only sign is that it counts fewer tokens than the text can have.
 */
export function parseReply({ text, calls, ending, usage }: Completion, sent: string): Reply {
  const read = usage?.prompt_tokens ?? 0;
  if (read >= LEAST_CUT && read < (sent.match(PIECE)?.length ?? 0) * LEAST_TOKENS_PER_PIECE) {
    const detail = `the server read only ${read} tokens of it. Give it a larger context (OLLAMA_CONTEXT_LENGTH), and set llm.max_input_tokens to that`;
    throw modelFailure("request_too_large", detail);
  }
  if (ending === "length") throw modelFailure("reply_cut_off", "it reached its limit of tokens");
  if (ending === "content_filter") throw modelFailure("refusal", "its server filtered the reply");
  if (ending === null && text === "" && calls.length === 0) throw modelFailure("bad_reply", "no reply was streamed");
  if (ending === null || ending === "error") throw modelFailure("reply_cut_off", "the stream ended early");
  return {
    role: "assistant",
    text: text.replace(/^\s*<think>[\s\S]*?<\/think>\s*/, ""),
    // What is not JSON goes to the tool as it is, whose complaint lets the model try again.
    calls: calls.map(({ id, name, json }) => ({
      id: id || randomUUID(),
      name,
      input: parseJson(json || "{}") ?? json,
    })),
  };
}
