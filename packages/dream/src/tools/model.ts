import type { Tokens } from "../core/engine.ts";

export interface ToolDefinition {
  readonly name: string;
  readonly description: string;
  /** A JSON Schema. */
  readonly inputSchema: { type: "object"; properties: Record<string, object>; required: string[] };
}

export interface ToolCall {
  id: string;
  name: string;
  /** Whatever the model wrote, unchecked. */
  input: unknown;
}

export interface ToolResult {
  /** What the model reads. */
  content: string;
  isError: boolean;
}

export interface Reply {
  role: "assistant";
  text: string;
  calls: ToolCall[];
}

export type Turn =
  { role: "user"; text: string } | Reply | { role: "tool"; results: (ToolResult & { callId: string })[] };

export interface ModelRequest {
  system: string;
  turns: readonly Turn[];
  tools: readonly ToolDefinition[];
  maxOutputTokens: number;
  signal: AbortSignal;
  /** Each piece of the reply's text, as it arrives. */
  onText(text: string): void;
  /** Called once if the request was charged for, even if it then fails. */
  onTokens(tokens: Tokens): void;
}

export interface Model {
  readonly id: string;
  /** The engine's name in a report. `anthropic` by default. */
  readonly provider?: string;
  /** How much it can read at once, if that is little enough for batches to have to fit. */
  readonly maxInputTokens?: number;
  /** False if it cannot call tools. It then dreams by answering a brief. */
  readonly supportsTools?: boolean;
  /** In US dollars, for one request. Null if the price is not known. */
  cost(tokens: Tokens): number | null;
  /** Resolves only with a whole reply. One that was cut off or refused rejects, with a `DreamError`. */
  respond(request: ModelRequest): Promise<Reply>;
}
