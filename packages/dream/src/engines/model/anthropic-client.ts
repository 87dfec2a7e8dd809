import Anthropic from "@anthropic-ai/sdk";
import type { Tokens } from "../../core/engine.ts";
import type { DreamError } from "../../core/errors.ts";
import type { Model, ModelRequest, Reply, ToolCall, ToolDefinition, ToolResult, Turn } from "../../tools/model.ts";
import { modelFailure } from "../../tools/model-failures.ts";
import { guardedFetch, nameFailure } from "./http.ts";

type Settings = { apiKey: string; baseUrl: string; workspaceId: string; model: string; timeoutMs: number };

const CACHED = { cache_control: { type: "ephemeral" } } as const;
const FORWARDED_HEADERS = ["accept", "anthropic-version", "content-type", "user-agent"];

export function connect(settings: Settings): Model["respond"] {
  const client = createClient(settings);
  // The API wants a reply back exactly as it sent it, with the signed thinking that a `Reply` leaves out.
  const originals = new WeakMap<Turn, Anthropic.ContentBlockParam[]>();

  return async (request: ModelRequest): Promise<Reply> => {
    const message = await streamMessage(client, settings, request, renderTurns(request.turns, originals));
    const failure = nameStop(message, request.maxOutputTokens);
    if (failure) throw failure;
    const reply = parseReply(message);
    originals.set(reply, message.content.flatMap(echoBlock));
    return reply;
  };
}

/** Every option that the SDK would otherwise take from the environment is given here. */
function createClient({ apiKey, baseUrl, workspaceId, timeoutMs }: Settings): Anthropic {
  return new Anthropic({
    apiKey,
    authToken: null,
    webhookKey: null,
    baseURL: baseUrl,
    timeout: timeoutMs,
    streamIdleTimeout: timeoutMs,
    logLevel: "off",
    openTelemetry: false,
    fetch: guardedFetch(FORWARDED_HEADERS, { "x-api-key": apiKey, "anthropic-workspace-id": workspaceId }),
  });
}

async function streamMessage(
  client: Anthropic,
  settings: Settings,
  request: ModelRequest,
  messages: Anthropic.MessageParam[],
): Promise<Anthropic.Message> {
  const stream = client.messages.stream(
    {
      model: settings.model,
      max_tokens: request.maxOutputTokens,
      system: [{ type: "text", text: request.system, ...CACHED }],
      tools: request.tools.map(renderTool),
      messages,
    },
    { signal: request.signal },
  );
  let usage: Anthropic.Usage | undefined;
  stream.on("text", (text: string): void => request.onText(text));
  stream.on("streamEvent", (_event: Anthropic.MessageStreamEvent, soFar: Anthropic.Message): void => {
    usage = soFar.usage;
  });
  try {
    return await stream.finalMessage();
  } catch (error) {
    request.signal.throwIfAborted();
    throw nameFailure(error, Anthropic, { ...settings, begun: usage !== undefined });
  } finally {
    if (usage) request.onTokens(parseTokens(usage));
  }
}

/** Null if the reply is whole. */
function nameStop(message: Anthropic.Message, maxOutputTokens: number): DreamError | null {
  switch (message.stop_reason) {
    case "end_turn":
    case "stop_sequence":
    case "tool_use":
      return null;
    case "max_tokens":
      return modelFailure("reply_cut_off", `it reached ${maxOutputTokens} tokens`);
    case "model_context_window_exceeded":
      return modelFailure("request_too_large", "the context window filled up during the reply");
    case "refusal":
      return modelFailure("refusal", message.stop_details?.explanation ?? "it gave no reason");
    default:
      return modelFailure("bad_reply", `it stopped with the reason ${message.stop_reason}`);
  }
}

function renderTool({ name, description, inputSchema }: ToolDefinition): Anthropic.Tool {
  return { name, description, input_schema: inputSchema };
}

/** The last block is a cache breakpoint, so the next request reads all before it at the cached price. */
function renderTurns(
  turns: readonly Turn[],
  originals: WeakMap<Turn, Anthropic.ContentBlockParam[]>,
): Anthropic.MessageParam[] {
  return turns.map(
    (turn: Turn, index: number): Anthropic.MessageParam => ({
      role: turn.role === "assistant" ? "assistant" : "user",
      content: originals.get(turn) ?? renderBlocks(turn, index === turns.length - 1 ? CACHED : {}),
    }),
  );
}

function renderBlocks(turn: Turn, ending: Partial<typeof CACHED>): Anthropic.ContentBlockParam[] {
  if (turn.role === "user") return [{ type: "text", text: turn.text, ...ending }];
  if (turn.role === "assistant") {
    const calls = turn.calls.map((call: ToolCall): Anthropic.ToolUseBlockParam => ({ type: "tool_use", ...call }));
    return turn.text.trim() === "" ? calls : [{ type: "text", text: turn.text }, ...calls];
  }
  return turn.results.map(
    (result: ToolResult & { callId: string }, index: number): Anthropic.ToolResultBlockParam => ({
      type: "tool_result",
      tool_use_id: result.callId,
      content: result.content,
      is_error: result.isError,
      ...(index === turn.results.length - 1 ? ending : {}),
    }),
  );
}

function echoBlock(block: Anthropic.ContentBlock): Anthropic.ContentBlockParam[] {
  if (block.type === "text") return block.text.trim() === "" ? [] : [{ type: "text", text: block.text }];
  if (block.type === "tool_use") return [{ type: "tool_use", id: block.id, name: block.name, input: block.input }];
  return block.type === "thinking" || block.type === "redacted_thinking" ? [block] : [];
}

function parseReply(message: Anthropic.Message): Reply {
  const reply: Reply = { role: "assistant", text: "", calls: [] };
  for (const block of message.content) {
    if (block.type === "text") reply.text += block.text;
    if (block.type === "tool_use") reply.calls.push({ id: block.id, name: block.name, input: block.input });
  }
  return reply;
}

/** Servers other than Anthropic's leave out counts, whatever the types say. */
function parseTokens(usage: Partial<Anthropic.Usage>): Tokens {
  return {
    input_tokens: usage.input_tokens ?? 0,
    output_tokens: usage.output_tokens ?? 0,
    cache_read_tokens: usage.cache_read_input_tokens ?? 0,
    cache_write_tokens: usage.cache_creation_input_tokens ?? 0,
  };
}
