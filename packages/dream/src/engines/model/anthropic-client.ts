import Anthropic from "@anthropic-ai/sdk";
import type { Model, ModelRequest, Reply, ToolCall, ToolDefinition, ToolResult, Turn } from "../../tools/model.ts";
import { modelFailure } from "../../tools/model-failures.ts";
import { guardedFetch, nameFailure, type Server } from "./http.ts";
import { parseAnthropicUsage } from "./tokens.ts";

type Settings = Server & { apiKey: string; workspaceId: string };

const CACHED = { cache_control: { type: "ephemeral" } } as const;
const FORWARDED_HEADERS = ["accept", "anthropic-version", "content-type", "user-agent"];

export function connect(settings: Settings): Model["respond"] {
  const client = createClient(settings);
  // The API wants a reply back exactly as it sent it, with the signed thinking that a `Reply` leaves out.
  const originals = new WeakMap<Turn, Anthropic.ContentBlockParam[]>();

  return async (request: ModelRequest): Promise<Reply> => {
    const message = await streamMessage(client, settings, request, renderTurns(request.turns, originals));
    checkWhole(message, request.maxOutputTokens);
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
    throw nameFailure(error, Anthropic, settings, usage !== undefined);
  } finally {
    if (usage) request.onTokens(parseAnthropicUsage(usage));
  }
}

function checkWhole({ stop_reason: reason, stop_details }: Anthropic.Message, maxOutputTokens: number): void {
  if (reason === "end_turn" || reason === "stop_sequence" || reason === "tool_use") return;
  if (reason === "max_tokens") throw modelFailure("reply_cut_off", `it reached ${maxOutputTokens} tokens`);
  if (reason === "refusal") throw modelFailure("refusal", stop_details?.explanation ?? "it gave no reason");
  if (reason === "model_context_window_exceeded")
    throw modelFailure("request_too_large", "the context window filled up during the reply");
  throw modelFailure("bad_reply", `it stopped with the reason ${reason}`);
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
