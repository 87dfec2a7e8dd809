import OpenAI from "openai";
import type { Model, ModelRequest, Reply, ToolDefinition, Turn } from "../../tools/model.ts";
import { guardedFetch, nameFailure, type Server } from "./http.ts";
import { addChunk, type Completion, parseReply } from "./openai-reply.ts";
import { parseOpenaiUsage } from "./tokens.ts";

type Settings = Server & { apiKey: string | undefined; maxInputTokens: number; supportsTools: boolean };

const FORWARDED_HEADERS = ["accept", "content-type", "user-agent"];

export function connect(settings: Settings): Model["respond"] {
  const { apiKey, baseUrl, timeoutMs } = settings;
  const fetch = guardedFetch(FORWARDED_HEADERS, { authorization: apiKey && `Bearer ${apiKey}` });
  const client = new OpenAI({ apiKey: "unused", baseURL: baseUrl, timeout: timeoutMs, logLevel: "off", fetch });

  return async (request: ModelRequest): Promise<Reply> => {
    const body = renderRequest(request, settings);
    const completion: Completion = { text: "", calls: [], ending: null, usage: null };
    const silence = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    try {
      const signal = AbortSignal.any([request.signal, silence.signal]);
      const stream = await client.chat.completions.create(body, { signal });
      timer = setTimeout(() => silence.abort(), timeoutMs);
      for await (const chunk of stream) {
        timer.refresh();
        addChunk(completion, chunk, request.onText);
      }
      // An aborted stream ends as if it were whole.
      signal.throwIfAborted();
    } catch (error) {
      request.signal.throwIfAborted();
      const cause = silence.signal.aborted ? new OpenAI.APIConnectionTimeoutError() : error;
      throw nameFailure(cause, OpenAI, settings, completion.text !== "" || completion.calls.length > 0);
    } finally {
      clearTimeout(timer);
      const { prompt_tokens, completion_tokens, prompt_tokens_details: details } = completion.usage ?? {};
      if (completion.usage)
        request.onTokens(parseOpenaiUsage(prompt_tokens, completion_tokens, details?.cached_tokens));
    }
    const sent = [...body.messages.map(({ content }) => content), JSON.stringify(body.tools ?? "")];
    return parseReply(completion, sent.join("\n"));
  };
}

function renderRequest(request: ModelRequest, settings: Settings): OpenAI.ChatCompletionCreateParamsStreaming {
  const tools = settings.supportsTools ? request.tools.map(renderTool) : [];
  // Some servers refuse a request whose input and longest reply would not fit together.
  const most = Math.min(request.maxOutputTokens, Math.max(1024, Math.floor(settings.maxInputTokens / 4)));
  // OpenAI's newer models refuse the older name, which is the only one that Ollama knows.
  const isOpenai = /(?:^api\.openai|\.openai\.azure)\.com$/.test(new URL(settings.baseUrl).hostname);
  return {
    model: settings.model,
    messages: [{ role: "system", content: request.system }, ...request.turns.flatMap(renderTurn)],
    ...(tools.length > 0 && { tools }),
    ...(isOpenai ? { max_completion_tokens: most } : { max_tokens: most }),
    stream: true,
    stream_options: { include_usage: true },
  };
}

function renderTool({ name, description, inputSchema }: ToolDefinition): OpenAI.ChatCompletionTool {
  return { type: "function", function: { name, description, parameters: inputSchema } };
}

function renderTurn(turn: Turn): OpenAI.ChatCompletionMessageParam[] {
  if (turn.role === "user") return [{ role: "user", content: turn.text }];
  if (turn.role === "tool")
    return turn.results.map(({ callId, content }) => ({ role: "tool", tool_call_id: callId, content }));
  const calls = turn.calls.map(({ id, name, input }) => ({
    id,
    type: "function" as const,
    // Servers parse this again, and refuse what is not an object.
    function: { name, arguments: JSON.stringify(typeof input === "object" ? input : {}) },
  }));
  return [{ role: "assistant", content: turn.text, ...(calls.length > 0 && { tool_calls: calls }) }];
}
