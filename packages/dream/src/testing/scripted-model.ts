import type { Tokens } from "../core/engine.ts";
import { costOf } from "../engines/model/prices.ts";
import type { Model, ModelRequest, Reply, ToolCall } from "../tools/model.ts";

export interface ScriptedReply {
  text?: string;
  calls?: Omit<ToolCall, "id">[];
  /** 100 in and 10 out by default. */
  tokens?: Partial<Tokens>;
}

export interface ScriptedModel extends Model {
  /** Every request so far. */
  readonly requests: readonly ModelRequest[];
}

type Step = ScriptedReply | Error | ((request: ModelRequest) => ScriptedReply);

const USUAL_TOKENS: Tokens = { input_tokens: 100, output_tokens: 10, cache_read_tokens: 0, cache_write_tokens: 0 };

/** Gives `script`'s replies in order, throws its errors, and throws once it runs out. A real `id` has its price. */
export function scriptedModel(script: readonly Step[], { id = "scripted" }: { id?: string } = {}): ScriptedModel {
  const requests: ModelRequest[] = [];

  async function respond(request: ModelRequest): Promise<Reply> {
    const number = requests.push(request);
    const step = script[number - 1];
    if (step === undefined)
      throw new Error(`The script has ${script.length} replies, and reply ${number} was asked for.`);
    if (step instanceof Error) throw step;
    const { text = "", calls = [], tokens } = typeof step === "function" ? step(request) : step;
    if (text !== "") request.onText(text);
    request.onTokens({ ...USUAL_TOKENS, ...tokens });
    const withId = (call: Omit<ToolCall, "id">, index: number): ToolCall => ({
      ...call,
      id: `call_${number}_${index}`,
    });
    return { role: "assistant", text, calls: calls.map(withId) };
  }

  return { id, requests, respond, cost: (tokens: Tokens): number | null => costOf(id, tokens) };
}
