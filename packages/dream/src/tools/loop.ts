import type { Tokens } from "../core/engine.ts";
import { DreamError } from "../core/errors.ts";
import type { Model, Reply, ToolCall, ToolResult, Turn } from "./model.ts";
import { modelFailure } from "./model-failures.ts";
import { failure, type Tool } from "./tool.ts";

export type ToolLoopEvent =
  | { type: "text"; text: string }
  | { type: "reply"; reply: Reply }
  | { type: "tool_call"; call: ToolCall }
  | { type: "tool_result"; call: ToolCall; result: ToolResult };

export interface ToolLoopOptions {
  model: Model;
  system: string;
  /** The conversation so far, ending with the user's turn. It is not changed. */
  turns: readonly Turn[];
  tools: readonly Tool[];
  /** The most requests to make. 25 by default. */
  maxTurns?: number;
  signal?: AbortSignal;
  /** Every event but `text` is awaited, so a listener can log it before the loop goes on. */
  onEvent?(event: ToolLoopEvent): void | Promise<void>;
  onTokens?(tokens: Tokens): void;
}

/** Room for thinking, which counts as output, and for some fifty tool calls. */
const MAX_OUTPUT_TOKENS = 16_000;

/** Asks the model, and runs the tools that it calls one by one, until it replies with no call. */
export async function runToolLoop(options: ToolLoopOptions): Promise<Reply> {
  const { model, system, tools, maxTurns = 25, signal = new AbortController().signal } = options;
  const turns = [...options.turns];
  for (let turn = 1; turn <= maxTurns; turn++) {
    signal.throwIfAborted();
    const reply = await model.respond({
      system,
      turns: [...turns],
      tools,
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      signal,
      onText: (text: string): void => void options.onEvent?.({ type: "text", text }),
      onTokens: (tokens: Tokens): void => options.onTokens?.(tokens),
    });
    const finished = reply.calls.length === 0;
    // A model may fall silent once its tools have answered, but silence from the start is no answer.
    if (finished && turn === 1 && reply.text.trim() === "") throw modelFailure("bad_reply", "it was empty");
    await options.onEvent?.({ type: "reply", reply });
    if (finished) return reply;
    turns.push(reply, await answerCalls(reply.calls, options));
  }
  throw new DreamError("limit_reached", `The model was still calling tools after ${maxTurns} turns.`, {
    hint: "Ask for less at once.",
  });
}

async function answerCalls(calls: ToolCall[], { tools, signal, onEvent }: ToolLoopOptions): Promise<Turn> {
  const results: (ToolResult & { callId: string })[] = [];
  for (const call of calls) {
    signal?.throwIfAborted();
    await onEvent?.({ type: "tool_call", call });
    const tool = tools.find(({ name }: Tool): boolean => name === call.name);
    const result = (await tool?.call(call.input)) ?? failure(`There is no tool named ${call.name}.`);
    await onEvent?.({ type: "tool_result", call, result });
    results.push({ ...result, callId: call.id });
  }
  return { role: "tool", results };
}
